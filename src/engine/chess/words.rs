//! What things are called in a sentence.

use super::{Role, Side};
use crate::engine::game::Named;

impl Named for Side {
    fn name(self) -> &'static str {
        [say!("white"), say!("black")][self as usize]
    }
}

impl Named for Role {
    fn name(self) -> &'static str {
        [say!("pawn"), say!("knight"), say!("bishop"), say!("rook"), say!("queen"), say!("king")]
            [self as usize]
    }
}

/// The capital that stands for a role in notation.
pub fn letter(role: Role) -> char {
    char::from(role).to_ascii_uppercase()
}
