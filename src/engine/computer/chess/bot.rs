//! The computer in a seat at a game of chess.

use super::{Computer, Limits, Situation};
use crate::engine::{
    chess::{Action, Choices, Ruleset},
    computer::{Bot, Resources},
    game::{Game, GameRng, Level},
    matches::Snapshot,
};

/// The computer takes a draw when it expects no more of the points than this.
const DRAWISH: f32 = 0.45;

impl Bot for Ruleset {
    fn choose(snapshot: &Snapshot<Self>, level: Level, resources: Resources) -> Vec<Action> {
        let own = level.limits();
        let time = own.time.map(|time| time.min(resources.most_time));
        let limits = Limits { time, threads: own.threads.min(resources.most_threads), ..own };
        let mut computer = Computer::new(snapshot.rules.clone(), limits, resources.experience);
        let situation = Situation::of(snapshot, resources.seed);
        match resources.style {
            Some(style) => computer.decide_in_style(&situation, style, resources.stop).actions,
            None => computer.decide(&situation, resources.stop).actions,
        }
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

    fn agrees(snapshot: &Snapshot<Self>, resources: Resources) -> bool {
        let limits = Limits { nodes: 1, ..Limits::NONE };
        let computer = Computer::new(snapshot.rules.clone(), limits, resources.experience);
        snapshot.view.seat.is_some()
            && computer.outlook(&Situation::of(snapshot, resources.seed)) <= DRAWISH
    }
}
