//! Games as files: our own saved games, PGN, PBN and LIN.

mod atomic;
mod boards;
mod bridge_outline;
mod chess_outline;
mod commentary;
mod errors;
mod files;
mod folders;
mod glyphs;
mod headline;
mod lexer;
mod lin;
mod lines;
mod omissions;
mod outline;
#[cfg(test)]
mod outline_tests;
mod pbn;
mod pgn;
mod record;
mod replayed;
mod saved;
mod tags;
mod terms;
#[cfg(any(test, feature = "fuzzing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod text_lines;
mod unsaved;

pub use atomic::{lock_folder, write_atomically, write_privately};
pub use commentary::{Annotation, Annotations, Commentary, Section, Variation};
pub use errors::{StorageError, SyntaxError};
pub use files::{
    Format, GameReader, GameWriter, as_link, holds_anything, is_same_file, read_games, write_game,
};
pub use folders::{Folders, SaveSlot, Stored};
pub use glyphs::{CARD_OFFSET, glyph_sign, read_glyph};
pub use headline::Headline;
pub use lexer::{Lexer, MOST_BYTES, Token, check_size};
pub use lines::Lines;
pub use omissions::Omissions;
pub use outline::{Outline, Row, START, Step, StepId};
pub use record::{Cause, Ending, Record, check_length};
pub use replayed::{LastPosition, Replayed};
pub use terms::{Clock, Occupant, Pace, Persona, Secrecy, Terms};
pub use text_lines::TextLines;
pub use unsaved::{RETRY_INTERVAL, SharedSlot, UnsavedGames};
