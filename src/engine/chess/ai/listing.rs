//! Lists no more than the search needs: only captures, or moves not yet tested for the king's safety.

use std::sync::LazyLock;

use super::{budget::Spent, search::Search};
use crate::engine::{
    chess::{Action, BitBoard, Choices, Forcing, Outcome, Position, Role, Standing},
    game::{Draw, Game},
};

/// For asking the rules whether a game is over even if the player has a move.
static SOME_ACTION: LazyLock<Choices> = LazyLock::new(|| {
    let mut choices = Choices::default();
    choices.actions.push(Action::Pass);
    choices
});

#[derive(Clone, Copy, PartialEq)]
pub enum Listed {
    Legal,
    /// Each must be asked about with [`Search::permits`].
    Unchecked,
    Over(Outcome),
}

impl Search<'_> {
    /// The end that the position is, whatever actions it has.
    pub fn end_on_the_board(&self, position: &Position, minds_draws: bool) -> Option<Outcome> {
        let (rules, standing) = (self.mind.rules, Standing { position, choices: &SOME_ACTION });
        let drawn = || rules.adjudicate(&standing, &[]).and_then(Draw::forced);
        rules.judge(&standing).or_else(|| minds_draws.then(drawn).flatten())
    }

    pub fn end_without_actions(&self, position: &Position) -> Outcome {
        let standing = Standing { position, choices: &Choices::default() };
        self.mind.rules.judge(&standing).unwrap_or(Outcome::draw(english!("having no move")))
    }

    pub fn list(
        &mut self,
        position: &Position,
        in_check: bool,
        choices: &mut Choices,
    ) -> Result<Listed, Spent> {
        let rules = self.mind.rules;
        // Placements are thinned out before they are tried, so all that are kept must be legal.
        let is_dear =
            (in_check || !rules.hooks.needs_full_check.is_empty()) && position.racked.is_empty();
        let listed = if is_dear && rules.judges_actions_singly() {
            choices.clear();
            rules.offer_part(position, &Role::ALL, BitBoard::FULL, choices);
            Listed::Unchecked
        } else {
            rules.list(position, choices);
            if choices.is_empty() {
                Listed::Over(self.end_without_actions(position))
            } else {
                Listed::Legal
            }
        };
        let effort = self.mind.evaluation.appraisal.effort[position.turn as usize];
        self.budget.spend(u64::from(effort) - 1 + choices.actions.len() as u64 / 48)?;
        Ok(listed)
    }

    /// Lists at least the captures, the promotions and the `forcing` actions.
    pub fn list_loud(
        &mut self,
        position: &Position,
        forcing: &Forcing,
        choices: &mut Choices,
    ) -> Result<Listed, Spent> {
        let (rules, us) = (self.mind.rules, position.turn);
        if !rules.judges_actions_singly() {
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
        Ok(Listed::Unchecked)
    }

    /// Whether one is on offer, legal or not.
    pub fn has_capture(&self, position: &Position, scratch: &mut Choices) -> bool {
        let rules = self.mind.rules;
        scratch.clear();
        rules.offer_part(position, &Role::ALL, position.board.side(!position.turn), scratch);
        scratch.actions.iter().any(|&action| rules.is_capture(position, action))
    }

    /// Whether an action that is on offer is legal.
    pub fn permits(&mut self, position: &Position, action: Action) -> Result<bool, Spent> {
        let rules = self.mind.rules;
        self.budget.spend(u64::from(!rules.hooks.needs_full_check.is_empty()))?;
        Ok(self.with_list(|_, one| {
            one.clear();
            one.actions.push(action);
            rules.forbid(position, one);
            !one.is_empty()
        }))
    }

    pub fn forcing(&self, position: &Position) -> Forcing {
        if self.knows_the_game { self.mind.rules.forcing(position) } else { Forcing::new() }
    }

    pub fn with_list<T>(&mut self, work: impl FnOnce(&mut Self, &mut Choices) -> T) -> T {
        let mut choices = self.lists.pop().unwrap_or_default();
        let result = work(self, &mut choices);
        self.lists.push(choices);
        result
    }
}
