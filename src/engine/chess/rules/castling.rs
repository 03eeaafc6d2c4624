use cozy_chess::get_between_rays;

use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Castling {}

/// The squares of one way to castle.
#[derive(Clone, Copy)]
struct Wing {
    king: Move,
    rook: Move,
}

impl Wing {
    fn both(side: Side) -> [Self; 2] {
        use Square::*;
        let step =
            |from: Square, to: Square| Move::new(from.relative_to(side), to.relative_to(side));
        [
            Self { king: step(E1, G1), rook: step(H1, F1) },
            Self { king: step(E1, C1), rook: step(A1, D1) },
        ]
    }

    /// The wing on which this move of the player's castles.
    fn of(setup: &Setup, position: &Position, step: Move) -> Option<Self> {
        let is_it = |wing: &Self| (wing.king.from, wing.written_to(setup)) == (step.from, step.to);
        let wing = Self::both(position.turn).into_iter().find(is_it)?;
        let has_rook = position.board.squares_of(position.turn, Role::Rook).has(wing.rook.from);
        // A king that slides may also go to its rook's corner to capture, or to cure.
        let is_entry = setup.castles_onto_rook
            && (position.board.shared() | position.board.sick()).has(step.to);
        (has_rook && !is_entry && position.mover(step)?.role == Role::King).then_some(wing)
    }

    fn written_to(self, setup: &Setup) -> Square {
        if setup.castles_onto_rook { self.rook.from } else { self.king.to }
    }
}

pub fn is_castling(rules: &Ruleset, position: &Position, step: Move) -> bool {
    Wing::of(&rules.setup, position, step).is_some()
}

impl Rule for Castling {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.has_castling = true;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_wings).forbid_among(Self::king_at_home, Self::forbid_castling);
        hooks.resolve(Self::bring_rook).aftermath(Self::lose_rights);
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<String>> {
        let (step, (.., rook_to)) = change.action.as_move().zip(change.movers().nth(1))?;
        let text = if rook_to.file() > step.from.file() { "O-O" } else { "O-O-O" };
        (side == before.turn).then(|| vec![text.into()])
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(
            "Castling",
            "The king goes two squares toward a rook, which jumps over it. Neither may have moved, \
             and nothing may stand between them.",
        )
        .and_if(
            setup.has_check,
            "The king may not castle out of check, or across an attacked square.",
        )
    }
}

impl Castling {
    fn offer_wings(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let (board, us) = (&position.board, position.turn);
        if self.king_at_home(rules, position).is_none() {
            return;
        }
        for wing in Wing::both(us) {
            let step = Move::new(wing.king.from, wing.written_to(&rules.setup));
            let steps = board.steps(us, Role::King, step);
            choices
                .actions
                .extend(steps.filter(|&step| is_castling(rules, position, step)).map(Action::Move));
        }
    }

    fn king_at_home(&self, _: &Ruleset, position: &Position) -> Option<Suspects> {
        let home = Square::E1.relative_to(position.turn).bitboard();
        let from = position.board.squares_of(position.turn, Role::King) & home;
        (!from.is_empty()).then_some(Suspects::moves(from, BitBoard::EMPTY))
    }

    fn forbid_castling(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step = action.as_move()?;
        let Wing { king, rook } = Wing::of(&rules.setup, position, step)?;
        let id = position.mover(step)?.id;
        let in_check_on = |square| {
            let mut halfway = Change::new(position, action);
            halfway.move_piece(id, square);
            rules.in_check(&halfway.position, position.turn)
        };
        if !position.castling.has(rook.from) {
            Some("You cannot castle there: the king or that rook has already moved.")
        } else if !get_between_rays(king.from, rook.from).is_disjoint(position.board.occupied()) {
            Some("You cannot castle while a piece stands between king and rook.")
        } else if !get_between_rays(king.from, rook.from).is_disjoint(position.board.stones) {
            Some("You cannot castle across a stone.")
        } else if in_check_on(king.from) {
            Some("You cannot castle out of check.")
        } else if in_check_on(rook.to) {
            Some("You cannot castle across an attacked square.")
        } else {
            None
        }
    }

    fn bring_rook(&self, rules: &Ruleset, change: &mut Change) {
        let (Some(_), Some((king, from, to))) = (change.action.as_move(), change.mover()) else {
            return;
        };
        if king.role != Role::King {
            return;
        }
        let is_it = |wing: &Wing| (wing.king.from, wing.written_to(&rules.setup)) == (from, to);
        if let Some(wing) = Wing::both(king.side).into_iter().find(is_it)
            && change.position.castling.has(wing.rook.from)
        {
            change.redirect(king.id, wing.king.to);
            change.move_piece(PieceId(wing.rook.from), wing.rook.to);
        }
    }

    fn lose_rights(&self, _: &Ruleset, change: &mut Change) {
        if change.position.castling.is_empty() {
            return;
        }
        let lost = |effect: &Effect| match *effect {
            Effect::Moved { piece, .. } if piece.role == Role::King => {
                Rank::First.relative_to(piece.side).bitboard()
            }
            Effect::Moved { piece, .. }
            | Effect::Captured { piece, .. }
            | Effect::Became { piece, .. } => piece.id.home().bitboard(),
            _ => BitBoard::EMPTY,
        };
        change.position.castling -=
            change.effects().iter().map(lost).fold(BitBoard::EMPTY, |all, more| all | more);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    const WATCHED: &str = "
        . . . . k r . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        R . . . K . . R";

    #[test]
    fn the_rook_jumps_over_the_king() {
        let table = TestGame::drawn("chess", WATCHED, "w KQ").play("e1c1");
        assert_eq!(table.board(), "4kr2/8/8/8/8/8/8/2KR3R");
    }

    #[test]
    fn an_attacked_square_stops_castling_only_where_there_is_check() {
        let refusal = TestGame::drawn("chess", WATCHED, "w KQ").refusal("e1g1");
        assert_eq!(refusal, "You cannot castle across an attacked square.");
        let table = TestGame::drawn("dice-d20", WATCHED, "w KQ").play("roll:Ke e1g1");
        assert_eq!(table.board(), "4kr2/8/8/8/8/8/8/R4RK1");
    }

    #[test]
    fn a_rook_that_has_been_away_cannot_castle() {
        let table = TestGame::drawn("chess", WATCHED, "w KQ").play("a1a2 e8e7 a2a1 e7e8");
        assert!(table.refusal("e1c1").ends_with("has already moved."));
    }
}
