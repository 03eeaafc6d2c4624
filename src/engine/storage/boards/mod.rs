//! The formats of bridge. Each board of a file is a rubber that opens with that deal.

mod board;
mod contract;
mod hands;
mod series;
#[cfg(test)]
mod tests;

pub use board::{Board, Written};
pub use hands::{Hand, hands, spell_call};
pub use series::{BoardSeries, board_number};

/// The note on a call that was alerted, and not explained.
pub const ALERT: &str = "Alert";
/// The tag for what happens between the auction and the play, in the notation of `trace`.
const PASSED: &str = "DiversionsPassed";
