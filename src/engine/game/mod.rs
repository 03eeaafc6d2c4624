//! What every game is: seats, actions, chance and an outcome.

mod choices;
mod device;
mod equipment;
mod hook;
mod kind;
mod option_spec;
mod outcome;
mod passage;
mod perft;
mod playout;
mod replay;
mod seed;
mod serialising;
mod words;

use std::fmt::Display;

pub use choices::Choices;
pub use device::{DeviceWords, worded};
pub use equipment::Equipment;
pub use hook::Hook;
pub use kind::{AllOptions, Kind, complete, read_options};
pub use option_spec::{OptionSpec, OptionValue, Within};
pub use outcome::{Draw, Outcome};
pub use passage::{Diagram, Passage};
pub use perft::{divide, perft};
pub use playout::Playout;
pub use replay::{Illegal, Recorded, RefusedAction, Replay};
pub use seed::{GameRng, PlayerSeed, Purpose, Seed};
pub(crate) use serialising::serialise_as_text;
pub use serialising::{as_list, as_optional_text, as_text};
pub use words::{Named, as_sentence, capitalised, listed};

/// A set of rules as plain functions on a small position, which is all that search needs.
pub trait Game: Sync {
    type Seat: Copy + Eq + Send;
    type Position: Clone;
    type Action: Copy + Eq + Display;

    fn start(&self) -> Self::Position;

    /// Replaces `choices` with what may happen next, were the game to go on.
    fn list(&self, position: &Self::Position, choices: &mut Choices<Self::Action>);

    /// The position after one of the listed actions.
    fn after(&self, position: &Self::Position, action: Self::Action) -> Self::Position;

    /// The end that this position is in itself, however the game came to it.
    fn judge(&self, standing: &Standing<Self>) -> Option<Outcome<Self::Seat>>;

    /// What an end counts as, in a game that gives its draws to one seat or counts points.
    fn settle(
        &self,
        _position: &Self::Position,
        outcome: Outcome<Self::Seat>,
    ) -> Outcome<Self::Seat> {
        outcome
    }

    /// A draw by repetition, count or material. `history` holds the keys of the positions so far.
    fn adjudicate(&self, _standing: &Standing<Self>, _history: &[u64]) -> Option<Draw> {
        None
    }

    /// Equal for positions that count as the same in a repetition, in a game that minds those.
    fn key(&self, _standing: &Standing<Self>) -> u64 {
        0
    }
}

/// A position together with its listed actions, as a judge needs it.
pub struct Standing<'a, G: Game + ?Sized> {
    pub position: &'a G::Position,
    pub choices: &'a Choices<G::Action>,
}

/// A player of a match, by their place in its list.
pub type Seat = usize;
