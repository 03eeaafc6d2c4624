//! What the players agree on, beside the rules.

use std::iter::once;

use serde::{Deserialize, Serialize};

use super::commentary::is_default;
use crate::engine::game::{Level, Opponent, Player, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// In the order of [`crate::engine::variants::Rules::seats`].
    pub seats: Vec<Occupant>,
    pub secrecy: Secrecy,
    pub allows_undo: bool,
    /// The one seat that may have hints and take moves back, where not all may.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped_seat: Option<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pace: Pace,
}

/// What the table does for a person, so that nobody waits for a press that decides nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// And turns up the top card.
    pub throws_dice: bool,
    pub plays_forced_moves: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Occupant {
    /// Empty for one who goes by the name of the seat.
    pub name: String,
    pub player: Player,
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub persona: Persona,
}

/// Whether the computer in a seat plays as the [`Opponent`] of its skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Persona {
    #[default]
    None,
    Chosen,
    /// Its skill is set anew before each game, to match the person's.
    Matched,
}

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub allowance: u32,
    /// Added after each turn.
    pub increment: u32,
    pub left: f64,
}

/// How people who share a screen keep their secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Secrecy {
    /// A curtain falls while the screen changes owner
    #[default]
    Curtain,
    /// Their hands lie face up
    Open,
    /// One person plays them all, and sees each hand in its turn
    Solitaire,
}

impl Terms {
    pub fn of(players: &[Player]) -> Self {
        let seats = players.iter().map(|&player| Occupant { player, ..Occupant::default() });
        let (secrecy, helped_seat, pace) = Default::default();
        Self { seats: seats.collect(), secrecy, allows_undo: true, helped_seat, pace }
    }

    /// Whether hints and taking back are open to this seat, as far as they are to any.
    pub fn helps(&self, seat: Seat) -> bool {
        self.helped_seat.is_none_or(|helped| helped == seat)
    }

    /// Each player goes to the other seat, with their clock and their help.
    pub fn swap_seats(&mut self) {
        self.seats.reverse();
        self.helped_seat = self.helped_seat.map(|seat| seat ^ 1);
    }

    /// Only a game of two has one, since several seats would share its name.
    pub fn opponent(&self, seat: Seat) -> Option<&'static Opponent> {
        self.opponents_level(seat).map(Opponent::of)
    }

    pub fn opponents_level(&self, seat: Seat) -> Option<Level> {
        let occupant = self.seats.get(seat).filter(|_| self.seats.len() == 2)?;
        occupant.player.level().filter(|_| occupant.persona != Persona::None)
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.seats.get(seat).is_some_and(|seat| seat.player.is_person())
    }

    pub fn has_phone(&self, seat: Seat) -> bool {
        self.seats.get(seat).is_some_and(|seat| seat.player == Player::Phone)
    }

    pub fn is_at_screen(&self, seat: Seat) -> bool {
        self.is_person(seat) && !self.has_phone(seat)
    }

    pub fn phones(&self) -> impl Iterator<Item = Seat> {
        self.people().filter(|&seat| self.has_phone(seat))
    }

    pub fn has_phones(&self) -> bool {
        self.phones().next().is_some()
    }

    pub fn people_at_screen(&self) -> impl Iterator<Item = Seat> {
        self.people().filter(|&seat| !self.has_phone(seat))
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats.len()).filter(|&seat| self.is_person(seat))
    }

    pub fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    pub fn has_clocks(&self) -> bool {
        self.seats.iter().any(|seat| seat.clock.is_some())
    }

    pub fn players(&self) -> Vec<Player> {
        self.seats.iter().map(|seat| seat.player).collect()
    }
}

impl Occupant {
    /// In characters.
    pub const LONGEST_NAME: usize = 40;

    /// Tidied, and with a number if it is taken, so that two guests stay two.
    pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
        let letters = || name.trim().chars().filter(|letter| !letter.is_control());
        let numbers = (2..).map(|number| format!(" {number}"));
        let mut names = once(String::new()).chain(numbers).map(|suffix| {
            String::from_iter(letters().take(Self::LONGEST_NAME - suffix.len())) + &suffix
        });
        names.find(|name| name.is_empty() || !is_taken(name)).unwrap_or_default()
    }
}

impl Clock {
    pub fn new(allowance: u32, increment: u32) -> Self {
        Self { allowance, increment, left: allowance.into() }
    }
}
