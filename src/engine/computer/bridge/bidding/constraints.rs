//! The points, suit lengths and honours that a call shows.

use super::hand::{Count, Hand, Honours};
use crate::{
    engine::{bridge::Suit, game::Named},
    language::Text,
};

/// An inclusive range.
pub type Span = [u8; 2];

pub const MOST_POINTS: u8 = 60;
const ANY_LENGTH: Span = [0, 13];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraints {
    pub points: Span,
    pub count: Count,
    pub lengths: [Span; 4],
    pub is_balanced: bool,
    /// A bit for each suit that the hand stops.
    pub stoppers: u8,
    /// With a bit for each number of them that it may hold.
    pub honours: Option<(Honours, u16)>,
}

/// How far a hand is from some constraints.
#[derive(Clone, Copy, Debug)]
pub struct Misfit {
    pub points: u8,
    pub cards: u8,
    /// Whether it lacks the balance, the stoppers or the honours.
    pub lacks_more: bool,
}

impl Misfit {
    /// Whether it is out by no more than one point or one card.
    pub fn is_slight(self) -> bool {
        self.points + self.cards <= 1 && !self.lacks_more
    }
}

fn shortfall(value: u8, [least, most]: Span) -> u8 {
    least.saturating_sub(value).max(value.saturating_sub(most))
}

impl Constraints {
    pub const NOTHING: Self = Self {
        points: [0, MOST_POINTS],
        count: Count::HighCards,
        lengths: [ANY_LENGTH; 4],
        is_balanced: false,
        stoppers: 0,
        honours: None,
    };

    pub fn least(&self, suit: Suit) -> u8 {
        self.lengths[suit as usize][0]
    }

    pub fn most(&self, suit: Suit) -> u8 {
        self.lengths[suit as usize][1]
    }

    pub fn allow(&self, hand: &Hand) -> bool {
        shortfall(hand.points(self.count), self.points) == 0
            && self.cards_amiss(hand) == 0
            && self.has_the_rest(hand)
    }

    pub fn misfit(&self, hand: &Hand) -> Misfit {
        Misfit {
            points: shortfall(hand.points(self.count), self.points),
            cards: self.cards_amiss(hand),
            lacks_more: !self.has_the_rest(hand),
        }
    }

    fn cards_amiss(&self, hand: &Hand) -> u8 {
        (0..4).map(|suit| shortfall(hand.lengths[suit], self.lengths[suit])).sum()
    }

    fn has_the_rest(&self, hand: &Hand) -> bool {
        let is_safe = |suit: Suit| self.stoppers >> suit as u8 & 1 == 0 || hand.stops(suit);
        (hand.is_balanced || !self.is_balanced)
            && (self.stoppers == 0 || Suit::ALL.into_iter().all(is_safe))
            && self.honours.is_none_or(|(kind, numbers)| numbers >> hand.number_of(kind) & 1 == 1)
    }

    /// Whether one hand could meet both. Its points may be counted anew, and so change a little.
    pub fn agree_with(&self, earlier: &Self) -> bool {
        let meet = |a: Span, b: Span, slack| a[0] <= b[1] + slack && b[0] <= a[1] + slack;
        self.points[0] <= self.points[1]
            && meet(self.points, earlier.points, 2)
            && (0..4).all(|suit| meet(self.lengths[suit], earlier.lengths[suit], 0))
    }

    /// What is known when either holds.
    pub fn or(self, other: Self) -> Self {
        Self {
            count: if self.count == Count::HighCards { other.count } else { self.count },
            is_balanced: self.is_balanced && other.is_balanced,
            stoppers: self.stoppers & other.stoppers,
            honours: self.honours.filter(|_| self.honours == other.honours),
            ..self.merged(other, |a, b| [a[0].min(b[0]), a[1].max(b[1])])
        }
    }

    /// What is known when both hold. Where they cannot, the nearest that the later allows.
    pub fn and(self, later: Self) -> Self {
        Self {
            is_balanced: self.is_balanced || later.is_balanced,
            stoppers: self.stoppers | later.stoppers,
            honours: later.honours,
            ..self.merged(later, |a, b| a.map(|end| end.max(b[0]).min(b[1])))
        }
    }

    fn merged(self, other: Self, merge: impl Fn(Span, Span) -> Span) -> Self {
        let lengths = std::array::from_fn(|suit| merge(self.lengths[suit], other.lengths[suit]));
        Self { points: merge(self.points, other.points), lengths, ..self }
    }

    /// Like "12–21 points, 5 or more spades". Empty if it says nothing of either.
    pub fn wording(&self) -> Text {
        let points = match self.points {
            [0, MOST_POINTS] => None,
            [0, most] => Some(say!("shows-points-at-most", most)),
            [least, MOST_POINTS] => Some(say!("shows-points-at-least", least)),
            [least, most] if least == most => Some(say!("shows-points-exactly", least)),
            [least, most] => Some(say!("shows-points-range", least, most)),
        };
        let points = points.map(|points| match self.count {
            Count::HighCards => points,
            _ => say!("shows-points-with-shape", points),
        });
        let length = |suit: Suit| match self.lengths[suit as usize] {
            [least @ 3..=13, most] if least == most => {
                Some(say!("shows-length-exactly", least, suit = suit.name()))
            }
            [least @ 3..=13, _] => Some(say!("shows-length-at-least", least, suit = suit.name())),
            [_, most @ 0..4] => Some(say!("shows-length-at-most", most, suit = suit.name())),
            _ => None,
        };
        Text::join(", ", points.into_iter().chain(Suit::FROM_SPADES.into_iter().filter_map(length)))
    }
}
