//! One way to use a call.

use super::{Promise, promise::MOST_POINTS};
use crate::engine::bridge::{Bid, Call, Card, Cards, Rank, Suit};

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
    /// Whether the call says just what it seems to, and partner may answer as they see fit.
    pub fn is_plain(self) -> bool {
        matches!(
            self,
            Self::Natural
                | Self::Invitation
                | Self::Final
                | Self::SuitOpening
                | Self::NoTrumpOpening
                | Self::Takeout
        )
    }
}

/// Short suits add at most this to a hand that has trumps to ruff with.
const SHAPE: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub call: Call,
    pub kind: Kind,
    pub text: &'static str,
    wants: Promise,
    /// With these trumps, short suits count as points.
    ruffs_with: Option<Suit>,
    /// A bit for each suit in which it needs a high card to stop the opponents.
    stops: u8,
    is_balanced: bool,
    ace: Option<Suit>,
}

impl Meaning {
    pub fn new(call: Call, text: &'static str) -> Self {
        Self {
            call,
            kind: Kind::Natural,
            text,
            wants: Promise::NOTHING,
            ruffs_with: None,
            stops: 0,
            is_balanced: false,
            ace: None,
        }
    }

    pub fn bid(bid: Bid, text: &'static str) -> Self {
        Self::new(Call::Bid(bid), text)
    }

    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn points(mut self, least: u8, most: u8) -> Self {
        self.wants.points = [least, most];
        self
    }

    pub fn at_least(self, points: u8) -> Self {
        self.points(points, MOST_POINTS)
    }

    pub fn length(mut self, suit: Suit, least: u8) -> Self {
        self.wants.lengths[suit as usize][0] = least;
        self
    }

    pub fn at_most(mut self, suit: Suit, cards: u8) -> Self {
        self.wants.lengths[suit as usize][1] = cards;
        self
    }

    pub fn balanced(mut self) -> Self {
        (self.wants.lengths, self.is_balanced) = ([[2, 5]; 4], true);
        self
    }

    pub fn aces(mut self, counts: u8) -> Self {
        self.wants.aces = counts;
        self
    }

    pub fn with_ace(self, suit: Suit) -> Self {
        Self { ace: Some(suit), ..self }
    }

    pub fn ruffing(self, trump: Suit) -> Self {
        Self { ruffs_with: Some(trump), ..self }
    }

    pub fn stopping(self, suits: impl Iterator<Item = Suit>) -> Self {
        Self { stops: suits.fold(0, |stops, suit| stops | 1 << suit as u8), ..self }
    }

    pub fn fits(&self, hand: Cards) -> bool {
        let length = |suit: Suit| hand.of_suit(suit).len() as u8;
        let shortness = |trump| {
            Suit::ALL
                .into_iter()
                .filter(move |&suit| suit != trump)
                .map(|suit| 2_u8.saturating_sub(length(suit)) * 2)
        };
        let shape = self.ruffs_with.map_or(0, |trump| shortness(trump).sum::<u8>().min(SHAPE));
        let is_stopped = |suit: Suit| {
            hand.of_suit(suit)
                .iter()
                .any(|card| card.rank() >= Rank::JACK && card.rank().0 + length(suit) > 14)
        };
        let [least, most] = self.wants.points;
        (least..=most).contains(&(hand.points() + shape))
            && Promise { points: Promise::NOTHING.points, ..self.wants }.misfit(hand) == 0.0
            && Suit::ALL
                .into_iter()
                .all(|suit| self.stops >> suit as u8 & 1 == 0 || is_stopped(suit))
            && self.ace.is_none_or(|suit| hand.has(Card::new(suit, Rank::ACE)))
            && (!self.is_balanced
                || Suit::ALL.into_iter().filter(|&suit| length(suit) == 2).count() < 2)
    }

    /// What the other players can count on.
    pub fn promise(&self) -> Promise {
        self.wants
    }
}
