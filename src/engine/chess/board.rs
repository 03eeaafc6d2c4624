use std::{
    hash::{Hash, Hasher},
    iter::successors,
};

use super::{BitBoard, Move, Piece, PieceId, Role, Side, Square};

/// Where the pieces stand. It assumes neither one king, nor sixteen a side, nor one to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    by_role: [[BitBoard; Role::NUM]; Side::NUM],
    sides: [BitBoard; Side::NUM],
    shared: BitBoard,
    sick: BitBoard,
    crowned: BitBoard,
    /// Squares on which a piece may stop, but through which no line runs.
    pub stones: BitBoard,
    /// For each square, the head of a linked list of its pieces, newest first.
    last: [Option<PieceId>; Square::NUM],
    /// Indexed by [`PieceId`].
    slots: [Option<Slot>; Square::NUM],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    piece: Piece,
    square: Square,
    /// The piece that came to the square before this one.
    earlier: Option<PieceId>,
}

impl Board {
    pub const EMPTY: Self = Self {
        by_role: [[BitBoard::EMPTY; Role::NUM]; Side::NUM],
        sides: [BitBoard::EMPTY; Side::NUM],
        shared: BitBoard::EMPTY,
        sick: BitBoard::EMPTY,
        crowned: BitBoard::EMPTY,
        stones: BitBoard::EMPTY,
        last: [None; Square::NUM],
        slots: [None; Square::NUM],
    };

    /// The piece that arrived last.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        Some(self.slots[self.last[square as usize]?.index()]?.piece)
    }

    /// The pieces on a square, newest first.
    pub fn pieces_at(&self, square: Square) -> impl Iterator<Item = Piece> + Clone {
        let slot = |id: Option<PieceId>| self.slots[id?.index()].as_ref();
        successors(slot(self.last[square as usize]), move |later| slot(later.earlier))
            .map(|slot| slot.piece)
    }

    pub fn find(&self, id: PieceId) -> Option<(Square, Piece)> {
        self.slots[id.index()].map(|slot| (slot.square, slot.piece))
    }

    /// A side's pieces on a square, each with the [`Move::nth`] that picks it.
    pub fn movers(&self, square: Square, side: Side) -> impl Iterator<Item = (Piece, u8)> {
        let own = self.pieces_at(square).filter(move |piece| piece.side == side);
        let count = own.clone().count() as u8;
        own.zip((0..=count).rev()).map(move |(piece, nth)| (piece, if count > 1 { nth } else { 0 }))
    }

    /// The piece of `side` that makes this move.
    #[inline]
    pub fn mover(&self, side: Side, step: Move) -> Option<Piece> {
        if !self.shared.has(step.from) {
            return self.piece_at(step.from).filter(|piece| piece.side == side);
        }
        self.movers(step.from, side).find(|&(_, nth)| nth == step.nth).map(|(piece, _)| piece)
    }

    /// The move from one square to another, once for each such piece there.
    pub fn steps(&self, side: Side, role: Role, step: Move) -> impl Iterator<Item = Move> {
        let own = self.movers(step.from, side).filter(move |(piece, _)| piece.role == role);
        own.map(move |(_, nth)| Move { nth, ..step })
    }

    pub fn side(&self, side: Side) -> BitBoard {
        self.sides[side as usize]
    }

    pub fn role(&self, role: Role) -> BitBoard {
        self.squares_of(Side::White, role) | self.squares_of(Side::Black, role)
    }

    pub fn squares_of(&self, side: Side, role: Role) -> BitBoard {
        self.by_role[side as usize][role as usize]
    }

    #[inline]
    pub fn kings(&self, side: Side) -> BitBoard {
        self.squares_of(side, Role::King)
    }

    pub fn occupied(&self) -> BitBoard {
        self.side(Side::White) | self.side(Side::Black)
    }

    pub fn blockers(&self) -> BitBoard {
        self.occupied() | self.stones
    }

    /// The squares with more than one piece.
    pub fn shared(&self) -> BitBoard {
        self.shared
    }

    /// The squares with a sick piece.
    pub fn sick(&self) -> BitBoard {
        self.sick
    }

    /// The squares with a crowned piece.
    pub fn crowned(&self) -> BitBoard {
        self.crowned
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_on(self.occupied())
    }

    pub fn pieces_on(&self, squares: BitBoard) -> impl Iterator<Item = (Square, Piece)> {
        squares.into_iter().flat_map(|at| self.pieces_at(at).map(move |piece| (at, piece)))
    }

    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces_on(self.side(side)).filter(move |(_, piece)| piece.side == side)
    }

    /// Adds a piece, without removing any that is on the square.
    #[inline]
    pub fn put(&mut self, square: Square, piece: Piece) {
        let earlier = self.last[square as usize].replace(piece.id);
        self.slots[piece.id.index()] = Some(Slot { piece, square, earlier });
        self.mark(square, piece, earlier.is_some());
    }

    pub fn take(&mut self, id: PieceId) -> Option<(Square, Piece)> {
        let Slot { piece, square, earlier } = self.slots[id.index()].take()?;
        let mut link = &mut self.last[square as usize];
        if *link != Some(id) {
            let later = self.slots.iter_mut().flatten().find(|slot| slot.earlier == Some(id))?;
            link = &mut later.earlier;
        }
        *link = earlier;
        self.unmark(square, piece);
        Some((square, piece))
    }

    /// Changes a piece where it stands, and returns it as it was.
    pub fn alter(&mut self, into: Piece) -> Option<Piece> {
        let slot = self.slots[into.id.index()].as_mut()?;
        let (square, piece) = (slot.square, std::mem::replace(&mut slot.piece, into));
        self.unmark(square, piece);
        Some(piece)
    }

    /// Pieces of one side and kind hash alike.
    #[inline]
    pub fn hash_without_identities(&self, hasher: &mut impl Hasher) {
        // The hasher takes two bitboards in one multiplication.
        let both = |low: BitBoard, high: BitBoard| u128::from(low.0) | u128::from(high.0) << 64;
        for role in 0..Role::NUM {
            hasher.write_u128(both(self.by_role[0][role], self.by_role[1][role]));
        }
        hasher.write_u128(both(self.stones, self.crowned));
        if (self.shared | self.sick).is_empty() {
            return;
        }
        for (square, piece) in self.pieces_on(self.shared | self.sick) {
            (square, piece.side, piece.role, piece.sickness).hash(hasher);
        }
    }

    #[inline]
    fn mark(&mut self, square: Square, piece: Piece, is_shared: bool) {
        let bit = |is_set: bool| BitBoard(u64::from(is_set) << square as u8);
        self.by_role[piece.side as usize][piece.role as usize] |= bit(true);
        self.sides[piece.side as usize] |= bit(true);
        self.shared |= bit(is_shared);
        self.sick |= bit(piece.is_sick());
        self.crowned |= bit(piece.is_crowned);
    }

    /// Clears a piece's bits, and sets those of the pieces on its square again.
    fn unmark(&mut self, square: Square, piece: Piece) {
        self.by_role[piece.side as usize][piece.role as usize] -= square.bitboard();
        self.sides[piece.side as usize] -= square.bitboard();
        self.shared -= square.bitboard();
        self.sick -= square.bitboard();
        self.crowned -= square.bitboard();
        let mut next = self.last[square as usize];
        while let Some(slot) = next.and_then(|id| self.slots[id.index()]) {
            self.mark(square, slot.piece, slot.earlier.is_some());
            next = slot.earlier;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chess::Position;

    #[test]
    fn a_shared_square_keeps_its_order_and_its_bits() {
        let start = "8/8/8/8/8/8/8/NbR5".parse::<Position>().unwrap().board;
        let (mut board, homes) = (start, [Square::A1, Square::B1, Square::C1]);
        for home in homes {
            let (_, piece) = board.take(PieceId(home)).unwrap();
            board.put(Square::E4, piece);
        }
        let movers = board.movers(Square::E4, Side::White).map(|(piece, nth)| (piece.role, nth));
        assert_eq!(movers.collect::<Vec<_>>(), [(Role::Rook, 2), (Role::Knight, 1)]);
        assert!(board.squares_of(Side::White, Role::Bishop).is_empty());
        for home in [Square::B1, Square::A1, Square::C1] {
            let (_, piece) = board.take(PieceId(home)).unwrap();
            board.put(home, piece);
        }
        assert_eq!(board, start);
    }
}
