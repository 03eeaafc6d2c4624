//! What the computer players of all games share.

mod level;
mod trial;

pub use level::{Level, Player};
pub use trial::{Progress, Share, Trial, TrialResults};
