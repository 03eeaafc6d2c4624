//! The live game in the ECS: the variant's schedule, and the piece, card and die entities.

pub mod bridge;
#[cfg(test)]
mod conformance;
mod entities;
mod fate;
mod live_game;
#[cfg(test)]
mod playthroughs;
mod referee;
mod schedule;

use std::sync::Arc;

use bevy_ecs::prelude::*;

pub use entities::{Card, CardLocation, Die, InGame, PieceEntity, PieceLocation, PlainDie};
pub use live_game::LiveGame;
pub use referee::Referee;

use crate::engine::{
    chess::{Action, Effect, Ruleset, Turn, mark_mate, note_turn},
    game::Seed,
};

/// One effect of an action, sent once the entities show it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Happened(pub Effect);

/// Clears away any earlier game, and sets out a new one.
pub fn start(world: &mut World, rules: Arc<Ruleset>, seed: Seed) {
    clear(world);
    world.init_resource::<Messages<Happened>>();
    world.add_schedule(schedule::build(&rules));
    world.insert_resource(LiveGame::new(rules, seed));
    entities::spawn(world);
    world.run_schedule(schedule::VariantRules);
}

pub fn clear(world: &mut World) {
    world.remove_resource::<LiveGame>();
    world.remove_resource::<bridge::LiveRubber>();
    let tabled: Vec<_> = world.query_filtered::<Entity, With<InGame>>().iter(world).collect();
    for entity in tabled {
        world.despawn(entity);
    }
}

/// Sets the game out again, and replays all but its last action.
pub fn take_back(world: &mut World) {
    let Some(game) = world.remove_resource::<LiveGame>() else { return };
    start(world, game.rules.clone(), game.seed);
    for &action in game.actions().split_last().map_or(&[][..], |(_, earlier)| earlier) {
        restore(world, &action.to_string()).expect("it was legal the first time");
    }
    world.resource_mut::<Messages<Happened>>().clear();
}

/// Puts these plans in the place of the player's draft, leaving out any that are no longer legal.
pub fn redraft(world: &mut World, plans: &[Action]) {
    let Some(mut game) = world.get_resource_mut::<LiveGame>() else { return };
    if game.outcome().is_some() {
        return;
    }
    if !game.draft().is_empty() {
        game.discard_draft();
        world.run_schedule(schedule::VariantRules);
    }
    for &plan in plans {
        // Support for a move that was withdrawn goes with it.
        let _ = act(world, plan);
    }
}

/// As [`act`], in whichever family's game is on the table.
pub fn act_written(world: &mut World, text: &str) -> Result<(), String> {
    match world.contains_resource::<bridge::LiveRubber>() {
        true => bridge::act(world, text.parse()?),
        false => act(world, text.parse::<Action>().map_err(|error| error.to_string())?),
    }
}

/// As [`act_written`], for an action from a record. That may be a null move, or go on past a draw by
/// repetition, count or material, as games under older laws did.
pub fn restore(world: &mut World, text: &str) -> Result<(), String> {
    let game = world.get_resource_mut::<LiveGame>().map(|mut game| {
        game.waive_draw();
        game
    });
    let Some(mut game) = game.filter(|_| text == "pass") else { return act_written(world, text) };
    game.rules.check_null_move(&game.position, &game.choices)?;
    game.begin(Action::Pass);
    world.run_schedule(schedule::VariantRules);
    Ok(())
}

/// Tells the game on the table what chance has already been seen to do.
pub fn foretell(world: &mut World, recorded_chance: &[String]) {
    if let Some(mut game) = world.get_resource_mut::<LiveGame>() {
        game.recorded_chance =
            recorded_chance.iter().filter_map(|text| text.parse().ok()).collect();
    }
    if let Some(mut rubber) = world.get_resource_mut::<bridge::LiveRubber>() {
        rubber.recorded_chance =
            recorded_chance.iter().filter_map(|text| text.parse().ok()).collect();
    }
}

/// The actions so far in the game on the table, as [`act_written`] reads them.
pub fn written_actions(world: &World) -> Vec<String> {
    let chess = world.get_resource::<LiveGame>().into_iter().flat_map(LiveGame::actions);
    let bridge = world
        .get_resource::<bridge::LiveRubber>()
        .into_iter()
        .flat_map(bridge::LiveRubber::actions);
    chess.map(ToString::to_string).chain(bridge.map(ToString::to_string)).collect()
}

/// Runs an action through the variant's rules, or says why they refuse it.
pub fn act(world: &mut World, action: Action) -> Result<(), String> {
    let mut game = world.get_resource_mut::<LiveGame>().ok_or("No game is being played.")?;
    game.check(action)?;
    game.begin(action);
    world.run_schedule(schedule::VariantRules);
    Ok(())
}
