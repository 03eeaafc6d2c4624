//! A mistake in a player's own game, set as a puzzle.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    Puzzle, in_percent,
    judge::{Judge, Moment, is_on_board, nodes},
    tactics, written,
};
use crate::engine::{
    chess::{Action, Ruleset},
    computer::{Experience, chess::Mistake},
    game::{Seat, Seed},
};

const SEARCH: u64 = 200_000;
/// Unlike a puzzle, it may have many answers: any of so many best moves that loses no more than this.
const MOST_ANSWERS: usize = 12;
const TOLERANCE: f32 = 0.05;

pub fn may_be_retried(mistake: &Mistake) -> bool {
    is_on_board(mistake.better)
}

/// `actions` end with the mistake. The puzzle has no rating.
pub fn turning_point(
    rules: &Arc<Ruleset>,
    actions: &[Action],
    experience: &Experience,
    stop: &AtomicBool,
) -> Option<Puzzle> {
    let ((&played, before), mut now) = (actions.split_last()?, Moment::start(rules));
    before.iter().for_each(|&action| now.play(action));
    let mut ranked =
        Judge::new(rules, experience, Seed(0), stop).rank(&now, nodes(SEARCH), MOST_ANSWERS);
    ranked.retain(|it| is_on_board(it.action));
    // Where only the card was wrong, the move stays.
    let best = ranked.iter().find(|it| it.action != played)?;
    let good = Vec::from_iter(ranked.iter().filter(|it| it.chance >= best.chance - TOLERANCE));
    let is_answer = |&&action: &&Action| {
        ![played, best.action].contains(&action) && good.iter().any(|it| it.action.is_like(action))
    };
    Some(Puzzle {
        actions: written(before),
        solution: written([best.action]),
        also: written(now.game.choices.actions.iter().filter(is_answer)),
        seat: now.game.position.actor() as Seat,
        rating: 0,
        idea: tactics::idea(&now, &best.line),
        odds: in_percent(ranked.iter().map(|it| (it.action, it.chance))),
    })
}
