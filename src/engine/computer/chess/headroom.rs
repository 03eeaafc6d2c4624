//! What thinking longer is worth in a game of chance. A match would need thousands of games to show
//! it through the luck, so a still deeper search compares the choices instead.

use std::sync::{Arc, atomic::AtomicBool};

use rayon::prelude::*;

use super::{
    AnalysisRequest, Computer, Limits, Situation,
    learning::Experience,
    trial::{Event, SelfPlayGame},
};
use crate::engine::{
    chess::{Action, Ruleset},
    game::{Level, Seed},
};

/// For each of two rival actions. That is about a turn deeper than level 4 gets for all.
const JUDGES_NODES: u64 = 100_000;

/// For each of so many games at level 3: the share of a point that one side would have gained by
/// the choices of level 4.
pub fn headroom(rules: &Arc<Ruleset>, games: u64, seed: Seed) -> Vec<f32> {
    let gain = |index| gain_in_game(rules, seed.for_game(index));
    (0..games).into_par_iter().filter_map(gain).collect()
}

fn gain_in_game(rules: &Arc<Ruleset>, seed: Seed) -> Option<f32> {
    let (experience, stop) = (Experience::default(), AtomicBool::new(false));
    let computer = |limits| Computer::new(rules.clone(), limits, &experience);
    let [player, adviser] = [Level::new(3)?, Level::ADVISER].map(Level::limits);
    let mut adviser = computer(adviser);
    let mut judge = computer(Limits { nodes: JUDGES_NODES, ..Limits::NONE });
    let (side, mut gain) = (seed.0 % 2, 0.0);
    let watch = |event: Event| {
        let Event::Decided(situation, decision) = event else { return };
        if situation.view.position.actor() as u64 == side {
            let advised = adviser.decide(situation, &stop).actions;
            if let ([advised], [played]) = (&advised[..], &decision.actions[..]) {
                gain += lead(&mut judge, situation, *advised, *played);
            }
        }
    };
    let computers = [(); 2].map(|()| Some(computer(player)));
    SelfPlayGame { computers, seed, random_choices: [0; _], most_actions: 2000 }
        .play(rules, &stop, watch)?;
    Some(gain)
}

/// By how much of a point the judge prefers `one` action to the `other`, both at one depth.
fn lead(judge: &mut Computer, situation: &Situation, one: Action, other: Action) -> f32 {
    if one == other {
        return 0.0;
    }
    let (limits, stop) = (judge.limits, AtomicBool::new(false));
    let first = judge.analyse(situation, AnalysisRequest::best_of(vec![one]), &stop);
    judge.limits = Limits { depth: first.depth, nodes: 10 * JUDGES_NODES, ..limits };
    let second = judge.analyse(situation, AnalysisRequest::best_of(vec![other]), &stop);
    judge.limits = limits;
    first.winning_chance() - second.winning_chance()
}
