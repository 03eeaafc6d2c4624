//! The transposition table, for partition search. Each result is stored with only the high cards
//! that it depended on, so it also matches every ending that differs in lower ones.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::layout::{Layout, lowest};

/// At 32 bytes each.
const MOST_ENTRIES: usize = 600_000;
/// How many results of one shape are kept, which doubles with every two tricks of the ending.
const SHORTEST_LIST: usize = 16;
/// The highest byte of a set of cards is free, since there are at most 52.
const TARGET_SHIFT: u32 = 56;

#[derive(Clone, Copy)]
struct Entry {
    /// With the target above them.
    cards: u64,
    owners: [u64; 2],
    twins: u64,
}

/// The endings with the same suit lengths and leader.
#[derive(Default)]
struct Bucket {
    /// Those in which North and South fail, and those in which they succeed. The last is the one
    /// that was used most lately.
    entries: [Vec<Entry>; 2],
    best_lead: Lead,
}

/// A suit, and a place from its top, counted from 1.
pub type Lead = (u8, u8);

pub enum Probe {
    /// Whether North and South reach the target, and the cards that this depends on.
    Hit(bool, u64),
    /// With where to store the result, and the lead that last did well in an ending of this shape.
    Miss(Slot, Lead),
}

pub struct Slot {
    bucket: usize,
    generation: u32,
}

#[derive(Default)]
pub struct TranspositionTable {
    by_shape: HashMap<(u64, u8), u32, FixedState>,
    buckets: Vec<Bucket>,
    /// How often it has been thinned out.
    generation: u32,
    /// With each bucket counted as the four entries whose room it takes.
    size: usize,
}

impl Entry {
    #[inline]
    fn fits(&self, layout: &Layout) -> bool {
        let Self { owners: [low, high], twins, cards } = self;
        ((low ^ layout.owners[0]) | (high ^ layout.owners[1]) | (twins ^ layout.twins)) & cards == 0
    }

    /// Whether its result holds for this target too.
    #[inline]
    fn settles(&self, target: u8, reaches: bool) -> bool {
        let own = (self.cards >> TARGET_SHIFT) as u8;
        if reaches { own >= target } else { own <= target }
    }

    fn cards(&self) -> u64 {
        self.cards & ((1 << TARGET_SHIFT) - 1)
    }
}

impl TranspositionTable {
    pub fn probe(&mut self, layout: &Layout, target: u8) -> Probe {
        if self.size > MOST_ENTRIES {
            self.thin_out();
        }
        let shape = (layout.lengths, layout.lying * 4 + layout.leader as u8);
        let index = *self.by_shape.entry(shape).or_insert_with(|| {
            self.buckets.push(Bucket::default());
            self.size += 4;
            self.buckets.len() as u32 - 1
        }) as usize;
        let bucket = &mut self.buckets[index];
        for (entries, reaches) in bucket.entries.iter_mut().zip([false, true]) {
            let answers = |entry: &Entry| entry.fits(layout) && entry.settles(target, reaches);
            if let Some(found) = entries.iter().rposition(answers) {
                let (cards, nearer) = (entries[found].cards(), found.midpoint(entries.len()));
                entries.swap(found, nearer);
                return Probe::Hit(reaches, cards);
            }
        }
        Probe::Miss(Slot { bucket: index, generation: self.generation }, bucket.best_lead)
    }

    pub fn store(
        &mut self,
        slot: Slot,
        layout: &Layout,
        target: u8,
        (reaches, winning_ranks): (bool, u64),
        lead: Option<Lead>,
    ) {
        if slot.generation != self.generation {
            return;
        }
        let from_winning_rank = |suit: u64| suit & lowest(winning_ranks & suit).wrapping_neg();
        let cards = layout.suits.into_iter().fold(0, |all, suit| all | from_winning_rank(suit));
        let bucket = &mut self.buckets[slot.bucket];
        bucket.best_lead = lead.unwrap_or(bucket.best_lead);
        let entries = &mut bucket.entries[usize::from(reaches)];
        // A long list costs more to scan than its stalest half saves.
        let most = SHORTEST_LIST << (layout.tricks / 2);
        if entries.len() >= most {
            self.size -= entries.drain(..most / 2).len();
        }
        let cards = cards | u64::from(target) << TARGET_SHIFT;
        entries.push(Entry { cards, owners: layout.owners, twins: layout.twins });
        self.size += 1;
    }

    /// Keeps the longest endings, which took the most work, in a third of the room.
    fn thin_out(&mut self) {
        let cards_left = |lengths: u64| (0..16).map(|at| lengths >> (4 * at) & 15).sum::<u64>();
        let mut shapes = Vec::from_iter(self.by_shape.drain());
        shapes.sort_by_cached_key(|&((lengths, _), index)| (u64::MAX - cards_left(lengths), index));
        let mut old = std::mem::take(&mut self.buckets);
        (self.size, self.generation) = (0, self.generation + 1);
        for (shape, index) in shapes {
            let bucket = std::mem::take(&mut old[index as usize]);
            self.size += 4 + bucket.entries.iter().map(Vec::len).sum::<usize>();
            self.by_shape.insert(shape, self.buckets.len() as u32);
            self.buckets.push(bucket);
            if self.size > MOST_ENTRIES / 3 {
                break;
            }
        }
    }
}
