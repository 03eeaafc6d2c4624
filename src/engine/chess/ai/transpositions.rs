//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
    /// The best action's place in the position's list.
    pub best: u16,
}

/// A slot holds its entry, and its key mixed with its entry, so a torn write matches no key.
pub struct TranspositionTable(Vec<[AtomicU64; 2]>);

impl TranspositionTable {
    /// `size` is a power of two.
    pub fn new(size: usize) -> Self {
        Self((0..size).map(|_| Default::default()).collect())
    }

    pub fn clear(&mut self) {
        self.0.fill_with(Default::default);
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let [check, bits] = self.slot(key).each_ref().map(|word| word.load(Relaxed));
        let [score_low, score_high, depth, bound, best_low, best_high, ..] = bits.to_le_bytes();
        let bound = *[Bound::Exact, Bound::AtLeast, Bound::AtMost].get(usize::from(bound))?;
        let (score, best) = (
            i16::from_le_bytes([score_low, score_high]),
            u16::from_le_bytes([best_low, best_high]),
        );
        (check ^ bits == key).then_some(Entry { score, depth, bound, best })
    }

    pub fn put(&self, key: u64, Entry { score, depth, bound, best }: Entry) {
        let ([score_low, score_high], [best_low, best_high]) =
            (score.to_le_bytes(), best.to_le_bytes());
        let bits = u64::from_le_bytes([
            score_low,
            score_high,
            depth,
            bound as u8,
            best_low,
            best_high,
            0,
            0,
        ]);
        let [check, entry] = self.slot(key);
        check.store(key ^ bits, Relaxed);
        entry.store(bits, Relaxed);
    }

    fn slot(&self, key: u64) -> &[AtomicU64; 2] {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_found_whole_and_only_by_its_key() {
        let (table, entry) = (
            TranspositionTable::new(16),
            Entry { score: -321, depth: 7, bound: Bound::AtMost, best: 300 },
        );
        table.put(0x1234_5678, entry);
        assert_eq!([table.get(0x1234_5678), table.get(0x9234_5678)], [Some(entry), None]);
    }
}
