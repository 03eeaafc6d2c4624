//! Position hashes, for repetition and the transposition table.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;

use super::{BitBoard, PieceId, Position, Role, Ruleset, Side};

impl Ruleset {
    /// As [`crate::engine::game::Game::key`], for a position whose actions have not been listed.
    pub fn position_hash(&self, position: &Position) -> u64 {
        self.hash(position, position.en_passant)
    }

    pub(super) fn hash(&self, position: &Position, en_passant: BitBoard) -> u64 {
        let Position { board, turn, asks_opponent, has_moved, castling, racked, .. } = position;
        let mut hasher = FixedState::default().build_hasher();
        board.hash_without_identities(&mut hasher);
        let flags = *turn as u8 | u8::from(*asks_opponent) << 1 | u8::from(*has_moved) << 2;
        // An en passant square is never a castling rook's, so the two can share a bitboard.
        (flags, *castling ^ en_passant).hash(&mut hasher);
        if self.setup.has_pockets {
            self.hash_pockets(position, &mut hasher);
        } else {
            racked.hash(&mut hasher);
        }
        if !self.setup.cells.is_empty() {
            position.memory.hash(&mut hasher);
        }
        if !position.plans.is_empty() {
            position.plans.hash(&mut hasher);
        }
        if self.setup.has_chance() {
            position.roll.hash(&mut hasher);
            board.pieces().for_each(|(_, piece)| piece.identity.hash(&mut hasher));
        }
        if self.setup.has_cards() {
            position.cards.hash(&mut hasher);
        }
        hasher.finish()
    }

    /// One knight in a pocket is like another, but a promoted one on the board is not.
    fn hash_pockets(&self, position: &Position, hasher: &mut impl Hasher) {
        for side in Side::ALL {
            let homes = self.rack_homes(position, side);
            Role::ALL.map(|role| (homes & self.roster.role(role)).len() as u8).hash(hasher);
        }
        let homes = self.roster.role(Role::Pawn).into_iter();
        let pawns = homes.filter_map(|home| position.board.find(PieceId(home)));
        let promoted =
            pawns.filter(|(_, piece)| piece.role != Role::Pawn).map(|(square, _)| square);
        promoted.collect::<BitBoard>().hash(hasher);
    }
}
