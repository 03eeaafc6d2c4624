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
    fn new(king: Square, rook: Square) -> Self {
        let files = if rook > king { [File::G, File::F] } else { [File::C, File::D] };
        let [king_to, rook_to] = files.map(|file| Square::new(file, king.rank()));
        Self { king: Move::new(king, king_to), rook: Move::new(rook, rook_to) }
    }

    /// Those of a side's king on `from`. In chess they include the wings that it has lost the right
    /// to, so that the player can be told so.
    #[inline]
    fn all(
        setup: &Setup,
        position: &Position,
        side: Side,
        from: Square,
    ) -> impl Iterator<Item = Self> {
        let rooks = if setup.castles_from_anywhere { position.castling } else { BitBoard::CORNERS };
        let is_home = homes(setup, side).has(from);
        let rooks = if is_home { rooks & from.rank().bitboard() } else { BitBoard::EMPTY };
        rooks.into_iter().map(move |rook| Self::new(from, rook))
    }

    /// The wing on which this move of the player's castles.
    fn of(setup: &Setup, position: &Position, step: Move) -> Option<Self> {
        let wing = Self::all(setup, position, position.turn, step.from)
            .find(|wing| wing.written_to(setup) == step.to)?;
        let has_rook = position.board.squares_of(position.turn, Role::Rook).has(wing.rook.from);
        // A king that slides may also go to its rook's corner to capture, or to cure.
        let is_entry = setup.castles_onto_rook
            && (position.board.shared() | position.board.sick()).has(step.to);
        (has_rook && !is_entry && position.mover(step)?.role == Role::King).then_some(wing)
    }

    fn written_to(self, setup: &Setup) -> Square {
        if setup.castles_onto_rook { self.rook.from } else { self.king.to }
    }

    /// What the two cross or reach, but for their own squares.
    fn way(self) -> BitBoard {
        let way = |Move { from, to, .. }| get_between_rays(from, to) | to.bitboard();
        (way(self.king) | way(self.rook)) - self.king.from.bitboard() - self.rook.from.bitboard()
    }
}

/// The squares from which a king may castle.
fn homes(setup: &Setup, side: Side) -> BitBoard {
    match setup.castles_from_anywhere {
        true => Rank::First.relative_to(side).bitboard(),
        false => Square::E1.relative_to(side).bitboard(),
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

    fn caption(&self, rules: &Ruleset, view: &View, action: Action) -> Option<String> {
        let Wing { king, rook } = Wing::of(&rules.setup, &view.position, action.as_move()?)?;
        rules
            .setup
            .castles_onto_rook
            .then(|| say!("castling-castle-king-rook", to = king.to, other_to = rook.to))
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<String>> {
        let (_, (.., rook_to)) = change.action.as_move().zip(change.movers().nth(1))?;
        let text = if rook_to.file() == File::F { "O-O" } else { "O-O-O" };
        (side == before.turn).then(|| vec![text.into()])
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let text = match setup.castles_from_anywhere {
            true => {
                say!("castling-put-king-one")
            }
            false => {
                say!("castling-king-goes-two")
            }
        };
        Passage::new(say!("castling"), text)
            .and_if(setup.has_check, say!("castling-king-not-castle"))
    }
}

impl Castling {
    fn offer_wings(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let (board, us) = (&position.board, position.turn);
        for from in board.squares_of(us, Role::King) & homes(&rules.setup, us) {
            for wing in Wing::all(&rules.setup, position, us, from) {
                let steps =
                    board.steps(us, Role::King, Move::new(from, wing.written_to(&rules.setup)));
                choices.actions.extend(
                    steps.filter(|&step| is_castling(rules, position, step)).map(Action::Move),
                );
            }
        }
    }

    fn king_at_home(&self, rules: &Ruleset, position: &Position) -> Option<Suspects> {
        let from = position.board.squares_of(position.turn, Role::King)
            & homes(&rules.setup, position.turn);
        (!from.is_empty()).then_some(Suspects::moves(from, BitBoard::EMPTY))
    }

    fn forbid_castling(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step = action.as_move()?;
        let wing @ Wing { king, rook } = Wing::of(&rules.setup, position, step)?;
        let id = position.mover(step)?.id;
        let in_check_on = |square| {
            let mut halfway = Change::new(position, action);
            halfway.move_piece(id, square);
            rules.in_check(&halfway.position, position.turn)
        };
        if !position.castling.has(rook.from) {
            Some(say!("castling-cannot-castle-there"))
        } else if !get_between_rays(king.from, rook.from).is_disjoint(position.board.occupied()) {
            Some(say!("castling-cannot-castle-while-piece"))
        } else if !wing.way().is_disjoint(position.board.occupied()) {
            Some(say!("castling-cannot-castle-while"))
        } else if !wing.way().is_disjoint(position.board.stones) {
            Some(say!("castling-cannot-castle-across-stone"))
        } else if in_check_on(king.from) {
            Some(say!("castling-cannot-castle-out"))
        } else if get_between_rays(king.from, king.to).into_iter().any(in_check_on) {
            Some(say!("castling-cannot-castle-across"))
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
        let (setup, position) = (&rules.setup, &change.position);
        let is_it =
            |wing: &Wing| wing.written_to(setup) == to && position.castling.has(wing.rook.from);
        let wing = Wing::all(setup, position, king.side, from).find(is_it);
        let rook = wing.and_then(|wing| {
            position.board.pieces_at(wing.rook.from).find(|piece| piece.id != king.id)
        });
        if let Some((wing, rook)) = wing.zip(rook) {
            change.redirect(king.id, wing.king.to);
            change.move_piece(rook.id, wing.rook.to);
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
            Effect::Moved { from: square, .. } | Effect::Captured { at: square, .. } => {
                square.bitboard()
            }
            Effect::Became { piece, .. }
                if let Some((square, _)) = change.position.board.find(piece.id) =>
            {
                square.bitboard()
            }
            _ => BitBoard::EMPTY,
        };
        let lost = change.effects().iter().map(lost).fold(BitBoard::EMPTY, |all, more| all | more);
        change.position.castling -= lost;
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
