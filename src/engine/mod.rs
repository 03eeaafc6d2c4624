//! All that needs no window: the rules, the computer, matches and files.

pub mod bridge;
pub mod chess;
pub mod computer;
pub mod dice;
#[cfg(any(test, feature = "fuzzing"))]
mod fuzzing;
pub mod game;
pub mod matches;
#[allow(dead_code, reason = "the window does not show puzzles yet")]
pub mod puzzles;
pub mod storage;
pub mod text;
pub mod variants;
