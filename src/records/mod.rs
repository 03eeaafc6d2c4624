//! Games as files: our own saved games, PGN and PBN.

mod atomic;
mod files;
mod lexer;
mod lines;
mod pbn;
mod pgn;
mod record;
mod saved;
mod shelf;
mod tags;
mod terms;
#[cfg(any(test, feature = "fuzzing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use atomic::write_atomically;
pub use files::{Format, read_games, write_games};
pub use record::{Ending, Record};
pub use shelf::{Folders, Slot, Stored};
pub use terms::{Clock, Occupant, Secrecy, Terms};
