//! What the computer players of all games share.

mod bot;
mod level;
mod trial;

pub use bot::{Bot, Thinker, decide};
pub use level::{Level, Player};
pub use trial::{Progress, Share, Trial, TrialResults};

pub use super::chess::ai::learning::Experience;
