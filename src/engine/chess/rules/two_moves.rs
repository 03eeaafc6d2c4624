//! Shared by the rules that give a player two moves a turn.

use super::prelude::*;

/// Lists first moves that set up a promotion, or the capture of an undefended or valuable piece.
pub fn two_move_captures(rules: &Ruleset, position: &Position, actions: &mut Forcing) {
    let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
    let loose = board.side(!us) - covered(rules, board, us);
    for (from, piece) in board.pieces_of(us) {
        let mut victims = match piece.role {
            Role::King => loose,
            _ => loose | (board.side(!us) - board.role(Role::Pawn)),
        };
        for to in movement.targets(board, us, piece.role, from) - board.occupied() {
            let attacked = movement.captures(us, piece.role).from(to, board.blockers()) & victims;
            let promotes = piece.role == Role::Pawn
                && ahead(to, us, 1).is_some_and(|next| movement.promotions_on(board, us).has(next));
            if !attacked.is_empty() || promotes {
                // One way to each victim is enough.
                victims -= attacked;
                actions.push(Action::Move(Move::new(from, to)));
            }
        }
    }
}

/// Whether cards, dice, racks or a call have a prompt of their own, which takes priority.
pub fn has_other_prompt(rules: &Ruleset, position: &Position) -> bool {
    rules.setup.has_chance()
        || rules.is_setting_out(position)
        || position.asks_opponent
        || rules.is_suspended(position, Mechanic::Play)
}

/// The squares on which the other side attacks `us`, through our king too.
pub fn covered(rules: &Ruleset, board: &Board, us: Side) -> BitBoard {
    let others = board.blockers() - board.kings(us);
    rules.setup.movement.covered(board, !us, others)
}
