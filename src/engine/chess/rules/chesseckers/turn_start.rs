//! As each turn begins: whether either game has ended, and what follows from that.

use super::{Chesseckers, checkers, contests::Contest::*};
use crate::engine::chess::rules::prelude::*;

impl Chesseckers {
    pub fn judge_both_games(&self, rules: &Ruleset, change: &mut Change) {
        if rules.is_setting_out(&change.position)
            || rules.is_suspended(&change.position, Mechanic::Play)
        {
            return;
        }
        self.judge_chess(rules, change);
        let (position, us) = (&change.position, change.position.turn);
        if !self.scores.is_open(position, Checkers) {
            return;
        }
        if position.board.side(!us).is_disjoint(BitBoard::DARK_SQUARES)
            && !rules.in_check(position, us)
        {
            self.scores.decide(&mut change.position, Checkers, Some(us));
            self.judge_chess(rules, change);
        } else if !self.scores.is_open(position, Chess) && !can_move(rules, position, true) {
            self.scores.decide(&mut change.position, Checkers, Some(!us));
        }
    }

    fn judge_chess(&self, rules: &Ruleset, change: &mut Change) {
        let (position, us) = (&change.position, change.position.turn);
        let is_jumped = position.board.kings(us).is_empty();
        if !self.scores.is_open(position, Chess)
            || (!is_jumped && can_move(rules, position, self.scores.is_open(position, Checkers)))
        {
            return;
        }
        let winner = (is_jumped || rules.in_check(position, us)).then_some(!us);
        self.scores.decide(&mut change.position, Chess, winner);
        change.position.memory.set_squares(self.huffable, BitBoard::EMPTY);
        if self.full_board || !self.scores.is_open(&change.position, Checkers) {
            return;
        }
        let is_no_checker = |&(square, piece): &(Square, Piece)| {
            BitBoard::LIGHT_SQUARES.has(square)
                || (checkers::is_on_far_rank(piece, square) && !piece.is_crowned)
        };
        for (_, piece) in change.position.board.pieces().filter(is_no_checker).collect::<Vec<_>>() {
            change.remove(piece.id);
        }
    }
}

fn can_move(rules: &Ruleset, position: &Position, may_step: bool) -> bool {
    // A checker's step that cannot expose the king is the quickest move to find.
    let (board, us) = (&position.board, position.turn);
    let is_free = |king| rules.setup.movement.pin_blockers(board, king, !us).is_empty();
    let has_no_pins =
        rules.hooks.needs_full_check.is_empty() && board.kings(us).into_iter().all(is_free);

    (may_step
        && has_no_pins
        && !rules.in_check(position, us)
        && checkers::any_step(board, us).is_some())
        || rules.allows_any(position, |action| {
            action.endpoints().is_some() || matches!(action, Action::Place(..))
        })
}
