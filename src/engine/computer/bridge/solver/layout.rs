//! The cards that are left, as bits in order of suit and rank with no gaps between them. Two
//! endings that differ only in cards that are gone thus look the same.

use crate::engine::bridge::{Card, Deal, Direction, Hands};

/// One card of a trick.
#[derive(Clone, Copy, Default)]
pub struct Played {
    pub bit: u64,
    pub suit: usize,
}

/// As a trick begins. Seats are numbered clockwise.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The two binary digits of each card's seat.
    pub owners: [u64; 2],
    /// The cards whose twin is the next one down.
    pub twins: u64,
    pub suits: [u64; 4],
    /// Four bits for each seat's length in each suit.
    pub lengths: u64,
    /// Four stands for none.
    pub trump: usize,
    pub leader: usize,
    pub tricks: u8,
    /// Tied tricks that go with the next one.
    pub lying: u8,
}

/// A trick in progress.
#[derive(Clone, Copy)]
pub struct Trick {
    pub cards: [Played; 4],
    pub count: usize,
}

impl Trick {
    pub const EMPTY: Self = Self { cards: [Played { bit: 0, suit: 0 }; 4], count: 0 };

    pub fn with(mut self, card: Played) -> Self {
        self.cards[self.count] = card;
        self.count += 1;
        self
    }
}

/// A deal with all cards open, somewhere in its play.
pub struct Problem {
    pub layout: Layout,
    pub trick: Trick,
    /// What each bit stands for.
    cards: Vec<(Card, Direction)>,
}

impl Problem {
    pub fn new(deal: &Deal, mut hands: Hands) -> Self {
        deal.trick().iter().for_each(|&(seat, card)| hands[seat].add_card(card));
        let held = |seat| hands[seat].iter().map(move |card| (card, seat));
        let mut cards: Vec<_> = Direction::ALL.into_iter().flat_map(held).collect();
        cards.sort();
        let mut layout = Layout {
            trump: deal.trump().map_or(4, |suit| suit as usize),
            leader: deal.trick().first().map_or(deal.turn, |&(seat, _)| seat) as usize,
            tricks: (cards.len() / 4) as u8,
            lying: deal.tricks_lying() as u8,
            ..Layout::default()
        };
        for (index, &(card, seat)) in cards.iter().enumerate() {
            let (seat, suit) = (seat as usize, card.suit() as usize);
            layout.owners[0] |= (seat as u64 & 1) << index;
            layout.owners[1] |= (seat as u64 >> 1) << index;
            layout.twins |= u64::from(index > 0 && cards[index - 1].0 == card) << index;
            layout.suits[suit] |= 1 << index;
            layout.lengths += 1 << (16 * seat + 4 * suit);
        }
        let mut problem = Self { layout, trick: Trick::EMPTY, cards };
        for &(seat, card) in deal.trick() {
            problem.trick = problem.trick.with(problem.find(seat, card));
        }
        problem
    }

    pub fn turn(&self) -> usize {
        (self.layout.leader + self.trick.count) % 4
    }

    pub fn find(&self, seat: Direction, card: Card) -> Played {
        let index = self.cards.partition_point(|&other| other < (card, seat));
        Played { bit: 1 << index, suit: card.suit() as usize }
    }
}

pub fn lowest(cards: u64) -> u64 {
    cards & cards.wrapping_neg()
}

pub fn highest(cards: u64) -> u64 {
    cards.checked_ilog2().map_or(0, |index| 1 << index)
}

/// The bits above a single one.
pub fn above(bit: u64) -> u64 {
    !(bit | bit.wrapping_sub(1))
}

/// The result of a complete trick.
pub struct TrickResult {
    /// Nobody, if twins tied.
    pub taker: Option<usize>,
    /// The winning card, if its rank decided.
    pub winning_ranks: u64,
    pub gone: u64,
}

impl Layout {
    #[inline]
    pub fn hand(&self, seat: usize) -> u64 {
        let digit = |plane: usize| {
            if seat >> plane & 1 == 1 { self.owners[plane] } else { !self.owners[plane] }
        };
        digit(0) & digit(1) & ((1 << (4 * self.tricks)) - 1)
    }

    #[inline]
    pub fn length(&self, seat: usize, suit: usize) -> u8 {
        (self.lengths >> (16 * (seat % 4) + 4 * suit)) as u8 & 15
    }

    /// The tricks that are yet to be taken, with those that were tied.
    #[inline]
    pub fn at_stake(&self) -> u8 {
        self.tricks + self.lying
    }

    #[inline]
    pub fn trumps(&self) -> u64 {
        self.suits.get(self.trump).copied().unwrap_or(0)
    }

    #[inline]
    pub fn owner(&self, bit: u64) -> usize {
        usize::from(self.owners[0] & bit != 0) + 2 * usize::from(self.owners[1] & bit != 0)
    }

    /// The cards of a hand that are equivalent to the next higher one.
    #[inline]
    pub fn equivalents(&self, hand: u64) -> u64 {
        let tops = self.suits.iter().fold(0, |tops, &suit| tops | (suit & !(suit >> 1)));
        hand & hand >> 1 & !tops & !self.twins & !(self.twins >> 2)
    }

    /// Whether a card ties depends on who has its twin.
    #[inline]
    pub fn with_twins(&self, cards: u64) -> u64 {
        cards | (cards & self.twins) >> 1
    }

    pub fn judge(&self, trick: &Trick) -> TrickResult {
        let gone = trick.cards.iter().fold(0, |gone, card| gone | card.bit);
        let trumps = gone & self.trumps();
        let rivals = if trumps != 0 { trumps } else { gone & self.suits[trick.cards[0].suit] };
        let best = highest(rivals);
        let twin = (best & self.twins) >> 1 & rivals;
        if twin == 0 {
            let winning_ranks = if rivals == best { 0 } else { best };
            return TrickResult { taker: Some(self.owner(best)), winning_ranks, gone };
        }
        // Twins tie, except in the last trick, where the first of them wins.
        let first = trick.cards.iter().find(|card| card.bit & (best | twin) != 0);
        let taker = first.filter(|_| self.tricks == 1).map(|card| self.owner(card.bit));
        TrickResult { taker, winning_ranks: twin, gone }
    }

    pub fn after(&self, trick: &Trick, outcome: &TrickResult) -> Self {
        let mut next = Self {
            twins: self.twins & !(outcome.gone << 1),
            leader: outcome.taker.unwrap_or(self.leader),
            tricks: self.tricks - 1,
            lying: if outcome.taker.is_some() { 0 } else { self.lying + 1 },
            ..*self
        };
        for (place, card) in trick.cards.iter().enumerate() {
            next.lengths -= 1 << (16 * ((self.leader + place) % 4) + 4 * card.suit);
        }
        let mut gone = outcome.gone;
        while gone != 0 {
            let below = highest(gone) - 1;
            let close_up = |bits: u64| (bits & below) | (bits >> 1 & !below);
            (next.owners, next.twins) = (next.owners.map(close_up), close_up(next.twins));
            next.suits = next.suits.map(close_up);
            gone &= below;
        }
        next
    }
}

/// Moves bits of the next trick's layout back to where they were before `gone` went.
pub fn restore_gaps(mut bits: u64, mut gone: u64) -> u64 {
    while gone != 0 {
        let below = lowest(gone) - 1;
        bits = (bits & below) | (bits & !below) << 1;
        gone &= gone - 1;
    }
    bits
}
