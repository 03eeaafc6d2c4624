//! Move generation for the search: captures only, or pseudo-legal moves, where that is cheaper.

use std::sync::LazyLock;

use super::{budget::SearchResult, search::Search};
use crate::engine::{
    chess::{Action, BitBoard, Choices, Forcing, Outcome, Position, Role, Standing},
    game::{Draw, Game, Reason},
};

/// A placeholder list, for asking whether a game is over without generating its moves.
static SOME_ACTION: LazyLock<Choices> = LazyLock::new(|| {
    let mut choices = Choices::default();
    choices.actions.push(Action::Pass);
    choices
});

#[derive(Clone, Copy, PartialEq)]
pub enum Listed {
    Legal,
    /// Each action must still be checked with [`Search::is_legal`].
    PseudoLegal,
}

impl Search<'_> {
    /// The score, if the game is over regardless of which actions are legal.
    pub fn terminal_score(&self, position: &Position, with_draws: bool, ply: usize) -> Option<i32> {
        let (rules, standing) = (self.context.rules, Standing { position, choices: &SOME_ACTION });
        let drawn = || rules.adjudicate(&standing, &[]).and_then(Draw::forced);
        let outcome = rules.judge(&standing).or_else(|| with_draws.then(drawn).flatten())?;
        Some(self.outcome_score(position, outcome, ply))
    }

    pub fn score_without_actions(&self, position: &Position, ply: usize) -> i32 {
        let outcome =
            self.context.rules.judge(&Standing { position, choices: &Choices::default() });
        self.outcome_score(position, outcome.unwrap_or(Outcome::draw(Reason::NoMove)), ply)
    }

    pub fn list(
        &mut self,
        position: &Position,
        in_check: bool,
        choices: &mut Choices,
    ) -> SearchResult<Listed> {
        let rules = self.context.rules;
        // Placements are shortlisted before they are searched, so they must be legal by then.
        let is_costly =
            (in_check || !rules.hooks.needs_full_check.is_empty()) && position.racked.is_empty();
        let listed = if is_costly && rules.has_independent_legality() {
            choices.clear();
            rules.offer_part(position, &Role::ALL, BitBoard::FULL, choices);
            Listed::PseudoLegal
        } else {
            rules.list(position, choices);
            Listed::Legal
        };
        let effort = self.context.evaluation.hints.effort[position.turn as usize];
        self.budget.spend(u64::from(effort) - 1 + choices.actions.len() as u64 / 48)?;
        Ok(listed)
    }

    /// Lists at least the captures, the promotions and the `forcing` actions.
    pub fn list_noisy(
        &mut self,
        position: &Position,
        forcing: &Forcing,
        choices: &mut Choices,
    ) -> SearchResult<Listed> {
        let (rules, us) = (self.context.rules, position.turn);
        if !rules.has_independent_legality() {
            return self.list(position, false, choices);
        }
        let others = forcing.iter().filter_map(|action| Some(action.as_move()?.to));
        let goals = position.board.side(!us)
            | rules.setup.movement.promotion_squares[us as usize]
            | position.en_passant
            | others.collect();
        choices.clear();
        rules.offer_part(position, &Role::ALL, goals, choices);
        self.budget.spend(choices.actions.len() as u64 / 64)?;
        Ok(Listed::PseudoLegal)
    }

    /// Whether there is a pseudo-legal capture.
    pub fn has_capture(&self, position: &Position, scratch: &mut Choices) -> bool {
        let rules = self.context.rules;
        scratch.clear();
        rules.offer_part(position, &Role::ALL, position.board.side(!position.turn), scratch);
        scratch.actions.iter().any(|&action| rules.is_capture(position, action))
    }

    /// Whether a pseudo-legal action is legal.
    pub fn is_legal(&mut self, position: &Position, action: Action) -> SearchResult<bool> {
        let rules = self.context.rules;
        self.budget.spend(u64::from(!rules.hooks.needs_full_check.is_empty()))?;
        Ok(self.with_list(|_, one| {
            one.clear();
            one.actions.push(action);
            rules.forbid(position, one);
            !one.is_empty()
        }))
    }

    /// None unless they `are_wanted` here, and the level knows of them.
    pub fn forcing(&self, position: &Position, are_wanted: bool) -> Forcing {
        let are_used = are_wanted && self.limits.uses_knowledge;
        if are_used { self.context.rules.forcing(position) } else { Forcing::new() }
    }

    pub fn with_list<T>(&mut self, work: impl FnOnce(&mut Self, &mut Choices) -> T) -> T {
        let mut choices = self.lists.pop().unwrap_or_default();
        let result = work(self, &mut choices);
        self.lists.push(choices);
        result
    }
}
