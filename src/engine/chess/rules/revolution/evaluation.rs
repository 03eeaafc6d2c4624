//! Evaluation features and forcing moves for Revolution.

use super::{PAWNS, Revolution, SPY};
use crate::engine::chess::rules::prelude::*;

impl Revolution {
    pub(super) fn count_spy(
        &self,
        rules: &Ruleset,
        position: &Position,
        counts: &mut FeatureCounts,
    ) {
        let board = &position.board;
        let pawns = board.squares_of(PAWNS, Role::Pawn);
        if self.has_spy(position) {
            counts.add(PAWNS, self.hidden_spy, 1);
            counts.add(
                PAWNS,
                self.spy_for_queen,
                board.squares_of(!PAWNS, Role::Queen).len().min(1),
            );
            counts.add(
                PAWNS,
                self.loose_officers,
                unguarded(rules, board, heavy_pieces(board)).len(),
            );
        }
        for heavy_piece in heavy_pieces(board) {
            let passed = pawns.into_iter().filter(|pawn| pawn.rank() <= heavy_piece.rank());
            counts.add(!PAWNS, self.behind_pawns, (2 * passed.count() as u32 > pawns.len()).into());
        }
        for king in board.kings(!PAWNS) {
            counts.add(
                PAWNS,
                self.pawns_near_king,
                pawns.into_iter().filter(|&pawn| distance(pawn, king) <= 3).count() as u32,
            );
        }
    }

    /// Any pawn move lets the spy be named. That matters if the spy cannot be recaptured, because
    /// it is undefended or the move gave check.
    pub(super) fn spy_threats(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, movement) = (&position.board, &rules.setup.movement);
        if position.turn != PAWNS || !self.has_spy(position) {
            return;
        }
        let queens = board.squares_of(!PAWNS, Role::Queen);
        let best = if queens.is_empty() { heavy_pieces(board) } else { queens };
        let loose = unguarded(rules, board, best);
        if self.naming.is_asked(position) {
            let spies = if rules.is_threatened(position, !PAWNS) { best } else { loose };
            return actions.extend(spies.into_iter().map(|at| Action::Name(SPY, at)));
        }
        // Rear pawns first, since moving them weakens the position least.
        let steps =
            board.squares_of(PAWNS, Role::Pawn).flip_ranks().into_iter().filter_map(|from| {
                let from = from.flip_rank();
                let to = ahead(from, PAWNS, 1).filter(|&to| !board.occupied().has(to))?;
                Some(Move::new(from, to))
            });
        let reach = &movement.move_pattern(PAWNS, Role::Pawn).capture;
        let mut needs_any = !loose.is_empty();
        for step in steps {
            if std::mem::take(&mut needs_any)
                || !reach.leaps(step.to).is_disjoint(board.role(Role::King))
            {
                actions.push(Action::Move(step));
            }
        }
    }
}

fn heavy_pieces(board: &Board) -> BitBoard {
    board.squares_of(!PAWNS, Role::Rook) | board.squares_of(!PAWNS, Role::Queen)
}

fn unguarded(rules: &Ruleset, board: &Board, squares: BitBoard) -> BitBoard {
    squares.into_iter().filter(|&at| !rules.setup.movement.is_attacked(board, at, !PAWNS)).collect()
}
