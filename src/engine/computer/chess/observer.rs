//! Lets the training see the nodes of a search, and not only its root (Veness and others,
//! *Bootstrapping from Game Tree Search*, 2009).

use super::{
    beliefs::Beliefs,
    evaluation::winning_chance,
    expectimax::{self, Expectimax},
    ordering::is_quiet,
    search::{MIN_WIN_SCORE, Node, Search, SearchWindow},
    transpositions::Bound,
};
use crate::engine::chess::{Position, Zone};

/// Further above beta than this, a node is cut off by its static evaluation alone.
const LEAST_FUTILITY_MARGIN: i32 = 90;

pub type Observer = dyn Fn(&Position, Option<&Beliefs>, Finding) + Send + Sync;

/// What a search has found of the chances of the side to move.
#[derive(Clone, Copy)]
#[cfg_attr(not(any(test, feature = "tuning")), expect(dead_code))]
pub struct Finding {
    pub chance: f32,
    pub bound: Bound,
    pub depth: i32,
}

impl Search<'_> {
    /// For a node that was searched in `window`, and got this score.
    #[inline]
    pub fn observe(&self, node: &Node, window: SearchWindow, score: i32) {
        let Some(observer) = self.observer.filter(|_| window.is_zero_window()) else { return };
        let &Node { position, static_eval, best_action, in_check, .. } = node;
        // Where captures are forced, a node that fails low may not be quiet either.
        let cause = best_action.filter(|_| score >= window.beta);
        let is_quiet = !self.context.is_reversed()
            && cause.is_none_or(|it| is_quiet(self.context.rules, position, it));
        let was_searched = static_eval.is_none_or(|it| it < window.beta + LEAST_FUTILITY_MARGIN);
        let is_evaluated = !in_check && !position.has_moved && !position.asks_opponent;
        if is_quiet && was_searched && is_evaluated && window.beta.abs() < MIN_WIN_SCORE {
            let bound = if score < window.beta { Bound::Upper } else { Bound::Lower };
            let chance = winning_chance(window.beta as f32);
            observer(position, None, Finding { chance, bound, depth: window.depth });
        }
    }
}

impl Expectimax<'_, '_> {
    #[inline]
    pub fn observe(&self, expectimax::Node { position, depth, .. }: expectimax::Node, value: i32) {
        let Some(observer) = self.search.observer else { return };
        let has_chance_acted =
            position.roll.is_some() || !position.cards[Zone::TurnedUp].is_empty();
        if !has_chance_acted && !position.has_moved && !position.asks_opponent {
            let chance = expectimax::chance_of(value);
            observer(position, Some(self.own), Finding { chance, bound: Bound::Exact, depth });
        }
    }
}
