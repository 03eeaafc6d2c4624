//! Bridge Base Online's LIN: pairs of a two-letter key and a value, each closed by `|`. It has no
//! standard, so this follows the site's own hand records and match broadcasts.

mod link;
mod pairs;
mod reading;
mod writing;

pub use link::is_link;
pub use reading::Reader;
pub use writing::{holds_tag, write};

use crate::engine::bridge::Direction;

/// Whether text of unknown format is LIN, or has a link that stands for it.
pub fn is_lin(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('%'));
    let begins_with_key = first.is_some_and(|line| line.get(2..3) == Some("|"));
    (begins_with_key && text.contains("md|")) || text.lines().any(is_link)
}

/// Names and hands go clockwise from here, and the dealer is numbered from here as 1.
const FIRST_SEAT: Direction = Direction::South;
/// The letters of `sv`, with PBN's words.
const VULNERABLE: [(&str, &str); 4] = [("o", "None"), ("n", "NS"), ("e", "EW"), ("b", "All")];
