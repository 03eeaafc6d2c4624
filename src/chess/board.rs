use std::hash::Hash;

use super::{BitBoard, Identity, Named, Role, Side, Square};

/// Tells one physical piece from every other for a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PieceId(pub u8);

impl PieceId {
    /// Its square in the start position.
    pub fn home(self) -> Square {
        Square::index(self.0.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub id: PieceId,
    pub identity: Identity,
    pub side: Side,
    pub role: Role,
}

/// Where the pieces stand. It assumes neither one king nor sixteen pieces a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    sides: [BitBoard; Side::NUM],
    roles: [BitBoard; Role::NUM],
    squares: [Option<Piece>; Square::NUM],
    /// Squares on which a piece may stop, but through which no line runs.
    pub stones: BitBoard,
}

impl Board {
    pub const EMPTY: Self = Self {
        sides: [BitBoard::EMPTY; Side::NUM],
        roles: [BitBoard::EMPTY; Role::NUM],
        squares: [None; Square::NUM],
        stones: BitBoard::EMPTY,
    };

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.squares[square as usize]
    }

    pub fn side(&self, side: Side) -> BitBoard {
        self.sides[side as usize]
    }

    pub fn role(&self, role: Role) -> BitBoard {
        self.roles[role as usize]
    }

    pub fn squares_of(&self, side: Side, role: Role) -> BitBoard {
        self.side(side) & self.role(role)
    }

    pub fn occupied(&self) -> BitBoard {
        self.side(Side::White) | self.side(Side::Black)
    }

    pub fn blockers(&self) -> BitBoard {
        self.occupied() | self.stones
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Sets a piece down in the place of whatever stood there.
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.take(square);
        self.toggle(square, piece);
        self.squares[square as usize] = Some(piece);
    }

    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.squares[square as usize].take()?;
        self.toggle(square, piece);
        Some(piece)
    }

    /// The board as an ordinary set shows it, on which one knight is like another.
    pub fn plain(&self) -> impl Hash {
        (self.sides, self.roles, self.stones)
    }

    /// For the rules that are about *the* king.
    pub fn check_one_king_each(&self, mut sides: impl Iterator<Item = Side>) -> Result<(), String> {
        sides.try_for_each(|side| match self.squares_of(side, Role::King).len() {
            1 => Ok(()),
            0 => Err(format!("{} has no king", side.name())),
            kings => Err(format!("{} has {kings} kings", side.name())),
        })
    }

    fn toggle(&mut self, square: Square, piece: Piece) {
        self.sides[piece.side as usize] ^= square.bitboard();
        self.roles[piece.role as usize] ^= square.bitboard();
    }
}
