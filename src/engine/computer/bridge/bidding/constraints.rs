//! The ranges of points and suit lengths that a call shows.

use crate::{
    engine::{
        bridge::{Cards, Rank, Suit},
        game::Named,
    },
    language::Text,
};

/// An inclusive range.
pub type Span = [u8; 2];

pub const MOST_POINTS: u8 = 60;
const ANY_LENGTH: Span = [0, 13];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraints {
    /// High-card points.
    pub points: Span,
    pub lengths: [Span; 4],
    /// One bit for each number of aces that it may hold.
    pub aces: u8,
}

fn shortfall(value: u8, [least, most]: Span) -> f32 {
    least.saturating_sub(value).max(value.saturating_sub(most)).into()
}

impl Constraints {
    pub const NOTHING: Self =
        Self { points: [0, MOST_POINTS], lengths: [ANY_LENGTH; 4], aces: 0b11111 };

    pub fn least(&self, suit: Suit) -> u8 {
        self.lengths[suit as usize][0]
    }

    pub fn most(&self, suit: Suit) -> u8 {
        self.lengths[suit as usize][1]
    }

    /// Zero for a hand that meets the constraints, and more the further it is from them.
    pub fn misfit(&self, hand: Cards) -> f32 {
        let length =
            |suit: Suit| shortfall(hand.of_suit(suit).len() as u8, self.lengths[suit as usize]);
        let has_wrong_aces = self.aces >> hand.distinct().of_rank(Rank::ACE).len() & 1 == 0;
        1.5 * shortfall(hand.points(), self.points)
            + 3.0 * Suit::ALL.map(length).iter().sum::<f32>()
            + 4.0 * f32::from(has_wrong_aces)
    }

    /// What is known when either set of constraints holds.
    pub fn or(self, other: Self) -> Self {
        self.merged(other, self.aces | other.aces, |a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }

    /// What is known when both hold. Where they cannot, the later is believed.
    pub fn and(self, later: Self) -> Self {
        let aces = Some(self.aces & later.aces).filter(|&aces| aces != 0).unwrap_or(later.aces);
        self.merged(later, aces, |a, b| {
            let (least, most) = (a[0].max(b[0]), a[1].min(b[1]));
            if least <= most { [least, most] } else { b }
        })
    }

    fn merged(self, other: Self, aces: u8, merge: fn(Span, Span) -> Span) -> Self {
        let lengths = std::array::from_fn(|suit| merge(self.lengths[suit], other.lengths[suit]));
        Self { points: merge(self.points, other.points), lengths, aces }
    }

    /// Like "12–21 points, 5 or more spades". Empty if it says nothing of either.
    pub fn wording(&self) -> Text {
        let points = match self.points {
            [0, MOST_POINTS] => None,
            [0, most] => Some(say!("shows-points-at-most", most)),
            [least, MOST_POINTS] => Some(say!("shows-points-at-least", least)),
            [least, most] => Some(say!("shows-points-range", least, most)),
        };
        let length = |suit: Suit| match self.lengths[suit as usize] {
            [least @ 3..=13, _] => Some(say!("shows-length-at-least", least, suit = suit.name())),
            [_, most @ 0..4] => Some(say!("shows-length-at-most", most, suit = suit.name())),
            _ => None,
        };
        Text::join(", ", points.into_iter().chain(Suit::FROM_SPADES.into_iter().filter_map(length)))
    }
}
