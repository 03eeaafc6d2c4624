//! Move generation for the search: captures only, or pseudo-legal moves, where that is cheaper.

use std::sync::LazyLock;

use super::{budget::SearchResult, search::Search};
use crate::engine::{
    chess::{
        Action, Assumption, BitBoard, Choices, Forcing, Outcome, Position, Role, Ruleset, Standing,
    },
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
        let is_costly = in_check || !rules.hooks.needs_full_check.is_empty();
        let mut listed = Listed::Legal;
        if is_costly && rules.has_independent_legality() {
            choices.clear();
            rules.offer_part(position, &Role::ALL, BitBoard::FULL, choices);
            if in_check {
                retain_evasions(rules, position, choices);
            }
            // Placements are shortlisted before they are searched, so they must be legal by then.
            match position.racked.is_empty() {
                true => listed = Listed::PseudoLegal,
                false => rules.forbid(position, choices),
            }
        } else {
            rules.list(position, choices);
        }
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
        let rules = self.context.rules;
        if !rules.has_independent_legality() {
            return self.list(position, false, choices);
        }
        let others = forcing.iter().filter_map(|action| Some(action.as_move()?.to));
        choices.clear();
        rules.offer_noisy(position, others.collect(), choices);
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

/// Removes actions that cannot answer a check, which is far quicker than playing each out.
fn retain_evasions(rules: &Ruleset, position: &Position, choices: &mut Choices) {
    let (board, us, hooks) = (&position.board, position.turn, &rules.hooks);
    let is_plain_check = hooks.needs_full_check.is_empty()
        && hooks.extend_turn.is_empty()
        && (board.sick() | board.shared()).is_empty()
        && !rules.is_setting_out(position);
    let Some(king) = board.kings(us).next_square().filter(|_| is_plain_check) else { return };
    let mut goals = rules.setup.movement.attack_lines(board, king, !us) | position.en_passant;
    if !rules.holds(Assumption::CapturesAreLocal) {
        goals |= board.side(!us);
    }
    choices.actions.retain(|action| match *action {
        Action::Move(step) => step.from == king || goals.has(step.to),
        Action::Place(_, square) => goals.has(square),
        _ => true,
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        game::{Playout, Purpose, Seed},
        variants::Catalogue,
    };

    #[test]
    fn the_shortcuts_lose_no_evasion_and_no_capture() {
        let catalogue = Catalogue::built_in();
        let mixes = catalogue.chess_games().flat_map(|game| {
            ["", "+crazyhouse", "+atomic"].map(|other| format!("{}{other}", game.id))
        });
        let games = mixes.filter_map(|id| catalogue.variant(&id).ok());
        let (mut rng, mut checks) = (Seed(1).stream(Purpose::Player, 0), 0);
        for (rules, id) in games.map(|game| (game.ruleset(None).unwrap(), game.id)) {
            let mut game = Playout::new(&rules);
            for _ in (0..150).filter(|_| rules.has_independent_legality()) {
                let Some(action) = game.choices.sample(&mut rng) else { break };
                let (position, mut kept) = (&game.position, game.choices.clone());
                if rules.in_check(position, position.turn) && !kept.is_chance() {
                    retain_evasions(&rules, position, &mut kept);
                    assert_eq!(kept, game.choices, "{id}");
                    checks += 1;
                }
                let mut noisy = Choices::default();
                rules.offer_noisy(position, BitBoard::EMPTY, &mut noisy);
                kept.actions.retain(|&it| super::super::ordering::is_noisy(&rules, position, it));
                assert!(kept.actions.iter().all(|it| noisy.actions.contains(it)), "{id}");
                game.play(action);
            }
        }
        assert!(checks > 300, "{checks}");
    }
}
