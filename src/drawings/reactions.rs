//! What the audience can send to the big screen.

use serde::{Deserialize, Serialize};

use super::fill;
use crate::language::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reaction {
    Bravo,
    Laugh,
    Gasp,
    Love,
}

impl Reaction {
    pub const ALL: [Self; 4] = [Self::Bravo, Self::Laugh, Self::Gasp, Self::Love];

    pub fn as_str(self) -> &'static str {
        ["bravo", "laugh", "gasp", "love"][self as usize]
    }

    pub fn name(self) -> Message {
        [
            say!("reaction-bravo"),
            say!("reaction-laugh"),
            say!("reaction-gasp"),
            say!("reaction-love"),
        ][self as usize]
    }

    pub fn drawing(self) -> String {
        fill(include_str!("../../assets/reactions.svg"), &[("reaction", self.as_str())])
    }
}
