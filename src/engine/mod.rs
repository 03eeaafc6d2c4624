//! All that needs no window: the rules, the computer, matches and files.

pub mod bridge;
pub mod chess;
pub mod computer;
pub mod dice;
#[cfg(any(test, feature = "fuzzing"))]
mod fuzzing;
pub mod game;
pub mod matches;
pub mod players;
pub mod puzzles;
pub mod storage;
pub mod text;
pub mod variants;
