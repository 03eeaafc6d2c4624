use super::{BitBoard, Board, Cards, Identity, Roll, Side, Square, memory::Memory};

/// All that matters for how a game goes on. It is small and heap-free, so search copies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// Whose turn it is, also while chance acts for them.
    pub turn: Side,
    /// The rooks that may still castle.
    pub castling: BitBoard,
    /// The square that a pawn crossed in the last move.
    pub en_passant: Option<Square>,
    /// Turns since the last capture or pawn move.
    pub quiet_turns: u16,
    /// Whether this turn has seen one.
    pub has_progressed: bool,
    /// Whether this turn has seen any move.
    pub has_moved: bool,
    /// The number of the round, as FEN counts it.
    pub round: u16,
    pub cards: Cards,
    /// This turn's throw, once it is made.
    pub roll: Option<Roll>,
    /// The pieces that are still to be put on the board, by their squares in the roster.
    pub racked: BitBoard,
    pub memory: Memory,
}

impl Position {
    pub fn identity_at(&self, square: Square) -> Option<Identity> {
        self.board.piece_at(square).map(|piece| piece.identity)
    }
}
