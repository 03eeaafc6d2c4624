use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Happened, LiveGame};
use crate::{
    chess::{Action, Ruleset},
    game::Luck,
};

/// A live game in a world of its own, with no window.
pub struct Referee {
    pub(super) world: World,
}

impl Referee {
    pub fn new(rules: Arc<Ruleset>, luck: Luck) -> Self {
        let mut world = World::new();
        super::start(&mut world, rules, luck);
        Self { world }
    }

    pub fn game(&self) -> &LiveGame {
        self.world.resource()
    }

    pub fn act(&mut self, action: Action) -> Result<(), String> {
        // No frame passes here to drop old messages.
        self.world.resource_mut::<Messages<Happened>>().clear();
        super::act(&mut self.world, action)
    }
}
