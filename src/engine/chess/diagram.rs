//! The diagrams of the rule book, as chess has them.

use itertools::Itertools;

use super::{BitBoard, Board, Move, MovePattern, Position, Role, Side, Square, words::letter};
use crate::{
    engine::game::{Diagram, Passage},
    language::Text,
};

impl Diagram {
    pub fn board(&self) -> (Board, Vec<Move>) {
        const CHECKED: &str = "the tests open every rule book";
        let arrows = self.actions.split_whitespace().map(|step| step.parse().expect(CHECKED));
        (self.position.parse::<Position>().expect(CHECKED).board, arrows.collect())
    }
}

impl MovePattern {
    /// The move targets and the capture targets from `from` on an empty board.
    pub fn empty_board_targets(&self, from: Square) -> [BitBoard; 2] {
        [&self.quiet, &self.capture].map(|reach| reach.from(from, BitBoard::EMPTY))
    }

    /// One move to the far end of each sliding ray.
    pub fn slides(&self, from: Square) -> Vec<Move> {
        let ends = [&self.quiet, &self.capture].map(|reach| {
            let open = reach.from(from, BitBoard::EMPTY);
            let is_last = move |to: &Square| reach.from(from, to.bitboard()) == open;
            let distant = open - reach.from(from, BitBoard::FULL);
            distant.into_iter().filter(is_last).collect::<BitBoard>()
        });
        (ends[0] | ends[1]).into_iter().map(|to| Move::new(from, to)).collect()
    }

    /// For White's piece of this kind.
    pub(super) fn passage(&self, role: Role, piece: Text) -> Passage {
        let heading = say!("chess-altered-move-title", piece);
        let diagram = Diagram {
            position: format!("8/8/8/8/3{}4/8/8/8 {}", letter(role), Side::White),
            actions: self.slides(Square::D4).iter().join(" "),
            caption: say!("chess-altered-move-diagram"),
            reach: self.empty_board_targets(Square::D4).map(|squares| squares.0),
        };
        let text = say!("chess-altered-move-rule");
        Passage { diagram: Some(diagram), ..Passage::new(heading, text) }
    }
}
