//! The ways for dice to come into the tray.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Toss, Tray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Thrower {
    #[default]
    Hand,
    Cup,
    Tower,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Launch {
    Hand(Toss),
    Cup,
    Tower,
}

impl Thrower {
    /// That a cup or a tower takes.
    pub const MOST_DICE: usize = 24;

    /// The hand takes over where there are too many.
    pub fn for_dice(self, count: usize) -> Self {
        if count > Self::MOST_DICE { Self::Hand } else { self }
    }

    /// A cup or a tower needs room, even for one die.
    pub fn tray(self, count: usize) -> Tray {
        Tray::for_dice(if self == Self::Hand { count } else { count + 7 })
    }

    /// As the button throws.
    pub fn launch(self, tray: Tray, rng: &mut impl Rng) -> Launch {
        match self {
            Self::Hand => Launch::Hand(Toss::ordinary(tray, rng)),
            Self::Cup => Launch::Cup,
            Self::Tower => Launch::Tower,
        }
    }
}

impl From<Toss> for Launch {
    fn from(toss: Toss) -> Self {
        Self::Hand(toss)
    }
}
