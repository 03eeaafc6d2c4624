//! The formats of bridge. Each board of a file is a rubber that opens with that deal.

mod board;
mod contract;
mod hands;
mod inheritance;
pub mod lin;
pub mod pbn;
#[cfg(test)]
mod tests;

/// The note on a call that was alerted, and not explained.
const ALERT: &str = "Alert";
/// The tag for what happens between the auction and the play, in the notation of `trace`.
const PASSED: &str = "DiversionsPassed";
