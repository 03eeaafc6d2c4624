//! What holds in every variant: pieces move and capture, pawns are promoted, and turns alternate.

use super::{
    Action, BitBoard, Change, Choices, Combine, Explain, Move, Position, Role, Rule, Ruleset,
    Setup, Side, hooks::Registrar,
};
use crate::{engine::game::Passage, language::Message};

#[derive(Clone, Debug, serde::Serialize)]
pub struct Basics;

impl Rule for Basics {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_moves).resolve(Self::move_piece).after_move(Self::remove_victims);
        hooks.end_turn(Self::switch_sides).threat(Self::attacks_king);
    }
}

impl Combine for Basics {}

impl Explain for Basics {
    fn passage(&self, setup: &Setup) -> Passage {
        let pawns = match (setup.movement.has_double_step(), setup.movement.has_promotion()) {
            (true, true) => say!("chess-basics-rule-double-step-and-promotion"),
            (true, false) => say!("chess-basics-rule-double-step"),
            (false, _) => Message::EMPTY,
        };
        Passage::new(say!("chess-basics-title"), say!("chess-basics-rule")).and(pawns)
    }
}

impl Basics {
    fn offer_moves(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        Self::offer_moves_of(rules, position, &Role::ALL, BitBoard::FULL, choices);
    }

    /// Generates only the moves of `roles` to `destinations`.
    #[inline]
    pub(super) fn offer_moves_of(
        rules: &Ruleset,
        position: &Position,
        roles: &[Role],
        destinations: BitBoard,
        choices: &mut Choices,
    ) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let are_captures_only = destinations.is_subset(board.side(!us));
        let mut offer = |role, from, nth| {
            let targets = match are_captures_only {
                true => movement.captures(us, role).from(from, board.blockers()) & destinations,
                false => movement.targets(board, us, role, from) & destinations,
            };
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
        let Some(step) = change.action.as_move().filter(|_| !rules.setup.is_simultaneous) else {
            return;
        };
        let Some(piece) = change.position.mover(step) else { return };
        change.capture_on(piece, step.to, step.spends_token);
        change.move_piece(piece.id, step.to);
        if let Some(role) = step.promotion {
            change.transform(piece.id, role);
        }
    }

    fn remove_victims(&self, _: &Ruleset, change: &mut Change) {
        for index in 0..change.captures.len() {
            if change.captures[index].is_fatal {
                change.remove(change.captures[index].victim.id);
            }
        }
    }

    fn switch_sides(&self, _: &Ruleset, change: &mut Change) {
        let position = &mut change.position;
        position.round = position.round.saturating_add((position.turn == Side::Black).into());
        (position.turn, position.has_moved) = (!position.turn, false);
    }

    fn attacks_king(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        let mut kings = position.board.kings(side).into_iter();
        kings.any(|king| rules.setup.movement.is_attacked(&position.board, king, !side))
    }
}
