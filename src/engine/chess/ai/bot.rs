//! The computer in a seat at a game of chess.

use std::{sync::atomic::AtomicBool, time::Duration};

use super::{Computer, Limits, Situation};
use crate::engine::{
    chess::{Action, Choices, Ruleset},
    computer::{Bot, Level},
    game::{Game, GameRng, PlayerSeed},
    matches::Snapshot,
};

/// The computer takes a draw when it stands no better than this, in hundredths of a pawn.
const DRAWISH: i32 = -40;

impl Bot for Ruleset {
    fn choose(
        snapshot: &Snapshot<Self>,
        level: Level,
        most_time: Duration,
        seed: PlayerSeed,
        stop: &AtomicBool,
    ) -> Vec<Action> {
        let time = level.limits().time.map(|time| time.min(most_time));
        let situation = Situation { view: snapshot.view, history: snapshot.keys.clone(), seed };
        let mut computer = Computer::new(snapshot.rules.clone(), Limits { time, ..level.limits() });
        computer.decide(&situation, stop).actions
    }

    /// Secret plans are made all at once, since the time that they took would tell their number.
    fn choose_at_random(snapshot: &Snapshot<Self>, rng: &mut GameRng) -> Vec<Action> {
        let (rules, mut choices) = (&snapshot.rules, Choices::default());
        let mut actions = rules.suggestion(&snapshot.view, rng);
        let mut position =
            actions.iter().fold(snapshot.view.position, |before, &plan| rules.after(&before, plan));
        loop {
            rules.list(&position, &mut choices);
            let Some(action) = choices.sample(rng) else { return actions };
            actions.push(action);
            let change = rules.applied(&position, action);
            if !change.is_plan(&position) {
                return actions;
            }
            position = change.position;
        }
    }

    fn agrees(snapshot: &Snapshot<Self>, _: PlayerSeed, _: &AtomicBool) -> bool {
        let (rules, view) = (&snapshot.rules, &snapshot.view);
        view.seat.is_some_and(|seat| Computer::outlook(rules, view, seat) <= DRAWISH)
    }
}
