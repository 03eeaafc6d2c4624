//! What holds in every variant: pieces move and capture, pawns are promoted, and turns alternate.

use super::{
    Action, BitBoard, Change, Choices, Move, Position, Role, Rule, Ruleset, Setup, Side,
    hooks::Registrar,
};
use crate::engine::game::Passage;

#[derive(Clone, Debug, serde::Serialize)]
pub struct Basics;

impl Rule for Basics {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_moves).resolve(Self::move_piece).aftermath(Self::clear_victims);
        hooks.end_turn(Self::hand_over).threat(Self::attacks_king);
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let pawns = match (setup.movement.has_double_step(), setup.movement.has_promotion()) {
            (true, true) => {
                say!("basics-pawn-step-two-squares")
            }
            (true, false) => {
                say!("basics-pawn-step-two")
            }
            (false, _) => "",
        };
        let text = say!("basics-where-nothing-above");
        Passage::new(say!("the-pieces"), text.to_owned() + pawns)
    }
}

impl Basics {
    fn offer_moves(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        Self::offer_moves_of(rules, position, &Role::ALL, BitBoard::FULL, choices);
    }

    /// Only those that pieces of these kinds make to these squares.
    #[inline]
    pub(super) fn offer_moves_of(
        rules: &Ruleset,
        position: &Position,
        roles: &[Role],
        goals: BitBoard,
        choices: &mut Choices,
    ) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let mut offer = |role, from, nth| {
            let targets = movement.targets(board, us, role, from) & goals;
            let step = |to| Move { nth, ..Move::new(from, to) };
            let promotions = match role {
                Role::Pawn => targets & movement.promotions_on(board, us),
                _ => BitBoard::EMPTY,
            };
            choices.actions.extend((targets - promotions).iter().map(|to| Action::Move(step(to))));
            for to in promotions {
                choices.actions.extend(movement.promoting(us, step(to)));
            }
        };
        for &role in roles {
            for from in board.squares_of(us, role) - board.shared() {
                offer(role, from, 0);
            }
        }
        for from in board.shared() {
            let movers = board.movers(from, us).filter(|(piece, _)| roles.contains(&piece.role));
            movers.for_each(|(piece, nth)| offer(piece.role, from, nth));
        }
    }

    fn move_piece(&self, rules: &Ruleset, change: &mut Change) {
        let step = change.action.as_move().filter(|_| !rules.setup.is_simultaneous);
        let Some((step, piece)) = step.and_then(|step| Some((step, change.position.mover(step)?)))
        else {
            return;
        };
        change.strike(piece, step.to, step.spends_token);
        change.move_piece(piece.id, step.to);
        if let Some(role) = step.promotion {
            change.transform(piece.id, role);
        }
    }

    fn clear_victims(&self, _: &Ruleset, change: &mut Change) {
        for index in 0..change.captures.len() {
            if change.captures[index].is_fatal {
                change.remove(change.captures[index].victim.id);
            }
        }
    }

    fn hand_over(&self, _: &Ruleset, change: &mut Change) {
        let position = &mut change.position;
        position.round = position.round.saturating_add((position.turn == Side::Black).into());
        (position.turn, position.has_moved) = (!position.turn, false);
    }

    fn attacks_king(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        let mut kings = position.board.squares_of(side, Role::King).into_iter();
        kings.any(|king| rules.setup.movement.is_attacked(&position.board, king, !side))
    }
}
