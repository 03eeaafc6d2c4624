//! Portable Game Notation, for chess and all its variants.

mod reading;
mod spelling;
mod writing;

pub use reading::read;
pub use writing::write;
