//! Why an action that is not listed cannot be made.

use cozy_chess::get_between_rays;

use super::{
    Action, BitBoard, Choices, Face, Move, Outcome, Piece, Position, Role, Ruleset, Side, Square,
    Standing,
};
use crate::{
    engine::game::{Game, Illegal, MatchResult, Named, Recorded, Seat},
    language::{Text, ToText},
};

impl Recorded for Ruleset {
    fn parse_action(text: &str) -> Result<Action, Illegal> {
        text.parse::<Action>().map_err(|error| Illegal(error.to_text()))
    }

    fn check_recorded(&self, standing: &Standing, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Pass => self.check_null_move(standing.position, standing.choices),
            _ => self.check_listed(standing, action),
        }
    }

    fn result(&self, _: &Position, Outcome { winner, reason }: Outcome) -> MatchResult {
        MatchResult { winners: Vec::from_iter(winner.map(|side| side as Seat)), reason }
    }

    fn settle_ending(&self, position: &Position, result: MatchResult) -> MatchResult {
        self.result(position, self.settle(position, Outcome::from(&result)))
    }
}

impl From<&MatchResult> for Outcome {
    fn from(result: &MatchResult) -> Self {
        let winner = result.winners.first().copied().and_then(Side::try_index);
        Self { winner, reason: result.reason }
    }
}

impl Ruleset {
    pub fn check_listed(
        &self,
        Standing { position, choices }: &Standing,
        action: Action,
    ) -> Result<(), Illegal> {
        match choices.actions.contains(&action) {
            true => Ok(()),
            false => Err(Illegal(self.refusal(position, choices, action))),
        }
    }

    /// Records of games have null moves, for a move that was lost or to show a threat.
    pub fn check_null_move(&self, position: &Position, choices: &Choices) -> Result<(), Illegal> {
        let is_plain_turn = !choices.is_chance()
            && !position.asks_opponent
            && !self.setup.is_simultaneous
            && !self.is_setting_out(position);
        match choices.actions.contains(&Action::Pass) {
            false if choices.is_empty() || !is_plain_turn => {
                Err(Illegal(say!("chess-refusal-null-move").into()))
            }
            false if self.in_check(position, position.turn) => {
                Err(Illegal(say!("chess-refusal-null-move-in-check").into()))
            }
            _ => Ok(()),
        }
    }

    /// Why `action` is not among `choices`, as a sentence.
    pub fn refusal(&self, position: &Position, choices: &Choices, action: Action) -> Text {
        let actor = position.actor().name();
        match (choices.actions.first(), action) {
            (None, _) => say!("refusal-game-over").into(),
            (Some(Action::Roll(_)), Action::Roll(_)) | (Some(Action::Pips(_)), Action::Pips(_)) => {
                say!("chess-refusal-impossible-throw").into()
            }
            (Some(Action::Roll(_)), _) => say!("chess-refusal-throw-first").into(),
            (Some(Action::Pips(_)), _) => say!("chess-refusal-plain-die-first").into(),
            (Some(Action::DrawCard(_)), Action::DrawCard(_)) => {
                say!("chess-refusal-card-not-in-pile").into()
            }
            (Some(Action::DrawCard(_)), _) => say!("chess-refusal-draw-first").into(),
            (Some(Action::Lot(..)), Action::Lot(..)) => {
                say!("chess-refusal-impossible-number").into()
            }
            (Some(first @ Action::Lot(..)), _) => {
                say!("chess-refusal-number-first", example = first)
            }
            _ if action.is_chance() => say!("chess-refusal-not-chance", side = actor),
            _ if let Some(step) = action.endpoints() => self.why_not(position, action, step),
            (_, Action::Place(_, to))
                if self.setup.has_pockets && position.board.occupied().has(to) =>
            {
                say!("chess-refusal-drop-on-piece").into()
            }
            (_, Action::Place(..)) => {
                self.forbids(position, action).unwrap_or(say!("chess-refusal-placement").into())
            }
            (_, Action::Name(..)) => {
                self.forbids(position, action).unwrap_or(say!("chess-refusal-naming").into())
            }
            (Some(Action::Place(..)), _) => say!("chess-refusal-must-place", side = actor),
            (Some(first), _) if first.endpoints().is_some() => {
                say!("chess-refusal-must-move", side = actor)
            }
            _ => list_alternatives(&choices.actions),
        }
    }

    /// Why a piece cannot go to `step.to`, whatever card, promotion or manner is chosen.
    pub fn refusal_of_step(&self, position: &Position, step: Move) -> Text {
        let offered = self.offered(position);
        let has_no_moves = offered.actions.iter().all(|action| action.endpoints().is_none());
        match matching_actions(&offered, step).find_map(|action| self.forbids(position, action)) {
            Some(reason) => reason,
            None if has_no_moves => say!("chess-refusal-no-moves-now").into(),
            None => self.why_unreachable(position, step),
        }
    }

    /// Why a piece on `from` cannot move at all.
    pub fn refusal_of_piece(&self, position: &Position, from: Square, piece: Piece) -> Text {
        if piece.side != position.turn {
            return not_yours(piece, position);
        }
        let ordinary = self.setup.movement.targets(&position.board, piece.side, piece.role, from);
        // Ignore special moves such as castling: the player asked why the piece cannot move at all.
        let is_asked_about = |action: &Action| {
            action.endpoints().is_some_and(|step| {
                position.mover(step) == Some(piece)
                    && (ordinary.has(step.to) || action.as_move().is_none())
            })
        };
        let mut own = self.offered(position).actions.into_iter().filter(is_asked_about);
        match own.find_map(|action| self.forbids(position, action)) {
            Some(reason) => reason,
            None if ordinary.is_empty() => {
                say!("chess-refusal-piece-blocked", piece = self.setup.name_of(piece.role))
            }
            None => say!("chess-refusal-no-moves-now").into(),
        }
    }

    /// Why nothing can move for this face, as a clause.
    pub fn why_face_cannot_move(&self, position: &Position, face: Face) -> Text {
        let mut own = position.board.pieces_of(position.turn);
        let (is_there, name) =
            (own.any(|(_, piece)| self.setup.names(face, piece)), face.name(false));
        match face {
            Face::Joker => say!("chess-stuck-joker").into(),
            Face::Piece(identity) if self.setup.is_plain => {
                let piece = identity.role().name();
                match is_there {
                    true => say!("chess-stuck-kind-blocked", piece),
                    false => say!("chess-stuck-kind-gone", piece),
                }
            }
            _ if is_there => say!("chess-stuck-piece-blocked", piece = name),
            _ => say!("chess-stuck-piece-gone", piece = name),
        }
    }

    fn why_not(&self, position: &Position, action: Action, step: Move) -> Text {
        let offered = self.offered(position);
        if offered.actions.contains(&action) {
            return self.forbids(position, action).unwrap_or_default();
        }
        let allowed = self.allowed(position);
        let is_same_move = |other: &Action| match (action, *other) {
            (Action::Hop(route), Action::Hop(other)) => {
                route.from == other.from && route.stops().next() == other.stops().next()
            }
            _ => other
                .endpoints()
                .is_some_and(|other| (other.from, other.to) == (step.from, step.to)),
        };
        match (action, &allowed.actions.into_iter().filter(is_same_move).collect::<Vec<_>>()[..]) {
            (Action::Hop(_), []) => say!("chess-refusal-checker-move").into(),
            (Action::Support(_), []) => say!("chess-refusal-support").into(),
            (_, []) => self.refusal_of_step(position, step),
            (_, spellings) => list_alternatives(spellings),
        }
    }

    fn forbids(&self, position: &Position, action: Action) -> Option<Text> {
        let mut hooks = self.hooks.explain.iter().chain(&self.hooks.explain_restriction);
        hooks.find_map(|hook| hook(self, position, action)).map(Into::into)
    }

    fn why_unreachable(&self, position: &Position, step @ Move { from, to, .. }: Move) -> Text {
        let own = position.board.movers(from, position.turn).next().map(|(piece, _)| piece);
        let Some(piece) = position.mover(step).or(own).or(position.board.piece_at(from)) else {
            return say!("chess-refusal-empty-square", square = from);
        };
        if piece.side != position.turn {
            return not_yours(piece, position);
        }
        let (name, movement) = (self.setup.name_of(piece.role), &self.setup.movement);
        let captures = movement.captures(piece.side, piece.role);
        let can_move = movement.quiet_reach(piece.side, piece.role, from, BitBoard::EMPTY).has(to);
        let can_capture = captures.from(from, BitBoard::EMPTY).has(to);
        match position.board.piece_at(to) {
            _ if !can_move && !can_capture => {
                say!("chess-refusal-wrong-shape", piece = name, from, to)
            }
            Some(other) if other.side == piece.side => {
                say!("chess-refusal-own-piece", piece = self.setup.name_of(other.role), square = to)
            }
            Some(_) if captures.is_empty() => say!("chess-refusal-never-captures", piece = name),
            Some(_) if !can_capture && piece.role == Role::Pawn => {
                say!("chess-refusal-pawn-ahead").into()
            }
            Some(_) if !can_capture => say!("chess-refusal-move-only", piece = name),
            None if !can_move => say!("chess-refusal-capture-only", piece = name),
            _ if !position.board.stones.is_empty()
                && get_between_rays(from, to).is_disjoint(position.board.occupied()) =>
            {
                say!("chess-refusal-stone-between").into()
            }
            _ => say!("chess-refusal-piece-between").into(),
        }
    }
}

fn not_yours(piece: Piece, position: &Position) -> Text {
    say!("chess-refusal-other-side", owner = piece.side.name(), side_to_move = position.turn.name())
}

/// The actions that take the same piece to the same square, or by way of it.
fn matching_actions(choices: &Choices, step: Move) -> impl Iterator<Item = Action> {
    let is_alike = move |action: &Action| {
        action.endpoints().is_some_and(|other| {
            let is_on_the_way =
                matches!(action, Action::Hop(route) if route.stops().next() == Some(step.to));
            other.from == step.from
                && (step.nth == 0 || other.nth == step.nth)
                && (other.to == step.to || is_on_the_way)
        })
    };
    choices.actions.iter().copied().filter(is_alike)
}

fn list_alternatives(actions: &[Action]) -> Text {
    say!("chess-refusal-alternatives", actions = Text::one_of(actions))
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
