use bevy_ecs::prelude::*;

use super::{
    Happened, LiveGame,
    bridge::{self, LiveRubber},
};
use crate::engine::{game::Seed, variants::Rules};

/// A live game in a world of its own, with no window.
pub struct Referee {
    pub(super) world: World,
    plies: usize,
}

impl Referee {
    pub fn new(rules: impl Into<Rules>, seed: Seed) -> Self {
        let mut world = World::new();
        world.init_resource::<Messages<Happened>>();
        match rules.into() {
            Rules::Chess(rules) => super::start(&mut world, rules, seed),
            Rules::Bridge(rules) => bridge::start(&mut world, rules, seed),
        }
        Self { world, plies: 0 }
    }

    /// Only for the referee of a chess game.
    pub fn game(&self) -> &LiveGame {
        self.world.resource()
    }

    pub fn rubber(&self) -> Option<&LiveRubber> {
        self.world.get_resource()
    }

    /// How many actions have been played.
    pub fn plies(&self) -> usize {
        self.plies
    }

    pub fn written_actions(&self) -> Vec<String> {
        super::written_actions(&self.world)
    }

    #[cfg(test)]
    pub fn act(&mut self, action: crate::engine::chess::Action) -> Result<(), String> {
        self.count(|world| super::act(world, action))
    }

    pub fn act_written(&mut self, text: &str) -> Result<(), String> {
        self.count(|world| super::act_written(world, text))
    }

    fn count(&mut self, act: impl FnOnce(&mut World) -> Result<(), String>) -> Result<(), String> {
        // No frame passes here to drop old messages.
        self.world.resource_mut::<Messages<Happened>>().clear();
        act(&mut self.world).map(|()| self.plies += 1)
    }
}
