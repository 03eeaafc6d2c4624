//! Why an action that is not listed cannot be made.

use cozy_chess::get_between_rays;

use super::{
    Action, BitBoard, Choices, Face, Move, Piece, Position, Role, Ruleset, Square, Standing,
};
use crate::engine::{
    game::{Illegal, Named, Recorded, listed},
    matches::Family,
};

const NO_MOVE_NOW: &str = "No piece may move just now.";

impl Recorded for Ruleset {
    fn parse_action(text: &str) -> Result<Action, Illegal> {
        text.parse::<Action>().map_err(|error| Illegal(error.to_string()))
    }

    fn check_recorded(&self, standing: &Standing, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Pass => self.check_null_move(standing.position, standing.choices),
            _ => self.check(standing, action),
        }
    }
}

impl Ruleset {
    /// Records of games have null moves, for a move that was lost or to show a threat.
    pub fn check_null_move(&self, position: &Position, choices: &Choices) -> Result<(), Illegal> {
        let is_plain_turn = !choices.is_chance()
            && !position.asks_opponent
            && !self.setup.is_simultaneous
            && !self.is_setting_out(position);
        match choices.actions.contains(&Action::Pass) {
            false if choices.is_empty() || !is_plain_turn => {
                Err(Illegal("nobody can pass here".into()))
            }
            false if self.in_check(position, position.turn) => {
                Err(Illegal("a player in check cannot pass".into()))
            }
            _ => Ok(()),
        }
    }

    /// Why `action` is not among `choices`, as a sentence.
    pub fn refusal(&self, position: &Position, choices: &Choices, action: Action) -> String {
        let actor = position.actor().name();
        match (choices.actions.first(), action) {
            (None, _) => "The game is over.".into(),
            (Some(Action::Roll(_)), Action::Roll(_)) | (Some(Action::Pips(_)), Action::Pips(_)) => {
                "The dice cannot show that.".into()
            }
            (Some(Action::Roll(_)), _) => "The throw comes first.".into(),
            (Some(Action::Pips(_)), _) => "The plain die is thrown first.".into(),
            (Some(Action::DrawCard(_)), Action::DrawCard(_)) => {
                "No such card is left in the pile.".into()
            }
            (Some(Action::DrawCard(_)), _) => "A card must be drawn first.".into(),
            (Some(Action::Lot(..)), Action::Lot(..)) => "No such number can be drawn.".into(),
            (Some(first @ Action::Lot(..)), _) => {
                format!("Chance acts first, with a number such as {first}.")
            }
            _ if action.is_chance() => format!("It is for {actor} to act now."),
            _ if let Some(step) = action.course() => self.why_not(position, action, step),
            (_, Action::Place(_, to))
                if self.setup.has_pockets && position.board.occupied().has(to) =>
            {
                "A piece can be dropped only on an empty square.".into()
            }
            (_, Action::Place(..)) => {
                self.forbids(position, action).unwrap_or("No such piece can be put there.".into())
            }
            (_, Action::Name(..)) => {
                self.forbids(position, action).unwrap_or("That piece cannot be named now.".into())
            }
            (Some(Action::Place(..)), _) => format!("{actor} must put a piece on the board."),
            (Some(first), _) if first.course().is_some() => {
                format!("{actor} has a move, and must make one.")
            }
            _ => only(&choices.actions),
        }
    }

    /// Why a piece cannot go to `step.to`, whatever card, promotion or manner is chosen.
    pub fn refusal_of_step(&self, position: &Position, step: Move) -> String {
        let offered = self.offered(position);
        let forbidden = alike(&offered, step).find_map(|action| self.forbids(position, action));
        let is_moot = offered.actions.iter().all(|action| action.course().is_none());
        match forbidden {
            Some(reason) => reason,
            None if is_moot => NO_MOVE_NOW.into(),
            None => self.why_unreachable(position, step),
        }
    }

    /// Why a piece on `from` cannot move at all.
    pub fn refusal_of_piece(&self, position: &Position, from: Square, piece: Piece) -> String {
        if piece.side != position.turn {
            return not_yours(piece, position);
        }
        let ordinary = self.setup.movement.targets(&position.board, piece.side, piece.role, from);
        // Why it cannot castle, say, is not what the player asked.
        let is_asked_about = |action: &Action| {
            action.course().is_some_and(|step| {
                position.mover(step) == Some(piece)
                    && (ordinary.has(step.to) || action.as_move().is_none())
            })
        };
        let mut own = self.offered(position).actions.into_iter().filter(is_asked_about);
        match own.find_map(|action| self.forbids(position, action)) {
            Some(reason) => reason,
            None if ordinary.is_empty() => format!("That {} has nowhere to go.", piece.role.name()),
            None => NO_MOVE_NOW.into(),
        }
    }

    /// Why nothing can move for this face, as a clause.
    pub fn excuse(&self, position: &Position, face: Face) -> String {
        let mut own = position.board.pieces_of(position.turn);
        let (is_there, name) =
            (own.any(|(_, piece)| self.setup.names(face, piece)), face.name(false));
        match face {
            Face::Joker => "no piece can move".into(),
            Face::Piece(identity) if self.setup.is_plain => {
                let state = if is_there { "can move" } else { "is left" };
                format!("no {} {state}", identity.role().name())
            }
            _ if is_there => format!("{name} cannot move"),
            _ => format!("{name} is gone"),
        }
    }

    fn why_not(&self, position: &Position, action: Action, step: Move) -> String {
        let offered = self.offered(position);
        if offered.actions.contains(&action) {
            return self.forbids(position, action).unwrap_or_default();
        }
        let allowed = self.allowed(position);
        let is_spelling = |other: &Action| match (action, *other) {
            (Action::Hop(route), Action::Hop(other)) => {
                route.from == other.from && route.stops().next() == other.stops().next()
            }
            _ => other.course().is_some_and(|other| (other.from, other.to) == (step.from, step.to)),
        };
        match (action, &allowed.actions.into_iter().filter(is_spelling).collect::<Vec<_>>()[..]) {
            (Action::Hop(_), []) => "No piece can go that way as a checker.".into(),
            (Action::Support(_), []) => {
                "A piece supports only a move that is already ordered, to a square that it attacks."
                    .into()
            }
            (_, []) => self.refusal_of_step(position, step),
            (_, spellings) => only(spellings),
        }
    }

    fn forbids(&self, position: &Position, action: Action) -> Option<String> {
        let hooks = &self.hooks;
        hooks
            .explain
            .iter()
            .chain(&hooks.explain_narrowing)
            .find_map(|hook| hook(self, position, action))
            .map(Into::into)
    }

    fn why_unreachable(&self, position: &Position, step @ Move { from, to, .. }: Move) -> String {
        let own = position.board.movers(from, position.turn).next().map(|(piece, _)| piece);
        let Some(piece) = position.mover(step).or(own).or(position.board.piece_at(from)) else {
            return format!("No piece stands on {from}.");
        };
        if piece.side != position.turn {
            return not_yours(piece, position);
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
            Some(_) if self.setup.movement.gait(piece.side, piece.role).capture.is_nowhere() => {
                format!("A {name} cannot capture in this game.")
            }
            Some(_) if !takes && piece.role == Role::Pawn => {
                "A pawn cannot capture straight ahead.".into()
            }
            Some(_) if !takes => format!("A {name} goes that way only to an empty square."),
            None if !goes => format!("A {name} goes that way only to capture."),
            _ if !position.board.stones.is_empty()
                && get_between_rays(from, to).is_disjoint(position.board.occupied()) =>
            {
                "A stone is in the way.".into()
            }
            _ => "Another piece is in the way.".into(),
        }
    }
}

fn not_yours(piece: Piece, position: &Position) -> String {
    format!("That is {}'s piece, and it is {}'s turn.", piece.side.name(), position.turn.name())
}

/// The actions that take the same piece to the same square, or by way of it.
fn alike(choices: &Choices, step: Move) -> impl Iterator<Item = Action> {
    let is_alike = move |action: &Action| {
        action.course().is_some_and(|other| {
            let is_on_the_way =
                matches!(action, Action::Hop(route) if route.stops().next() == Some(step.to));
            other.from == step.from
                && (step.nth == 0 || other.nth == step.nth)
                && (other.to == step.to || is_on_the_way)
        })
    };
    choices.actions.iter().copied().filter(is_alike)
}

fn only(actions: &[Action]) -> String {
    let spellings: Vec<_> = actions.iter().map(Action::to_string).collect();
    format!("Here it must be {}.", listed(&spellings, "or"))
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Square, testing::TestGame};

    #[test]
    fn a_move_that_no_rule_offers_is_explained() {
        let table = TestGame::new("chess").play("e2e4 e7e5");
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
        let table = TestGame::new("dice-d20").play("roll:Pe");
        let why = |square| {
            let piece = table.position().board.piece_at(square).unwrap();
            table.rules().refusal_of_piece(table.position(), square, piece)
        };
        assert_eq!(why(Square::E1), "That king has nowhere to go.");
        assert_eq!(why(Square::B1), "That piece did not come up.");
        assert_eq!(why(Square::B8), "That is Black's piece, and it is White's turn.");
    }

    #[test]
    fn a_promotion_must_name_its_piece() {
        let table = TestGame::from_fen("chess", "7k/P7/8/8/8/8/8/K7 w");
        assert_eq!(table.refusal("a7a8"), "Here it must be a7a8q, a7a8r, a7a8b or a7a8n.");
    }
}
