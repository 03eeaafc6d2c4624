//! What holds in every variant: pieces move and capture, pawns are promoted, and turns alternate.

use super::{
    Action, BitBoard, Change, Choices, Move, Passage, Position, Role, Rule, Ruleset, Side,
    hooks::Registrar,
};

#[derive(Clone, Debug)]
pub struct Basics;

impl Rule for Basics {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_moves).resolve(Self::move_piece).end_turn(Self::hand_over);
    }

    fn passage(&self) -> Passage {
        Passage::new(
            "The pieces",
            "Where nothing above says otherwise, the pieces move and capture as in chess, and \
             the players take turns. A pawn may step two squares from its own second rank, \
             however it got there, and is promoted on the last.",
        )
    }
}

impl Basics {
    fn offer_moves(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let unpromoted =
            if movement.promotes_on_capture { BitBoard::EMPTY } else { board.occupied() };
        for role in Role::ALL {
            for from in board.squares_of(us, role) {
                for to in movement.targets(board, us, role, from) {
                    if role == Role::Pawn && !unpromoted.has(to) {
                        choices.actions.extend(movement.promoting(us, Move::new(from, to)));
                    } else {
                        choices.actions.push(Action::Move(Move::new(from, to)));
                    }
                }
            }
        }
    }

    fn move_piece(&self, _: &Ruleset, change: &mut Change) {
        let Some(Move { from, to, promotion, .. }) = change.action.as_move() else { return };
        change.move_piece(from, to);
        change.position.has_moved = true;
        if let Some(role) = promotion {
            change.transform(to, role);
        }
    }

    fn hand_over(&self, _: &Ruleset, change: &mut Change) {
        let position = &mut change.position;
        position.round = position.round.saturating_add((position.turn == Side::Black).into());
        (position.turn, position.has_moved) = (!position.turn, false);
    }
}
