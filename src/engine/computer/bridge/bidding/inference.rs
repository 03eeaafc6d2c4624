//! How well a hand fits the calls that a seat has made, and those that it has not.

use super::{case::Frequency, hand::Hand, prelude::*};
use crate::engine::bridge::{ByDirection, Cards, Direction, Position, Setup};

/// These are penalties to the logarithm of a hand's likelihood.
const OTHER_CALL: f32 = 2.0;
const PER_POINT: f32 = 1.0;
const PER_CARD: f32 = 2.5;
const MISSING_HONOURS: f32 = 2.5;
/// A hand that fits a less usual case is at most this unlikely.
const UNUSUAL: f32 = 3.0;

pub struct Inferences {
    calls: ByDirection<Vec<(Call, Meanings)>>,
    situation: Situation,
}

impl Inferences {
    pub fn new(setup: &Setup, position: &Position) -> Self {
        let mut calls = ByDirection::<Vec<_>>::default();
        let note = |seat, call, meanings| calls[seat].push((call, meanings));
        let situation = Situation::of(setup.conventions, position, note);
        Self { calls, situation }
    }

    /// The cards of a suit that a seat has promised.
    pub fn least(&self, seat: Direction, suit: Suit) -> u8 {
        self.situation.bidders[seat].shown.least(suit)
    }

    /// Zero for a hand with which the system makes the same calls, and more the further it is from
    /// one.
    pub fn misfit(&self, seat: Direction, cards: Cards) -> f32 {
        let hand = &Hand::new(cards);
        let distance = |case: &Case| {
            let misfit = case.constraints.misfit(hand);
            PER_POINT * f32::from(misfit.points)
                + PER_CARD * f32::from(misfit.cards)
                + MISSING_HONOURS * f32::from(misfit.lacks_more)
                + UNUSUAL * f32::from(case.frequency != Frequency::Usual)
        };
        let others = self.calls[seat].iter().filter(|(call, all)| all.choose(hand) != *call);
        let nearest = |(call, all): &(Call, Meanings)| {
            OTHER_CALL + all.cases_of(*call).map(distance).reduce(f32::min).unwrap_or(0.0)
        };
        others.map(nearest).sum()
    }
}
