//! Portable Game Notation, for chess and all its variants.

mod cursor;
mod language;
mod movetext;
mod reading;
mod spelling;
#[cfg(test)]
mod tests;
mod writing;

pub use reading::Reader;
pub use writing::write;
