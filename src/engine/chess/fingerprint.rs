//! What tells one position from another, for repetitions and for search.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;

use super::{Position, Ruleset, Square};

impl Ruleset {
    /// As [`crate::engine::game::Game::key`], for a position whose actions have not been listed.
    pub fn fingerprint(&self, position: &Position) -> u64 {
        self.hash(position, position.en_passant)
    }

    pub(super) fn hash(&self, position: &Position, en_passant: Option<Square>) -> u64 {
        let Position { board, turn, asks_opponent, has_moved, castling, racked, .. } = position;
        let mut hasher = FixedState::default().build_hasher();
        board.hash_plainly(&mut hasher);
        let flags = [
            *turn as u8,
            (*asks_opponent).into(),
            (*has_moved).into(),
            en_passant.map_or(64, |at| at as u8),
        ];
        (u32::from_le_bytes(flags), castling, racked).hash(&mut hasher);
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
}
