//! An evening of several games: its guests, who plays next, teams, the audience and the standings.
//! It knows nothing of screens or sockets. Whoever holds it sets out each game that it asks for,
//! and lets it [`follow`](Evening::follow) that game's director.

mod aside;
mod audience;
mod guests;
mod overview;
mod pairing;
mod plan;
mod proposals;
mod request;
mod round;
mod standings;
mod teams;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

pub use aside::Aside;
use audience::Cheer;
use guests::Guest;
pub use guests::{GuestId, Role};
pub use overview::{Choice, Overview, Row, Setting};
use plan::Plan;
use proposals::Game;
pub use request::Request;
use round::Round;
use serde::{Deserialize, Serialize};
pub use teams::Part;

use crate::engine::{
    storage::Record,
    variants::{Catalogue, VariantError},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evening {
    /// The ids of the only games to be played, if any were named.
    pub named_games: Vec<String>,
    plan: Plan,
    guests: Vec<Guest>,
    is_door_open: bool,
    rounds: Vec<Round>,
    /// Whether the last round is on the table, be it over or not.
    is_at_table: bool,
    is_over: bool,
    /// Since the first game began.
    minutes: u32,
    proposals: Vec<String>,
    /// The organiser's own choice of the next game, which goes before the votes.
    chosen: Option<String>,
    /// Decides between games that suit equally well.
    seed: u64,
    #[serde(skip)]
    live: Live,
}

/// What does not outlast the program.
#[derive(Clone, Default)]
struct Live {
    games: Arc<[Game]>,
    /// Without one, the first guest organises.
    has_screen: bool,
    /// In seconds.
    now: f64,
    seconds_of_minute: f64,
    revision: u64,
    /// The director's changes and our revision, when the game was last followed.
    followed: Option<(u64, u64)>,
    cheers: Vec<Cheer>,
    next_game: Option<Record>,
    /// From when a round is begun until its game has a director, the table still has the last one.
    awaits_director: bool,
}

impl Evening {
    pub fn new(named_games: Vec<String>) -> Self {
        let (plan, guests, rounds, proposals, chosen, live) = Default::default();
        Self {
            named_games,
            plan,
            guests,
            is_door_open: true,
            rounds,
            is_at_table: false,
            is_over: false,
            minutes: 0,
            proposals,
            chosen,
            seed: rand::random(),
            live,
        }
    }

    /// Makes a new or a saved evening ready.
    pub fn opened(mut self, catalogue: &Catalogue, has_screen: bool) -> Result<Self, VariantError> {
        self.live.games = Game::on_offer(catalogue, &self.named_games)?;
        self.live.has_screen = has_screen;
        self.propose();
        Ok(self)
    }

    /// Whether everything that it refers to is there, as it may not be in a damaged file.
    pub fn is_sound(&self) -> bool {
        let is_guest = |&id: &GuestId| id < self.guests.len();
        self.guests.iter().all(Guest::is_sound)
            && self.rounds.iter().all(|round| round.is_sound(is_guest))
            && !(self.is_at_table && self.rounds.is_empty())
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn is_door_open(&self) -> bool {
        self.is_door_open && !self.is_over
    }

    pub fn is_at_table(&self) -> bool {
        self.is_at_table
    }

    /// It changes whenever an [`Overview`] may.
    pub fn revision(&self) -> u64 {
        self.live.revision
    }

    /// Whether the game that was set out last is no longer the evening's.
    pub fn has_left_game(&self) -> bool {
        !self.is_at_table || self.live.awaits_director
    }

    /// The game that has been begun, and is to be set out.
    pub fn take_next_game(&mut self) -> Option<Record> {
        self.live.next_game.take()
    }

    pub fn pass_time(&mut self, seconds: f64) {
        if self.until_due().is_some_and(|delay| delay.as_secs_f64() <= seconds) {
            self.note_change();
        }
        let live = &mut self.live;
        live.now += seconds;
        live.seconds_of_minute +=
            if self.rounds.is_empty() || self.is_over { 0.0 } else { seconds };
        if live.seconds_of_minute >= 60.0 {
            self.minutes = self.minutes.saturating_add((live.seconds_of_minute / 60.0) as u32);
            live.seconds_of_minute %= 60.0;
            self.note_change();
        }
    }

    /// Until a vote closes, or a guest counts as away.
    pub fn until_due(&self) -> Option<Duration> {
        let returns = self.guests.iter().filter_map(|guest| guest.waited_until);
        let due = returns.filter(|&until| until > self.live.now).chain(self.vote_deadlines());
        due.map(|time| Duration::from_secs_f64((time - self.live.now).max(0.0))).min()
    }

    fn note_change(&mut self) {
        self.live.revision += 1;
    }

    /// The one that is on the table.
    fn round(&self) -> Option<&Round> {
        self.rounds.last().filter(|_| self.is_at_table)
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        self.rounds.last_mut().filter(|_| self.is_at_table)
    }

    pub fn is_playing(&self) -> bool {
        self.round().is_some_and(|round| round.winners.is_none())
    }
}
