//! One way to use a call.

use super::{Constraints, constraints::MOST_POINTS};
use crate::{
    engine::bridge::{Bid, Call, Card, Cards, Rank, Suit},
    language::Message,
};

/// What a call asks of partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Natural,
    /// Partner must not pass.
    Forcing,
    Invitation,
    /// Partner should pass.
    Final,
    SuitOpening,
    NoTrumpOpening,
    StrongOpening,
    Waiting,
    Takeout,
    Stayman,
    Transfer(Suit),
    /// A bid of the opponents' suit, with support for this one.
    CueRaise(Suit),
    /// An ace, on the way to a slam in this suit.
    Control(Suit),
    Blackwood(Suit),
    Aces(Suit),
}

impl Kind {
    /// Whether the call needs no conventional reply, so that partner may answer freely.
    pub fn is_plain(self) -> bool {
        use Kind::*;
        matches!(self, Natural | Invitation | Final | SuitOpening | NoTrumpOpening | Takeout)
    }
}

/// Short suits add at most this to a hand that has trumps to ruff with.
const MAX_DISTRIBUTION_POINTS: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub call: Call,
    pub kind: Kind,
    pub text: Message,
    /// What the other players can count on.
    pub constraints: Constraints,
    /// With these trumps, short suits count as points.
    ruffs_with: Option<Suit>,
    /// A bit for each suit in which the hand needs a stopper.
    stoppers: u8,
    is_balanced: bool,
    ace: Option<Suit>,
}

impl Meaning {
    pub fn new(call: Call, text: Message) -> Self {
        Self {
            call,
            kind: Kind::Natural,
            text,
            constraints: Constraints::NOTHING,
            ruffs_with: None,
            stoppers: 0,
            is_balanced: false,
            ace: None,
        }
    }

    pub fn bid(bid: Bid, text: Message) -> Self {
        Self::new(Call::Bid(bid), text)
    }

    pub fn pass(text: Message) -> Self {
        Self::new(Call::Pass, text)
    }

    pub fn double(text: Message) -> Self {
        Self::new(Call::Double, text)
    }

    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn points(mut self, least: u8, most: u8) -> Self {
        self.constraints.points = [least, most];
        self
    }

    pub fn at_least(self, points: u8) -> Self {
        self.points(points, MOST_POINTS)
    }

    pub fn length(mut self, suit: Suit, least: u8) -> Self {
        self.constraints.lengths[suit as usize][0] = least;
        self
    }

    pub fn at_most(mut self, suit: Suit, cards: u8) -> Self {
        self.constraints.lengths[suit as usize][1] = cards;
        self
    }

    pub fn balanced(mut self) -> Self {
        (self.constraints.lengths, self.is_balanced) = ([[2, 5]; 4], true);
        self
    }

    pub fn aces(mut self, counts: u8) -> Self {
        self.constraints.aces = counts;
        self
    }

    pub fn with_ace(self, suit: Suit) -> Self {
        Self { ace: Some(suit), ..self }
    }

    pub fn ruffing(self, trump: Suit) -> Self {
        Self { ruffs_with: Some(trump), ..self }
    }

    pub fn stopping(self, suits: impl Iterator<Item = Suit>) -> Self {
        Self { stoppers: suits.fold(0, |stoppers, suit| stoppers | 1 << suit as u8), ..self }
    }

    pub fn fits(&self, hand: Cards) -> bool {
        let length = |suit: Suit| hand.of_suit(suit).len() as u8;
        let shortness = |trump| {
            let others = Suit::ALL.into_iter().filter(|&suit| suit != trump);
            others.map(|suit| 2_u8.saturating_sub(length(suit)) * 2).sum::<u8>()
        };
        let for_shape = self.ruffs_with.map_or(0, shortness).min(MAX_DISTRIBUTION_POINTS);
        let is_safe = |suit: Suit| {
            let stops = |card: Card| card.rank() >= Rank::JACK && card.rank().0 + length(suit) > 14;
            self.stoppers >> suit as u8 & 1 == 0 || hand.of_suit(suit).iter().any(stops)
        };
        let doubletons = || Suit::ALL.into_iter().filter(|&suit| length(suit) == 2).count();
        let [least, most] = self.constraints.points;
        let shape = Constraints { points: Constraints::NOTHING.points, ..self.constraints };
        (least..=most).contains(&(hand.points() + for_shape))
            && shape.misfit(hand) == 0.0
            && Suit::ALL.into_iter().all(is_safe)
            && self.ace.is_none_or(|suit| hand.has(Card::new(suit, Rank::ACE)))
            && (!self.is_balanced || doubletons() < 2)
    }
}
