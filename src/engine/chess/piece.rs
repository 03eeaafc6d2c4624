use serde::Serialize;

use super::{Identity, Role, Side, Square, words::letter};
use crate::engine::game::as_text;

/// Tells one physical piece from every other for a whole game, by its square in the start position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct PieceId(#[serde(serialize_with = "as_text")] pub Square);

impl PieceId {
    pub fn home(self) -> Square {
        self.0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Piece {
    pub id: PieceId,
    pub identity: Identity,
    #[serde(serialize_with = "as_text")]
    pub side: Side,
    #[serde(serialize_with = "as_text")]
    pub role: Role,
    /// The turns that it has left while it is sick, and gives no check. 0 if it is well.
    pub sickness: u8,
    pub is_crowned: bool,
}

impl Piece {
    pub fn new(home: Square, identity: Identity, side: Side, role: Role) -> Self {
        Self { id: PieceId(home), identity, side, role, sickness: 0, is_crowned: false }
    }

    /// As FEN writes it.
    pub fn symbol(self) -> char {
        if self.side == Side::White { letter(self.role) } else { self.role.into() }
    }

    pub fn is_sick(self) -> bool {
        self.sickness > 0
    }
}

/// In pawns, as players count them.
pub fn usual_value(role: Role) -> u32 {
    [1, 3, 3, 5, 9, 0][role as usize]
}
