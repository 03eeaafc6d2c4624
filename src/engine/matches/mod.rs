//! One match between the rules and every screen. It alone holds a game's truth: commands go in by
//! [`Match::submit`], and what a viewer may know comes out of [`Match::snapshot`].

mod archive;
pub mod bridge;
mod chance;
mod chess;
mod clocks;
mod command;
mod family;
mod history;
mod look_back;
mod offers;
mod planning;
#[cfg(test)]
mod playthroughs;
mod referee;
mod rewinding;
mod schedule;
mod snapshot;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use archive::{Archive, Finished};
pub use clocks::Clocks;
pub use command::{MatchCommand, Refusal};
pub use family::{ActionSummary, Description, Family, TurnState};
pub use look_back::{Look, LookBack};
pub use offers::{Declined, OfferKind};
pub use referee::Referee;
pub use schedule::{InProgress, hook_systems, new_schedule};
pub use snapshot::{Awaiting, MatchStatus, Sight, Snapshot, Viewer};
pub use state::Match;
