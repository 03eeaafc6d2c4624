//! Portable Bridge Notation. Each board is a rubber that opens with that deal.

mod reading;
mod writing;

pub use reading::read;
pub use writing::{HEADER, write};

/// Holds what happens between the auction and the play, in the notation of `trace`.
const PASSED: &str = "DiversionsPassed";
