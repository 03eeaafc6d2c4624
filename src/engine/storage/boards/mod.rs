//! The formats of bridge. Each board of a file is a rubber that opens with that deal.

mod board;
mod club;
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
/// The tag for the result at the other table of a match. A name that ends in `Table` would head rows.
const OTHER_TABLE: &str = "DiversionsOtherRoom";
