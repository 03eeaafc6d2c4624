use super::{Face, Piece, Roll, Sign, Square, Zone};

/// Something that happened in plain view, or to a card. The table shows these, not actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Moved {
        piece: Piece,
        from: Square,
        to: Square,
    },
    /// A piece touches down on its way. Its `Moved` follows.
    Alighted {
        piece: Piece,
        at: Square,
    },
    /// A piece leaves the board.
    Captured {
        piece: Piece,
        at: Square,
    },
    Became {
        piece: Piece,
        into: Piece,
    },
    Placed {
        piece: Piece,
        at: Square,
    },
    /// A piece goes back to the rack.
    Racked(Piece),
    /// A captured piece stays on its square as a stone.
    Petrified {
        piece: Piece,
        at: Square,
    },
    /// What was secret is drawn on the board, until the players have seen it.
    Revealed(Sign),
    CardMoved {
        face: Face,
        from: Zone,
        to: Zone,
    },
    Reshuffled,
    Rolled(Roll),
    /// What the plain die shows.
    Pips(u8),
}
