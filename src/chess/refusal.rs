//! Why an action that is not listed cannot be made.

use cozy_chess::get_between_rays;

use super::{
    Action, BitBoard, Choices, Face, Move, Named, Position, Role, Ruleset, Square, listed,
};

const NO_MOVE_NOW: &str = "No piece may move just now.";

impl Ruleset {
    /// Why `action` is not among `choices`, as a sentence.
    pub fn refusal(&self, position: &Position, choices: &Choices, action: Action) -> String {
        let mover = position.turn.name();
        match (choices.actions.first(), action) {
            (None, _) => "The game is over.".into(),
            (Some(Action::Roll(_)), Action::Roll(_)) => "The dice cannot show that.".into(),
            (Some(Action::Roll(_)), _) => "The throw comes first.".into(),
            (Some(Action::Draw(_)), Action::Draw(_)) => "No such card is left in the pile.".into(),
            (Some(Action::Draw(_)), _) => "A card must be drawn first.".into(),
            (_, Action::Roll(_) | Action::Draw(_)) => format!("It is for {mover} to act now."),
            (_, Action::Move(step) | Action::Play(_, step)) => self.why_not(position, action, step),
            (_, Action::Place(..)) => {
                self.forbids(position, action).unwrap_or("No such piece can be put there.".into())
            }
            (Some(Action::Place(..)), _) => format!("{mover} must put a piece on the board."),
            (Some(first), _) if first.as_move().is_some() => {
                format!("{mover} has a move, and must make one.")
            }
            _ => only(&choices.actions),
        }
    }

    /// Why the piece on `step.from` cannot go to `step.to`, whatever card or promotion is chosen.
    pub fn refusal_of_step(&self, position: &Position, step: Move) -> String {
        let offered = self.offered(position);
        let forbidden = alike(&offered, step).find_map(|action| self.forbids(position, action));
        let is_moot = offered.actions.iter().all(|action| action.as_move().is_none());
        match forbidden {
            Some(reason) => reason,
            None if is_moot => NO_MOVE_NOW.into(),
            None => self.why_unreachable(position, step),
        }
    }

    /// Why the piece on `from` cannot move at all.
    pub fn refusal_of_piece(&self, position: &Position, from: Square) -> String {
        let offered = self.offered(position).actions.into_iter();
        let piece = position.board.piece_at(from);
        // Why it cannot castle, say, is not what the player asked.
        let ordinary = piece.map_or(BitBoard::EMPTY, |piece| {
            self.setup.movement.targets(&position.board, piece.side, piece.role, from)
        });
        let mut own = offered.filter(|action| {
            action.as_move().is_some_and(|step| step.from == from && ordinary.has(step.to))
        });
        match (own.find_map(|action| self.forbids(position, action)), piece) {
            (Some(reason), _) => reason,
            (None, Some(piece)) if piece.side == position.turn && !ordinary.is_empty() => {
                NO_MOVE_NOW.into()
            }
            (None, Some(piece)) if piece.side == position.turn => {
                format!("That {} has nowhere to go.", piece.role.name())
            }
            _ => self.why_unreachable(position, Move::new(from, from)),
        }
    }

    fn why_not(&self, position: &Position, action: Action, step: Move) -> String {
        let offered = self.offered(position);
        if offered.actions.contains(&action) {
            return self.forbids(position, action).unwrap_or_default();
        }
        let allowed = |&action: &Action| self.forbids(position, action).is_none();
        match &alike(&offered, step).filter(allowed).collect::<Vec<_>>()[..] {
            [] => self.refusal_of_step(position, step),
            spellings => only(spellings),
        }
    }

    fn forbids(&self, position: &Position, action: Action) -> Option<String> {
        self.hooks.explain.iter().find_map(|hook| hook(self, position, action)).map(Into::into)
    }

    fn why_unreachable(&self, position: &Position, Move { from, to, .. }: Move) -> String {
        let Some(piece) = position.board.piece_at(from) else {
            return format!("No piece stands on {from}.");
        };
        if piece.side != position.turn {
            return format!(
                "That is {}'s piece, and it is {}'s turn.",
                piece.side.name(),
                position.turn.name()
            );
        }
        let (name, open) = (piece.role.name(), BitBoard::EMPTY);
        let goes = self.setup.movement.quiet_reach(piece.side, piece.role, from, open).has(to);
        let takes =
            self.setup.movement.gait(piece.side, piece.role).capture.from(from, open).has(to);
        match position.board.piece_at(to) {
            _ if !goes && !takes => format!("A {name} cannot go from {from} to {to}."),
            Some(other) if other.side == piece.side => {
                format!("Your own {} stands on {to}.", other.role.name())
            }
            Some(_) if !takes && piece.role == Role::Pawn => {
                "A pawn cannot capture straight ahead.".into()
            }
            Some(_) if !takes => format!("A {name} goes that way only to an empty square."),
            None if !goes => format!("A {name} goes that way only to capture."),
            _ if get_between_rays(from, to).is_disjoint(position.board.occupied()) => {
                "A stone is in the way.".into()
            }
            _ => "Another piece is in the way.".into(),
        }
    }
}

impl Face {
    /// Why nothing can move for this face, as a clause.
    pub fn excuse(self, position: &Position) -> String {
        let mut own = position.board.pieces().filter(|(_, piece)| piece.side == position.turn);
        match self {
            Self::Joker => "no piece can move".into(),
            _ if own.any(|(_, piece)| self.stands_for(piece.identity)) => {
                format!("{} cannot move", self.name())
            }
            _ => format!("{} is gone", self.name()),
        }
    }
}

/// The actions that take the same piece to the same square.
fn alike(choices: &Choices, step: Move) -> impl Iterator<Item = Action> {
    let same = move |other: Move| (other.from, other.to) == (step.from, step.to);
    choices.actions.iter().copied().filter(move |action| action.as_move().is_some_and(same))
}

fn only(actions: &[Action]) -> String {
    let spellings: Vec<_> = actions.iter().map(Action::to_string).collect();
    format!("Here it must be {}.", listed(&spellings, "or"))
}

#[cfg(test)]
mod tests {
    use crate::chess::{Square, testing::Table};

    #[test]
    fn a_move_that_no_rule_offers_is_explained() {
        let table = Table::new("chess").play("e2e4 e7e5");
        for (action, reason) in [
            ("e3e4", "No piece stands on e3."),
            ("d7d5", "That is Black's piece, and it is White's turn."),
            ("g1g3", "A knight cannot go from g1 to g3."),
            ("d1d2", "Your own pawn stands on d2."),
            ("e4e5", "A pawn cannot capture straight ahead."),
            ("e4d5", "A pawn goes that way only to capture."),
            ("a1a4", "Another piece is in the way."),
            ("d2d4q", "Here it must be d2d4."),
            ("pass", "White has a move, and must make one."),
            ("roll:J", "It is for White to act now."),
        ] {
            assert_eq!(table.refusal(action), reason, "{action}");
        }
    }

    #[test]
    fn a_piece_that_cannot_move_is_told_why() {
        let table = Table::new("dice-d20").play("roll:Pe");
        let why = |square| table.game().rules().refusal_of_piece(table.position(), square);
        assert_eq!(why(Square::E1), "That king has nowhere to go.");
        assert_eq!(why(Square::B1), "That piece did not come up.");
        assert_eq!(why(Square::B8), "That is Black's piece, and it is White's turn.");
    }

    #[test]
    fn a_promotion_must_name_its_piece() {
        let table = Table::from_fen("chess", "7k/P7/8/8/8/8/8/K7 w");
        assert_eq!(table.refusal("a7a8"), "Here it must be a7a8q, a7a8r, a7a8b or a7a8n.");
    }
}
