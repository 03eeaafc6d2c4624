//! What things are called in a sentence.

use super::{Role, Side};

pub trait Named {
    fn name(self) -> &'static str;
}

impl Named for Side {
    fn name(self) -> &'static str {
        ["White", "Black"][self as usize]
    }
}

impl Named for Role {
    fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }
}

/// The capital that stands for a role in notation.
pub fn letter(role: Role) -> char {
    char::from(role).to_ascii_uppercase()
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "a", "a or b", "a, b or c".
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        None => String::new(),
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
    }
}
