//! The transposition table, for partition search. Each result is stored with only the high cards
//! that it depended on, so it also matches every ending that differs in lower ones.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::layout::{Layout, lowest};

/// At 40 bytes each.
const MOST_ENTRIES: usize = 250_000;

struct Entry {
    cards: u64,
    owners: [u64; 2],
    twins: u64,
    /// The least and the most that North and South take.
    bounds: [u8; 2],
}

#[derive(Default)]
pub struct TranspositionTable {
    by_shape: HashMap<(u64, u8), Vec<Entry>, FixedState>,
    entries: usize,
}

fn shape(layout: &Layout) -> (u64, u8) {
    (layout.lengths, layout.lying * 4 + layout.leader as u8)
}

impl Entry {
    #[inline]
    fn fits(&self, layout: &Layout) -> bool {
        let Self { owners: [low, high], twins, cards, .. } = self;
        ((low ^ layout.owners[0]) | (high ^ layout.owners[1]) | (twins ^ layout.twins)) & cards == 0
    }
}

impl TranspositionTable {
    /// Whether North and South reach the target, and the cards that this depends on.
    pub fn probe(&mut self, layout: &Layout, target: u8) -> Option<(bool, u64)> {
        let entries = self.by_shape.get_mut(&shape(layout))?;
        let answers = |entry: &Entry| {
            (entry.bounds[0] >= target || entry.bounds[1] < target) && entry.fits(layout)
        };
        let (found, last) = (entries.iter().rposition(answers)?, entries.len() - 1);
        // Move the hit toward the end, where probing starts, since it is likely to be needed again.
        entries.swap(found, found.midpoint(last + 1));
        let entry = &entries[found.midpoint(last + 1)];
        Some((entry.bounds[0] >= target, entry.cards))
    }

    pub fn store(&mut self, layout: &Layout, target: u8, (reaches, winning_ranks): (bool, u64)) {
        if self.entries == MOST_ENTRIES {
            *self = Self::default();
        }
        let from_winning_rank = |suit: u64| suit & lowest(winning_ranks & suit).wrapping_neg();
        let cards =
            layout.suits.into_iter().map(from_winning_rank).fold(0, |all, cards| all | cards);
        let bounds = if reaches { [target, u8::MAX] } else { [0, target - 1] };
        let entry = Entry { cards, owners: layout.owners, twins: layout.twins, bounds };
        self.by_shape.entry(shape(layout)).or_default().push(entry);
        self.entries += 1;
    }
}
