//! Games as files: our own saved games, PGN, PBN and LIN.

mod atomic;
mod bridge;
mod commentary;
mod files;
mod glyphs;
mod lexer;
mod lines;
mod pgn;
mod record;
mod replayed;
mod saved;
mod shelf;
mod tags;
mod terms;
#[cfg(any(test, feature = "fuzzing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod text_lines;

pub use atomic::write_atomically;
pub use commentary::{Annotation, Annotations};
pub use files::{Format, GameWriter, holds_anything, is_same_file, read_games, write_game};
pub use glyphs::glyph_sign;
pub use record::{Ending, Record};
pub use replayed::{LastPosition, Replayed};
pub use shelf::{Folders, Slot, Stored};
pub use terms::{Clock, Occupant, Secrecy, Terms};
