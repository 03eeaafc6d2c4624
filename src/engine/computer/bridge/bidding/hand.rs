//! What a bidder counts in a hand.

use crate::engine::bridge::{Card, Cards, Rank, Suit};

/// A way to count points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    HighCards,
    /// One more for each card past eight in the two longest suits, so twelve is the rule of twenty.
    Length,
    /// With a trump fit: that, or if it is more, two for a singleton and three for a void.
    Support,
}

/// Particular cards, of which a call may show a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honours {
    Aces,
    Kings,
    /// The aces and the king of trumps. The queen counts as [`WITH_QUEEN`].
    KeyCards(Suit),
    /// Among so many of a suit's highest.
    Top(u8, Suit),
    /// The king and queen, which are worth little opposite a singleton.
    Wasted(Suit),
}

pub const WITH_QUEEN: u8 = 6;

#[derive(Clone, Copy)]
pub struct Hand {
    /// Twins count once.
    cards: Cards,
    points: [u8; 3],
    pub lengths: [u8; 4],
    pub is_balanced: bool,
}

impl Hand {
    pub fn new(cards: Cards) -> Self {
        let lengths = Suit::ALL.map(|suit| cards.of_suit(suit).len() as u8);
        let mut sorted = lengths;
        sorted.sort_unstable();
        let for_length = (sorted[2] + sorted[3]).saturating_sub(8);
        let for_shortness = [3, 2, 0, 0][usize::from(sorted[0].min(3))];
        let high_cards = cards.points();
        Self {
            cards: cards.distinct(),
            points: [0, for_length, for_length.max(for_shortness)].map(|more| high_cards + more),
            lengths,
            is_balanced: sorted[0] >= 2 && sorted[1] >= 3,
        }
    }

    pub fn points(&self, count: Count) -> u8 {
        self.points[count as usize]
    }

    /// Whether it has an honour with enough cards beside it to win a round of the suit.
    pub fn stops(&self, suit: Suit) -> bool {
        let is_guarded = |rank: u8| rank + self.lengths[suit as usize] > Rank::ACE.0;
        (Rank::JACK.0..=Rank::ACE.0).any(|rank| is_guarded(rank) && self.has(suit, Rank(rank)) > 0)
    }

    pub fn number_of(&self, honours: Honours) -> u8 {
        let of_rank = |rank| self.cards.of_rank(rank).len() as u8;
        match honours {
            Honours::Aces => of_rank(Rank::ACE),
            Honours::Kings => of_rank(Rank::KING),
            Honours::KeyCards(trump) => {
                of_rank(Rank::ACE)
                    + self.has(trump, Rank::KING)
                    + WITH_QUEEN * self.has(trump, Rank::QUEEN)
            }
            Honours::Top(ranks, suit) => {
                (0..ranks).map(|below| self.has(suit, Rank(Rank::ACE.0 - below))).sum()
            }
            Honours::Wasted(suit) => self.has(suit, Rank::KING) + self.has(suit, Rank::QUEEN),
        }
    }

    fn has(&self, suit: Suit, rank: Rank) -> u8 {
        self.cards.count(Card::new(suit, rank))
    }
}
