//! One kind of hand with which a call is made, and what the call asks of partner.

use super::{
    constraints::{Constraints, MOST_POINTS},
    hand::{Count, Honours},
};
use crate::{
    engine::bridge::{Bid, Call, Strain, Suit},
    language::Message,
};

/// What a call asks of partner. A suit is the one that is meant, whichever was bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Natural,
    Invitation,
    /// Partner should pass.
    SignOff,
    /// Partner must not pass.
    Forcing,
    /// Neither may pass short of game.
    GameForce,
    Opening(Suit),
    Preempt(Suit),
    Overcall(Suit),
    /// A balanced hand, to which Stayman and transfers apply.
    NoTrump,
    NoTrumpOvercall,
    Quantitative,
    Takeout,
    Negative,
    StaymanMajor,
    /// The 3♣ that a weak hand with a long minor has asked for.
    Relayed,
    Artificial(Convention),
}

/// A bid that is no offer to play in its strain, and so must not be passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    StrongTwo,
    Waiting,
    Stayman,
    Transfer(Suit),
    MinorRelay,
    Jacoby(Suit),
    FeatureAsk(Suit),
    TwoSuiter,
    MinorAsk,
    /// It forces to game.
    FourthSuit(Suit),
    /// Any other that forces to game, such as a splinter or a control.
    Strong,
    /// Any other that forces for one round.
    Other,
    /// With the strain in which a slam would be played.
    Ask(Honours, Strain),
    Answer(Honours, Strain),
}

impl Kind {
    pub fn is_artificial(self) -> bool {
        matches!(self, Self::Artificial(_))
    }

    pub fn is_forcing(self) -> bool {
        matches!(self, Self::Forcing | Self::GameForce | Self::Artificial(_))
    }

    pub fn forces_to_game(self) -> bool {
        use Convention::*;
        matches!(self, Self::GameForce | Self::Artificial(Jacoby(_) | FourthSuit(_) | Strong))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Frequency {
    /// Partner counts on one of these.
    Usual,
    /// Too rare for partner to allow for.
    Rare,
    /// Only where a simulation finds it best.
    Judged,
}

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub call: Call,
    pub kind: Kind,
    pub text: Message,
    pub constraints: Constraints,
    pub frequency: Frequency,
    /// A stronger hand nearly always has a better call.
    pub usual_most: u8,
}

pub fn call(call: Call, text: Message) -> Case {
    let is_suit = call.bid().is_some_and(|bid| bid.strain != Strain::NoTrump);
    let count = if is_suit { Count::Length } else { Count::HighCards };
    Case {
        call,
        kind: Kind::Natural,
        text,
        constraints: Constraints { count, ..Constraints::NOTHING },
        frequency: Frequency::Usual,
        usual_most: MOST_POINTS,
    }
}

pub fn bid(bid: Bid, text: Message) -> Case {
    call(Call::Bid(bid), text)
}

pub fn pass(text: Message) -> Case {
    call(Call::Pass, text)
}

pub fn double(text: Message) -> Case {
    call(Call::Double, text)
}

impl Case {
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn artificial(self, convention: Convention) -> Self {
        self.kind(Kind::Artificial(convention))
    }

    pub fn rare(self) -> Self {
        Self { frequency: Frequency::Rare, ..self }
    }

    pub fn judged(self) -> Self {
        Self { frequency: Frequency::Judged, ..self }
    }

    pub fn points(mut self, least: u8, most: u8) -> Self {
        self.constraints.points = [least, most];
        self
    }

    pub fn at_least(self, points: u8) -> Self {
        self.points(points, MOST_POINTS)
    }

    pub fn usually_at_most(self, usual_most: u8) -> Self {
        Self { usual_most, ..self }
    }

    pub fn counting(mut self, count: Count) -> Self {
        self.constraints.count = count;
        self
    }

    pub fn length(mut self, suit: Suit, least: u8) -> Self {
        self.constraints.lengths[suit as usize][0] = least;
        self
    }

    pub fn at_most(mut self, suit: Suit, cards: u8) -> Self {
        self.constraints.lengths[suit as usize][1] = cards;
        self
    }

    /// So many trumps, with which short suits count.
    pub fn support(self, trump: Suit, least: u8) -> Self {
        self.length(trump, least).counting(Count::Support)
    }

    pub fn without_majors(self) -> Self {
        self.at_most(Suit::Hearts, 3).at_most(Suit::Spades, 3)
    }

    pub fn balanced(mut self) -> Self {
        (self.constraints.lengths, self.constraints.is_balanced) = ([[2, 5]; 4], true);
        self
    }

    /// `numbers` has a bit for each number of them.
    pub fn holding(mut self, honours: Honours, numbers: u16) -> Self {
        self.constraints.honours = Some((honours, numbers));
        self
    }

    pub fn holding_at_least(self, honours: Honours, least: u8) -> Self {
        self.holding(honours, u16::MAX << least)
    }

    pub fn stopping(mut self, suits: impl IntoIterator<Item = Suit>) -> Self {
        suits.into_iter().for_each(|suit| self.constraints.stoppers |= 1 << suit as u8);
        self
    }
}
