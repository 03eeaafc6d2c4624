//! Which hops and huffs a player has, which game may be played, and what a hop or a huff does.

use super::{Chesseckers, HUFF, checkers, contests::Contest::*};
use crate::engine::chess::rules::prelude::*;

impl Chesseckers {
    /// The enemy on `square` that a huff would remove.
    fn huffable_piece(&self, position: &Position, square: Square) -> Option<Piece> {
        let is_safe =
            |piece: &Piece| piece.role == Role::King && self.scores.is_open(position, Chess);
        let mut pieces = position.board.pieces_at(square);
        pieces.find(|piece| piece.side != position.turn && !is_safe(piece))
    }

    pub fn offer_checker_moves(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if !self.scores.is_open(position, Checkers) {
            return;
        }
        let (board, us) = (&position.board, position.turn);
        let routes = checkers::steps(board, us).chain(checkers::jumps(board, us));
        choices.actions.extend(routes.map(Action::Hop));
        let huffable = position.memory.squares(self.huffable).into_iter();
        let huffable = huffable.filter(|&square| self.huffable_piece(position, square).is_some());
        choices.actions.extend(huffable.map(|square| Action::Name(HUFF, square)));
    }

    pub fn legality_mask(&self, rules: &Ruleset, position: &Position) -> Option<LegalityMask> {
        let is_restricted = position.memory.is_set(self.has_huffed)
            || !self.scores.are_both_open(position)
            || rules.in_check(position, position.turn);
        is_restricted.then_some(LegalityMask::ALL)
    }

    pub fn forbid_wrong_game(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let has_huffed = position.memory.is_set(self.has_huffed);
        let is_chess = matches!(action, Action::Move(_))
            || (matches!(action, Action::Place(..)) && rules.setup.has_pockets);
        match action {
            _ if is_chess && has_huffed => Some(say!("chesseckers-prompt-after-huff")),
            _ if is_chess && !self.full_board && !self.scores.is_open(position, Chess) => {
                Some(say!("chesseckers-refusal-chess-over"))
            }
            Action::Hop(_) if !self.scores.is_open(position, Checkers) => {
                Some(say!("chesseckers-refusal-checkers-over"))
            }
            Action::Hop(_) | Action::Name(HUFF, _) if !has_huffed => rules
                .in_check(position, position.turn)
                .then_some(say!("chesseckers-refusal-in-check")),
            Action::Name(HUFF, _) => Some(say!("chesseckers-refusal-second-huff")),
            _ => None,
        }
    }

    pub fn force_jump(&self, _: &Ruleset, _: &Position, choices: &mut Choices) {
        let jumps = |action: &Action| {
            if let Action::Hop(route) = action { Some(route.is_jump()) } else { None }
        };
        if choices.actions.iter().any(|action| jumps(action) == Some(true)) {
            choices.actions.retain(|action| jumps(action) != Some(false));
        }
    }

    pub fn hop_or_huff(&self, rules: &Ruleset, change: &mut Change) {
        let huffable = match change.action {
            Action::Hop(route) if !route.is_jump() && !self.must_jump => {
                missed_jumps(rules, &change.position, route)
            }
            Action::Name(HUFF, _) => BitBoard::EMPTY,
            _ if change.counts_as_move => BitBoard::EMPTY,
            _ => return,
        };
        change.position.memory.set_squares(self.huffable, huffable);
        change.position.memory.take(self.has_huffed);
        if let Action::Hop(route) = change.action {
            checkers::hop(change, route);
            let has_way_back = self.full_board || self.scores.is_open(&change.position, Chess);
            if !has_way_back && change.movers().any(|(piece, ..)| !piece.is_crowned) {
                change.position.note_progress();
            }
        } else if let Action::Name(HUFF, square) = change.action
            && let Some(piece) = self.huffable_piece(&change.position, square)
        {
            change.remove(piece.id);
            (change.position.memory[self.has_huffed], change.ends_turn) = (1, false);
        }
    }
}

/// Where the pieces that could have jumped will stand after this step.
fn missed_jumps(rules: &Ruleset, position: &Position, step: Route) -> BitBoard {
    let us = position.turn;
    let is_legal =
        |jump: &Route| !rules.in_check(&rules.resolved(position, Action::Hop(*jump)).position, us);
    let square = |jump: Route| {
        if (jump.from, jump.nth) == (step.from, step.nth) { step.end() } else { jump.from }
    };
    checkers::jumps(&position.board, us).into_iter().filter(is_legal).map(square).collect()
}
