//! Chess960.

use super::prelude::*;

const START: Word = Word::new("start");
const STARTS: u16 = 960;
/// The number of the start of chess.
const USUAL: u16 = 518;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shuffle {
    #[serde(skip)]
    has_given_start: bool,
    #[serde(skip)]
    is_due: Cell,
    /// The number that was drawn, from 1.
    #[serde(skip)]
    drawn: [Cell; 2],
}

impl Rule for Shuffle {
    fn set_up(&mut self, setup: &mut Setup) {
        (setup.castles_from_anywhere, setup.castles_onto_rook) = (true, true);
        (self.is_due, self.drawn) = (setup.cells.one(), setup.cells.several());
        self.has_given_start = setup.has_given_start;
    }

    fn arrange(&self, start: &mut Position) {
        let has_army = Side::ALL.into_iter().any(|side| has_usual_rank(&start.board, side));
        start.memory[self.is_due] = (has_army && !self.has_given_start).into();
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.chance(Self::offer_starts).after_move(Self::shuffle);
    }
}

impl Combine for Shuffle {
    fn decides(&self) -> &'static [Question] {
        &[Question::SettingOut, Question::FirstRank]
    }

    fn reconciles(&self) -> &'static [[&'static str; 2]] {
        &[["ThirdRank", "Shuffle"]]
    }
}

impl Explain for Shuffle {
    fn prompt(&self, _: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        view.position.memory.is_set(self.is_due).then(|| say!("shuffle-prompt-wait").into())
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let number =
            u16::from_le_bytes(self.drawn.map(|cell| view.position.memory[cell])).checked_sub(1);
        let value = number.map(|number| say!("shuffle-status-number", number));
        Vec::from_iter(value.map(|value| Status::new(say!("shuffle-status-label"), value)))
    }

    fn passage(&self, _: &Setup) -> Passage {
        Passage::new(say!("shuffle-title"), say!("shuffle-rule"))
            .diagram("nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN", "", say!("shuffle-diagram"))
            .ruling(say!("shuffle-ruling-given-start"))
    }
}

/// By Reinhard Scharnagl's numbering.
fn first_rank(number: u16) -> [Role; File::NUM] {
    let (number, mut rank) = (usize::from(number), [None; File::NUM]);
    rank[number % 4 * 2 + 1] = Some(Role::Bishop);
    rank[number / 4 % 4 * 2] = Some(Role::Bishop);
    let mut knights = (0..4).flat_map(|first| (first..4).map(move |second| (first, second)));
    let (first, second) = knights.nth(number / 96).unwrap_or_default();
    use Role::*;
    // Each takes the nth square that is still empty.
    let gaps = [number / 16 % 6, first, second, 0, 0, 0];
    for (role, gap) in [Queen, Knight, Knight, Rook, King, Rook].into_iter().zip(gaps) {
        if let Some(slot) = rank.iter_mut().filter(|slot| slot.is_none()).nth(gap) {
            *slot = Some(role);
        }
    }
    rank.map(|role| role.unwrap_or(Pawn))
}

/// Only such a rank is shuffled, so the Monster's lone king stays at home.
fn has_usual_rank(board: &Board, side: Side) -> bool {
    let mut usual = back_rank(side).into_iter().zip(first_rank(USUAL));
    usual.all(|(square, role)| board.squares_of(side, role).has(square))
}

impl Shuffle {
    fn offer_starts(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if position.memory.is_set(self.is_due) {
            (0..STARTS).for_each(|number| choices.add_chance(Action::Lot(START, number), 1));
        }
    }

    fn shuffle(&self, _: &Ruleset, change: &mut Change) {
        let Action::Lot(START, number) = change.action else { return };
        let before = change.position;
        for side in Side::ALL.into_iter().filter(|&side| has_usual_rank(&before.board, side)) {
            let rank = back_rank(side);
            let mut waiting = Vec::from_iter(before.board.pieces_on(rank));
            let mut rights = BitBoard::EMPTY;
            for (to, role) in rank.into_iter().zip(first_rank(number)) {
                let shade = |square| role == Role::Bishop && BitBoard::DARK_SQUARES.has(square);
                let fits = |&(from, piece): &(Square, Piece)| {
                    piece.role == role && shade(from) == shade(to)
                };
                let Some(index) = waiting.iter().position(fits) else { continue };
                let (from, piece) = waiting.remove(index);
                change.move_piece(piece.id, to);
                rights |= if before.castling.has(from) { to.bitboard() } else { BitBoard::EMPTY };
            }
            change.position.castling = (change.position.castling - rank) | rights;
        }
        let Position { memory, has_moved, .. } = &mut change.position;
        (memory[self.is_due], *has_moved) = (0, false);
        [memory[self.drawn[0]], memory[self.drawn[1]]] = (number + 1).to_le_bytes();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn the_starts_are_all_different_and_numbered_as_everywhere() {
        assert_eq!(BTreeSet::from_iter((0..STARTS).map(first_rank)).len(), 960);
        let rank = |number| String::from_iter(first_rank(number).map(letter));
        assert_eq!([0, USUAL, 959].map(rank), ["BBQNNRKR", "RNBQKBNR", "RKRNNQBB"]);
    }

    #[test]
    fn king_and_rook_may_only_change_places() {
        let table = TestGame::new("chess960").play("start:0 g2g3 g7g6");
        assert_eq!(table.san("g1f1").as_str(), "O-O-O");
        assert!(table.refusal("g1f1").ends_with("where the king or the rook must go."));
        let table = TestGame::from_fen("chess960", "k7/p7/8/8/8/8/8/5KR1 w K").play("f1g1");
        assert_eq!(
            (table.board().as_str(), table.move_list()),
            ("k7/p7/8/8/8/8/8/5RK1", vec!["O-O".into()])
        );
    }

    #[test]
    fn a_rook_that_shields_its_king_cannot_castle_away() {
        let table = TestGame::from_fen("chess960", "k7/8/8/8/8/8/8/qRK5 w Q");
        assert_eq!(table.refusal("c1b1"), "That would put your own king in check.");
    }
}
