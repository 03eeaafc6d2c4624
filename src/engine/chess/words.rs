//! What things are called in a sentence.

use super::{Action, Face, File, Move, Rank, Role, Side, Square};
use crate::{engine::game::Named, language::Message};

impl Named for Side {
    fn name(self) -> Message {
        [say!("white"), say!("black")][self as usize]
    }
}

impl Named for Role {
    fn name(self) -> Message {
        [say!("pawn"), say!("knight"), say!("bishop"), say!("rook"), say!("queen"), say!("king")]
            [self as usize]
    }
}

/// The capital that stands for a role in notation.
pub fn letter(role: Role) -> char {
    char::from(role).to_ascii_uppercase()
}

/// Spellings that no catalogue changes, for files, ids and CSS classes.
pub trait Spelled: Copy {
    fn as_str(self) -> &'static str;
}

impl Spelled for Side {
    fn as_str(self) -> &'static str {
        ["White", "Black"][self as usize]
    }
}

impl Spelled for Role {
    fn as_str(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }
}

verbatim!(Square, File, Rank, Action, Move, Face);

/// The same in the move list, where each language has its own.
pub fn initial(role: Role) -> Message {
    [
        say!("pawn-initial"),
        say!("knight-initial"),
        say!("bishop-initial"),
        say!("rook-initial"),
        say!("queen-initial"),
        say!("king-initial"),
    ][role as usize]
}
