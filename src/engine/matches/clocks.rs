//! The clocks. Time is passed in, so they can be tested without waiting.

use serde::Serialize;

use super::{Awaiting, Family, Match};
use crate::engine::{game::Seat, storage::Cause};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Clocks {
    /// In seconds, for each seat that has a clock.
    pub left: Vec<Option<f64>>,
    /// Whose time [`Match::pass_time`] would take.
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
            running: is_running.then(|| self.actor()),
        }
    }

    /// Returns whether a flag has fallen.
    pub fn pass_time(&mut self, seconds: f64) -> bool {
        let Some(seat) = self.clocks().running else { return false };
        let Some(clock) = &mut self.record.terms.seats[seat].clock else { return false };
        clock.left = (clock.left - seconds).max(0.0);
        let has_fallen = clock.left == 0.0;
        if has_fallen {
            self.forfeit(seat, Cause::Time);
        }
        has_fallen
    }

    pub(super) fn pay_increment(&mut self, seat: Seat) {
        let is_new = self.history().turns > self.turns_paid;
        if let Some(clock) = self.record.terms.seats[seat].clock.as_mut().filter(|_| is_new) {
            clock.left += f64::from(clock.increment);
        }
    }
}
