use super::{BitBoard, Board, Cards, Identity, Roll, Side, Square};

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
    /// Whether this turn has already seen one.
    pub has_progressed: bool,
    /// The number of the round, as FEN counts it.
    pub round: u16,
    pub cards: Cards,
    /// This turn's throw, once it is made.
    pub roll: Option<Roll>,
}

impl Position {
    pub fn identity_at(&self, square: Square) -> Option<Identity> {
        self.board.piece_at(square).map(|piece| piece.identity)
    }
}
