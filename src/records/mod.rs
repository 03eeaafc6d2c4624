//! Games as files: our own saved games, PGN and PBN.

mod files;
mod lexer;
mod pbn;
mod pgn;
mod record;
mod saved;
mod shelf;
mod tags;
mod terms;
#[cfg(test)]
mod tests;

pub use files::{Format, read_games, read_text, write_atomically, write_games};
pub use record::{Ending, Record};
pub use shelf::{Folders, Slot, Stored};
pub use terms::{Clock, Occupant, Secrecy, Terms};
