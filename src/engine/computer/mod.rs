//! The computer players: what all of them share, and one for each family.

mod bot;
pub mod bridge;
pub mod chess;
mod sharing;
mod trial;

pub use bot::{Bot, Resources, decide};
pub use chess::learning::Experience;
pub use sharing::SharedVariants;
pub use trial::{Progress, Share, Trial, TrialResults};
