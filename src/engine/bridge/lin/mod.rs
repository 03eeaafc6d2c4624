//! Bridge Base Online's LIN: pairs of a two-letter key and a value, each closed by `|`. It has no
//! standard, so this follows the site's own hand records and match broadcasts.

mod pairs;
mod reading;
mod writing;

pub use reading::Reader;
pub use writing::write;

use super::Direction;

/// Names and hands go clockwise from here, and the dealer is numbered from here as 1.
const FIRST_SEAT: Direction = Direction::South;
/// The letters of `sv`, with PBN's words.
const VULNERABLE: [(&str, &str); 4] = [("o", "None"), ("n", "NS"), ("e", "EW"), ("b", "All")];
