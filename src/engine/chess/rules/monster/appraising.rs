//! What the computer should look at in a game with a Monster.

use super::Monster;
use crate::engine::chess::{
    movement::{ahead, distance},
    rules::prelude::*,
};

impl Monster {
    /// It lives by the safe squares within its king's two moves, and on what stands there.
    pub(super) fn count_reach(
        &self,
        rules: &Ruleset,
        position: &Position,
        counts: &mut FeatureCounts,
    ) {
        let (board, monster) = (&position.board, self.side());
        let Some(king) = board.squares_of(monster, Role::King).next_square() else { return };
        let step = &rules.setup.movement.gait(monster, Role::King).capture;
        let (others, covered) = (board.blockers() - king.bitboard(), self.covered(rules, board));
        let first = step.from(king, others);
        let near = first.into_iter().fold(first, |all, via| all | step.from(via, others));
        let prey = near & board.side(!monster);
        counts.add(monster, self.men, board.side(monster).len() - 1);
        counts.add(monster, self.room, (near - covered).len());
        counts.add(monster, self.prey, prey.len());
        counts.add(monster, self.loose_prey, (prey - covered).len());

        let pawns = board.squares_of(monster, Role::Pawn);
        counts.add(monster, self.escorts, (pawns & near).len());
        for pawn in pawns {
            let is_free = |&ranks: &i8| {
                ahead(pawn, monster, ranks).is_none_or(|to| !board.side(!monster).has(to))
            };
            let steps = (1..=2).take_while(is_free).count() as u32;
            counts.add(monster, self.free_pawns, steps * pawn.rank().relative_to(monster) as u32);
        }
        for goal in board.squares_of(!monster, Role::King) {
            counts.add(monster, self.siege, (7 - distance(king, goal)) as u32);
        }
    }

    /// A step, and then a capture that cannot be avenged, or that is worth it.
    pub(super) fn stalk(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, monster, movement) = (&position.board, self.side(), &rules.setup.movement);
        if position.turn != monster || position.memory.is_set(self.has_moved_once) {
            return;
        }
        let loose = board.side(!monster) - self.covered(rules, board);
        for (from, piece) in board.pieces_of(monster) {
            let mut prey = match piece.role {
                Role::King => loose,
                _ => loose | (board.side(!monster) - board.role(Role::Pawn)),
            };
            for to in movement.targets(board, monster, piece.role, from) - board.occupied() {
                let struck =
                    movement.gait(monster, piece.role).capture.from(to, board.blockers()) & prey;
                let promotes = piece.role == Role::Pawn
                    && ahead(to, monster, 1)
                        .is_some_and(|next| movement.promotions_on(board, monster).has(next));
                if !struck.is_empty() || promotes {
                    // One way to each victim is enough.
                    prey -= struck;
                    actions.push(Action::Move(Move::new(from, to)));
                }
            }
        }
    }

    /// The squares that the army attacks, through the Monster's king too.
    fn covered(&self, rules: &Ruleset, board: &Board) -> BitBoard {
        let others = board.blockers() - board.squares_of(self.side(), Role::King);
        rules.setup.movement.covered(board, !self.side(), others)
    }
}
