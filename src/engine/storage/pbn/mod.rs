//! Portable Bridge Notation, version 2.1.

mod reading;
mod writing;

pub use reading::Reader;
pub use writing::{HEADER, write};

/// Whether a tag heads rows of data. `Table` itself is where the board was played.
fn heads_table(name: &str) -> bool {
    name.ends_with("Table") && name != "Table"
}
