//! The clocks. Time is passed in, so they can be tested without waiting.

use serde::Serialize;

use super::{Awaiting, Family, Match};
use crate::engine::{game::Seat, storage::Cause};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Clocks {
    /// In seconds, for each seat that has a clock.
    pub left: Vec<Option<f64>>,
    /// What each seat gains with each turn.
    #[serde(skip)]
    pub increments: Vec<u32>,
    /// The seat in turn, if [`Match::pass_time`] would take its time.
    pub running: Option<Seat>,
}

impl<G: Family> Match<G> {
    pub fn clocks(&self) -> Clocks {
        let seats = &self.record.terms.seats;
        let is_deciding =
            matches!(self.awaiting(), Awaiting::Choice | Awaiting::Throw | Awaiting::Card);
        // Nobody's time runs before the first turn is over.
        let is_running = is_deciding && !self.is_paused && self.history().turns > 0;
        Clocks {
            left: seats.iter().map(|seat| Some(seat.clock?.left)).collect(),
            increments: seats.iter().map(|seat| seat.clock.map_or(0, |it| it.increment)).collect(),
            running: is_running.then(|| self.actor()),
        }
    }

    /// For every seat that is deciding. Returns whether a flag has fallen.
    pub fn pass_time(&mut self, seconds: f64) -> bool {
        if self.clocks().running.is_none() {
            return false;
        }
        for seat in self.deciding() {
            let Some(clock) = &mut self.record.terms.seats[seat].clock else { continue };
            clock.left = (clock.left - seconds).max(0.0);
            if clock.left == 0.0 {
                self.forfeit(seat, Cause::Time);
                return true;
            }
        }
        false
    }

    /// For a game that is taken up again, whose clocks wait until the players are ready.
    pub fn pause_running_clocks(&mut self) {
        let status = self.status();
        self.is_paused |=
            self.record.terms.has_clocks() && status.has_past && status.result.is_none();
    }

    pub(super) fn pay_increment(&mut self, seat: Seat) {
        let is_new = self.history().turns > self.turns_paid;
        if let Some(clock) = self.record.terms.seats[seat].clock.as_mut().filter(|_| is_new) {
            clock.left += f64::from(clock.increment);
        }
    }
}
