use cozy_chess::get_between_rays;

use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Castling {}

/// The squares of one way to castle.
#[derive(Clone, Copy)]
struct CastlingMove {
    king: Move,
    rook: Move,
}

impl CastlingMove {
    fn new(king: Square, rook: Square) -> Self {
        let files = if rook > king { [File::G, File::F] } else { [File::C, File::D] };
        let [king_to, rook_to] = files.map(|file| Square::new(file, king.rank()));
        Self { king: Move::new(king, king_to), rook: Move::new(rook, rook_to) }
    }

    /// The castling moves of a king on `from`. In standard chess they include those whose right is
    /// lost, so that the refusal can say so.
    #[inline]
    fn all(setup: &Setup, position: &Position, from: Square) -> impl Iterator<Item = Self> {
        let rooks = if setup.castles_from_anywhere { position.castling } else { BitBoard::CORNERS };
        let is_home = homes(setup, position.turn).has(from);
        let rooks = if is_home { rooks & from.rank().bitboard() } else { BitBoard::EMPTY };
        rooks.into_iter().map(move |rook| Self::new(from, rook))
    }

    /// The castling that this move stands for, if any.
    fn of(setup: &Setup, position: &Position, step: Move) -> Option<Self> {
        let castle = Self::all(setup, position, step.from)
            .find(|castle| castle.notated_target(setup) == step.to)?;
        let has_rook = position.board.squares_of(position.turn, Role::Rook).has(castle.rook.from);
        // A king that slides may also go to its rook's corner to capture, or to cure.
        let is_entry = setup.castles_onto_rook
            && (position.board.shared() | position.board.sick()).has(step.to);
        (has_rook && !is_entry && position.mover(step)?.role == Role::King).then_some(castle)
    }

    fn notated_target(self, setup: &Setup) -> Square {
        if setup.castles_onto_rook { self.rook.from } else { self.king.to }
    }

    /// The squares that king and rook cross or reach, other than their own.
    fn path(self) -> BitBoard {
        let path = |Move { from, to, .. }| get_between_rays(from, to) | to.bitboard();
        (path(self.king) | path(self.rook)) - self.king.from.bitboard() - self.rook.from.bitboard()
    }
}

/// The squares from which a king may castle.
fn homes(setup: &Setup, side: Side) -> BitBoard {
    match setup.castles_from_anywhere {
        true => back_rank(side),
        false => Square::E1.relative_to(side).bitboard(),
    }
}

pub fn is_castling(rules: &Ruleset, position: &Position, step: Move) -> bool {
    CastlingMove::of(&rules.setup, position, step).is_some()
}

impl Rule for Castling {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.has_castling = true;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_castling).forbid_among(Self::legality_mask, Self::forbid_castling);
        hooks.resolve(Self::move_rook).after_move(Self::update_rights);
    }
}

impl Combine for Castling {}

impl Explain for Castling {
    fn caption(&self, rules: &Ruleset, view: &View, action: Action) -> Option<Text> {
        let CastlingMove { king, rook } =
            CastlingMove::of(&rules.setup, &view.position, action.as_move()?)?;
        let caption = || say!("castling-button", king_square = king.to, rook_square = rook.to);
        rules.setup.castles_onto_rook.then(caption)
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        let (_, (.., rook_to)) = change.action.as_move().zip(change.movers().nth(1))?;
        let text = if rook_to.file() == File::F { "O-O" } else { "O-O-O" };
        (side == before.turn).then(|| vec![text.into()])
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let text = match setup.castles_from_anywhere {
            true => say!("castling-rule-chess960"),
            false => say!("castling-rule"),
        };
        Passage::new(say!("castling-title"), text)
            .and_if(setup.has_check, say!("castling-rule-check"))
    }
}

impl Castling {
    fn offer_castling(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let (board, us, setup) = (&position.board, position.turn, &rules.setup);
        for from in board.kings(us) & homes(setup, us) {
            for castle in CastlingMove::all(setup, position, from) {
                let steps =
                    board.steps(us, Role::King, Move::new(from, castle.notated_target(setup)));
                let castles = steps.filter(|&step| is_castling(rules, position, step));
                choices.actions.extend(castles.map(Action::Move));
            }
        }
    }

    fn legality_mask(&self, rules: &Ruleset, position: &Position) -> Option<LegalityMask> {
        let from = position.board.kings(position.turn) & homes(&rules.setup, position.turn);
        (!from.is_empty()).then_some(LegalityMask::moves(from, BitBoard::EMPTY))
    }

    fn forbid_castling(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step = action.as_move()?;
        let castle @ CastlingMove { king, rook } = CastlingMove::of(&rules.setup, position, step)?;
        let id = position.mover(step)?.id;
        let in_check_on = |square| {
            let mut halfway = Change::new(position, action);
            halfway.move_piece(id, square);
            rules.in_check(&halfway.position, position.turn)
        };
        if !position.castling.has(rook.from) {
            Some(say!("castling-refusal-moved"))
        } else if !get_between_rays(king.from, rook.from).is_disjoint(position.board.occupied()) {
            Some(say!("castling-refusal-piece-between"))
        } else if !castle.path().is_disjoint(position.board.occupied()) {
            Some(say!("castling-refusal-square-taken"))
        } else if !castle.path().is_disjoint(position.board.stones) {
            Some(say!("castling-refusal-stone"))
        } else if in_check_on(king.from) {
            Some(say!("castling-refusal-in-check"))
        } else if get_between_rays(king.from, king.to).into_iter().any(in_check_on) {
            Some(say!("castling-refusal-through-check"))
        } else {
            None
        }
    }

    fn move_rook(&self, rules: &Ruleset, change: &mut Change) {
        let Some((king, from, to)) = change.action.as_move().and(change.mover()) else { return };
        if king.role != Role::King {
            return;
        }
        let (setup, position) = (&rules.setup, &change.position);
        let is_it = |castle: &CastlingMove| {
            castle.notated_target(setup) == to && position.castling.has(castle.rook.from)
        };
        let Some(castle) = CastlingMove::all(setup, position, from).find(is_it) else { return };
        let rook = position.board.pieces_at(castle.rook.from).find(|piece| piece.id != king.id);
        if let Some(rook) = rook {
            change.redirect(king.id, castle.king.to);
            change.move_piece(rook.id, castle.rook.to);
        }
    }

    fn update_rights(&self, _: &Ruleset, change: &mut Change) {
        if change.position.castling.is_empty() {
            return;
        }
        let board = &change.position.board;
        let lost = |effect: &Effect| match *effect {
            Effect::Moved { piece, .. } if piece.role == Role::King => back_rank(piece.side),
            Effect::Moved { from: square, .. } | Effect::Captured { at: square, .. } => {
                square.bitboard()
            }
            Effect::Became { piece, .. } if let Some((at, _)) = board.find(piece.id) => {
                at.bitboard()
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
