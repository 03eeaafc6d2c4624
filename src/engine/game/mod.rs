//! What every game is: seats, actions, chance and an outcome.

mod choices;
mod device;
mod equipment;
mod event;
mod hook;
mod kind;
mod opponent;
mod option_spec;
mod outcome;
mod passage;
mod perft;
mod player;
mod playout;
mod reason;
mod replay;
mod seed;
mod serialising;

use std::fmt::Display;

pub use choices::Choices;
pub use device::{DeviceWords, fill_placeholders};
pub use equipment::Equipment;
pub use event::{Event, EventKind};
pub use hook::Hook;
pub use kind::{AllOptions, Kind, complete, read_options};
pub use opponent::{Opponent, Remark};
pub use option_spec::{OptionSpec, OptionValue, Within};
pub use outcome::{Draw, MatchResult, Outcome};
pub use passage::{Diagram, Passage};
pub use perft::{divide, perft};
pub use player::{Level, Player, Style};
pub use playout::Playout;
pub use reason::Reason;
pub use replay::{Illegal, Recorded, RefusedAction, Replay};
pub use seed::{GameRng, PlayerSeed, Purpose, Seed};
pub(crate) use serialising::serialise_as_text;
pub use serialising::{as_list, as_optional_text, as_text};

use crate::language::Message;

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

    /// The outcome if this position is terminal, however the game reached it.
    fn judge(&self, standing: &Standing<Self>) -> Option<Outcome<Self::Seat>>;

    /// Adjusts an outcome, in a game that gives its draws to one seat or counts points.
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

pub trait Named: Sized {
    /// What it is called in a sentence.
    fn name(self) -> Message;
}
