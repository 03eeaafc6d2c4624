//! The live rubber in the ECS: the variant's schedule, and the card entities.

mod cards;
#[cfg(test)]
mod conformance;
mod live_rubber;
mod schedule;

use std::sync::Arc;

use bevy_ecs::prelude::*;

pub use cards::{PlayingCard, PlayingCardLocation};
pub use live_rubber::{LiveRubber, Scored};

use super::schedule::VariantRules;
use crate::engine::{
    bridge::{Action, Ruleset},
    game::{Game, Seed},
};

/// Clears away any earlier game, and sets out a rubber.
pub fn start(world: &mut World, rules: Arc<Ruleset>, seed: Seed) {
    super::clear(world);
    world.add_schedule(schedule::build(&rules));
    cards::spawn(world, &rules.start().deal, &rules.setup, seed);
    world.insert_resource(LiveRubber::new(rules, seed));
    world.run_schedule(VariantRules);
}

/// Runs an action through the variant's rules, or says why they refuse it.
pub fn act(world: &mut World, action: Action) -> Result<(), String> {
    let mut rubber = world.get_resource_mut::<LiveRubber>().ok_or("No rubber is being played.")?;
    rubber.begin(action)?;
    world.run_schedule(VariantRules);
    Ok(())
}

/// Takes up the cards of a finished hand, which lie until this or the next action.
pub fn clear_hand(world: &mut World) {
    if let Some(mut rubber) = world.get_resource_mut::<LiveRubber>() {
        rubber.is_lingering = false;
        world.run_schedule(VariantRules);
    }
}
