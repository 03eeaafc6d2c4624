//! Evaluation features and forcing moves for Monster.

use super::Monster;
use crate::engine::chess::rules::{prelude::*, two_moves};

impl Monster {
    /// Counts mainly the safe squares and the enemy pieces within two moves of the Monster's king.
    pub(super) fn count_reach(
        &self,
        rules: &Ruleset,
        position: &Position,
        counts: &mut FeatureCounts,
    ) {
        let (board, monster) = (&position.board, self.side());
        let Some(king) = board.kings(monster).next_square() else { return };
        let step = &rules.setup.movement.move_pattern(monster, Role::King).capture;
        let (others, covered) =
            (board.blockers() - king.bitboard(), two_moves::covered(rules, board, monster));
        let first = step.from(king, others);
        let near = first.into_iter().fold(first, |all, via| all | step.from(via, others));
        let targets = near & board.side(!monster);
        counts.add(monster, self.pieces, board.side(monster).len() - 1);
        counts.add(monster, self.safe_squares, (near - covered).len());
        counts.add(monster, self.targets, targets.len());
        counts.add(monster, self.loose_targets, (targets - covered).len());

        let pawns = board.squares_of(monster, Role::Pawn);
        counts.add(monster, self.escorts, (pawns & near).len());
        for pawn in pawns {
            let is_free = |&ranks: &i8| {
                ahead(pawn, monster, ranks).is_none_or(|to| !board.side(!monster).has(to))
            };
            let steps = (1..=2).take_while(is_free).count() as u32;
            counts.add(monster, self.free_pawns, steps * pawn.rank().relative_to(monster) as u32);
        }
        for goal in board.kings(!monster) {
            counts.add(monster, self.king_proximity, (7 - distance(king, goal)) as u32);
        }
    }

    pub(super) fn two_move_captures(
        &self,
        rules: &Ruleset,
        position: &Position,
        actions: &mut Forcing,
    ) {
        if position.turn == self.side() && !position.memory.is_set(self.has_moved_once) {
            two_moves::two_move_captures(rules, position, actions);
        }
    }
}
