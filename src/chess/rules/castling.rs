use cozy_chess::get_between_rays;

use super::prelude::*;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Castling {}

/// The squares of one way to castle.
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

    fn of(piece: Piece, step: Move) -> Option<Self> {
        if piece.role != Role::King {
            return None;
        }
        Self::both(piece.side).into_iter().find(|wing| wing.king == step)
    }
}

impl Rule for Castling {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_wings).forbid(Self::forbid_castling).resolve(Self::bring_rook);
    }

    fn passage(&self) -> Passage {
        Passage::new(
            "Castling",
            "The king goes two squares toward a rook, which jumps over it. Neither may have moved, \
             and nothing may stand between them. Where there is check, the king may not castle out \
             of it or across an attacked square.",
        )
    }
}

impl Castling {
    fn offer_wings(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        for Wing { king, rook } in Wing::both(position.turn) {
            let stands = |role, square| position.board.squares_of(position.turn, role).has(square);
            if stands(Role::King, king.from) && stands(Role::Rook, rook.from) {
                choices.actions.push(Action::Move(king));
            }
        }
    }

    fn forbid_castling(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step = action.as_move()?;
        let Wing { king, rook } = Wing::of(position.board.piece_at(step.from)?, step)?;
        let in_check_on = |square| {
            let mut halfway = Change::new(position, action);
            halfway.move_piece(king.from, square);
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

    fn bring_rook(&self, _: &Ruleset, change: &mut Change) {
        let Some((piece, from, to)) = change.mover() else { return };
        if let Some(Wing { rook, .. }) = Wing::of(piece, Move::new(from, to)) {
            change.move_piece(rook.from, rook.to);
        }
        change.position.castling -= from.bitboard() | to.bitboard();
        if piece.role == Role::King {
            change.position.castling -= Rank::First.relative_to(piece.side).bitboard();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::testing::Table;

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
        let table = Table::drawn("chess", WATCHED, "w KQ").play("e1c1");
        assert_eq!(table.board(), "4kr2/8/8/8/8/8/8/2KR3R");
    }

    #[test]
    fn an_attacked_square_stops_castling_only_where_there_is_check() {
        let refusal = Table::drawn("chess", WATCHED, "w KQ").refusal("e1g1");
        assert_eq!(refusal, "You cannot castle across an attacked square.");
        let table = Table::drawn("dice-d20", WATCHED, "w KQ").play("roll:Ke e1g1");
        assert_eq!(table.board(), "4kr2/8/8/8/8/8/8/R4RK1");
    }

    #[test]
    fn a_rook_that_has_been_away_cannot_castle() {
        let table = Table::drawn("chess", WATCHED, "w KQ").play("a1a2 e8e7 a2a1 e7e8");
        assert!(table.refusal("e1c1").ends_with("has already moved."));
    }
}
