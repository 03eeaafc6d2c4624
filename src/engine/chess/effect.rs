use serde::Serialize;

use super::{Face, Piece, Roll, Sign, Square, Word, Zone};
use crate::engine::game::as_text;

/// Something that happened in plain view, or to a card. The table shows these, not actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Effect {
    Moved {
        piece: Piece,
        #[serde(serialize_with = "as_text")]
        from: Square,
        #[serde(serialize_with = "as_text")]
        to: Square,
    },
    /// An intermediate landing of a multiple jump. The piece's `Moved` follows.
    Alighted {
        piece: Piece,
        #[serde(serialize_with = "as_text")]
        at: Square,
    },
    /// A piece leaves the board.
    Captured {
        piece: Piece,
        #[serde(serialize_with = "as_text")]
        at: Square,
    },
    Became {
        piece: Piece,
        into: Piece,
    },
    Placed {
        piece: Piece,
        #[serde(serialize_with = "as_text")]
        at: Square,
    },
    /// A piece goes back to the rack.
    Racked(Piece),
    /// A piece leaves the game before it begins, as a handicap.
    GivenUp(Piece),
    /// A captured piece stays on its square as a stone.
    Petrified {
        piece: Piece,
        #[serde(serialize_with = "as_text")]
        at: Square,
    },
    /// A rule's own event on a square, which its other effects do not show.
    Signal {
        word: Word,
        #[serde(serialize_with = "as_text")]
        at: Square,
        number: u8,
    },
    /// What was secret is drawn on the board, until the players have seen it.
    Revealed(Sign),
    CardMoved {
        face: Face,
        from: Zone,
        to: Zone,
    },
    /// What the others see of a card that goes from the pile to a hand.
    HiddenCardMoved {
        from: Zone,
        to: Zone,
    },
    Reshuffled,
    Rolled(Roll),
    /// What the plain die shows.
    Pips(u8),
}
