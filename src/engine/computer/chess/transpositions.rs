//! The transposition table, which threads share without locks.

use std::{
    hash::BuildHasher,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use foldhash::fast::FixedState;

use crate::engine::chess::{Action, Move, Role, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub score: i16,
    /// `None` if it was not computed.
    pub static_eval: Option<i16>,
    /// Up to 63.
    pub depth: u8,
    pub bound: Bound,
    pub best: ActionCode,
}

/// An action in 24 bits. A plain move can be read back, and any other only be recognised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActionCode(u32);

impl ActionCode {
    pub const NONE: Self = Self(0);
    const OTHER: u32 = 1 << 23;

    #[inline]
    pub fn of(action: Action) -> Self {
        let Action::Move(Move { from, to, promotion, spends_token, nth }) = action else {
            return Self((FixedState::default().hash_one(action) >> 41) as u32 | Self::OTHER);
        };
        let promotion = promotion.map_or(7, |role| role as u32);
        let squares = from as u32 | (to as u32) << 6;
        Self(squares | promotion << 12 | u32::from(spends_token) << 15 | u32::from(nth) << 16)
    }

    pub fn as_move(self) -> Option<Action> {
        let field = |shift: u32, mask: u32| (self.0 >> shift & mask) as usize;
        (1..Self::OTHER).contains(&self.0).then(|| {
            Action::Move(Move {
                from: Square::index(field(0, 63)),
                to: Square::index(field(6, 63)),
                promotion: Role::try_index(field(12, 7)),
                spends_token: field(15, 1) == 1,
                nth: field(16, 127) as u8,
            })
        })
    }
}

/// The key is stored XORed with the entry, so a torn write matches no key.
type Slot = [AtomicU64; 2];

/// Each key has a slot for a deep search and one for a shallow, so that the many shallow ones do not
/// push out the few that were costly.
pub struct TranspositionTable(Vec<[Slot; 2]>);

impl TranspositionTable {
    /// `size` is a power of two.
    pub fn new(size: usize) -> Self {
        Self((0..size.div_ceil(2)).map(|_| Default::default()).collect())
    }

    pub fn clear(&mut self) {
        self.0.fill_with(Default::default);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let bits = self.slots(key).iter().find_map(|[check, entry]| {
            let bits = entry.load(Relaxed);
            (check.load(Relaxed) ^ bits == key).then_some(bits)
        })?;
        Some(Entry {
            score: bits as i16,
            static_eval: Some((bits >> 16) as i16).filter(|&static_eval| static_eval != i16::MIN),
            depth: (bits >> 32) as u8 & 63,
            bound: *[Bound::Exact, Bound::Lower, Bound::Upper].get((bits >> 38) as usize & 3)?,
            best: ActionCode((bits >> 40) as u32),
        })
    }

    #[inline]
    pub fn put(&self, key: u64, Entry { score, static_eval, depth, bound, best }: Entry) {
        let bits = u64::from(score as u16)
            | u64::from(static_eval.unwrap_or(i16::MIN) as u16) << 16
            | u64::from(depth.min(63)) << 32
            | (bound as u64) << 38
            | u64::from(best.0) << 40;
        let [check, entry] = &self.slots(key)[usize::from(depth < 2)];
        check.store(key ^ bits, Relaxed);
        entry.store(bits, Relaxed);
    }

    fn slots(&self, key: u64) -> &[Slot; 2] {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_found_whole_and_only_by_its_key() {
        let (table, best) = (TranspositionTable::new(16), ActionCode::of(Action::Pass));
        let entry =
            Entry { score: -321, static_eval: Some(-5), depth: 7, bound: Bound::Upper, best };
        table.put(0x1234_5678, entry);
        table.put(0x5234_5678, Entry { depth: 0, ..entry });
        assert_eq!([table.get(0x1234_5678), table.get(0x9234_5678)], [Some(entry), None]);
    }

    #[test]
    fn only_a_plain_move_is_read_back() {
        for (text, is_plain) in [("a1h8", true), ("b7a8n", true), ("d4xf6", false), ("pass", false)]
        {
            let action = text.parse().unwrap();
            assert_eq!(ActionCode::of(action).as_move(), Some(action).filter(|_| is_plain));
        }
    }
}
