use super::{BitBoard, Board, Cards, Move, Piece, Plans, Roll, Side, memory::Memory};

/// All that matters for how a game goes on. It is heap-free, so search copies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// Whose turn it is, also while chance acts for them.
    pub turn: Side,
    /// Whether the turn waits for an answer from the other player.
    pub asks_opponent: bool,
    /// The rooks that may still castle.
    pub castling: BitBoard,
    /// The squares that pawns have just crossed, and on which they may be taken.
    pub en_passant: BitBoard,
    /// The halfmove clock: turns since the last capture or irreversible move.
    pub quiet_turns: u16,
    /// Whether this turn has reset the halfmove clock.
    pub has_progressed: bool,
    /// Whether this turn has seen any move.
    pub has_moved: bool,
    /// FEN's fullmove number.
    pub round: u16,
    pub cards: Cards,
    /// This turn's throw, once it is made.
    pub roll: Option<Roll>,
    /// The pieces that are still to be put on the board, by their squares in the roster.
    pub racked: BitBoard,
    /// Those of them that are in the rack of the side that they did not start on.
    pub changed_sides: BitBoard,
    pub plans: Plans,
    pub memory: Memory,
}

impl Position {
    /// The seat that acts next, unless chance does.
    pub fn actor(&self) -> Side {
        if self.asks_opponent { !self.turn } else { self.turn }
    }

    #[inline]
    pub fn mover(&self, step: Move) -> Option<Piece> {
        self.board.mover(self.turn, step)
    }

    pub fn note_progress(&mut self) {
        (self.quiet_turns, self.has_progressed) = (0, true);
    }
}
