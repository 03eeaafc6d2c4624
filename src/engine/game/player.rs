use serde::{Deserialize, Serialize};

use crate::language::Message;

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Player {
    #[default]
    Human,
    /// A person with a phone
    Phone,
    /// The computer, picking any legal action
    Random,
    /// Overlooks things, as a beginner does
    Level1,
    Level2,
    Level3,
    Level4,
    /// Thinks for up to two seconds, on all cores
    Level5,
}

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Player {
    pub const ALL: [Self; 8] = [
        Self::Human,
        Self::Phone,
        Self::Random,
        Self::Level1,
        Self::Level2,
        Self::Level3,
        Self::Level4,
        Self::Level5,
    ];

    pub fn is_person(self) -> bool {
        matches!(self, Self::Human | Self::Phone)
    }

    pub fn level(self) -> Option<Level> {
        (self as u8).checked_sub(Self::Random as u8).and_then(Level::new)
    }

    pub fn name(self) -> Message {
        [
            say!("occupant-person"),
            say!("occupant-phone"),
            say!("occupant-random"),
            say!("occupant-level-1"),
            say!("occupant-level-2"),
            say!("occupant-level-3"),
            say!("occupant-level-4"),
            say!("occupant-level-5"),
        ][self as usize]
    }
}

impl Level {
    /// Quick enough to ask at any time, and good enough to trust.
    pub const ADVISER: Self = Self(4);
    pub const BEST: Self = Self(5);

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn new(number: u8) -> Option<Self> {
        (1..=5).contains(&number).then_some(Self(number))
    }
}
