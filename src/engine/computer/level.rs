use std::{num::NonZero, thread, time::Duration};

use serde::{Deserialize, Serialize};

use crate::engine::chess::ai::Limits;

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
pub struct Level(pub(in crate::engine) u8);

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

    pub fn name(self) -> &'static str {
        [
            say!("person"),
            say!("level-person-with-a-phone"),
            say!("computer-random"),
            say!("computer-beginner"),
            say!("computer-casual"),
            say!("computer-club"),
            say!("computer-strong"),
            say!("computer-its-best"),
        ][self as usize]
    }
}

impl Level {
    /// Quick enough to ask at any time, and good enough to trust.
    pub const ADVISER: Self = Self(4);
    pub const BEST: Self = Self(5);

    pub fn new(number: u8) -> Option<Self> {
        (1..=5).contains(&number).then_some(Self(number))
    }

    pub fn limits(self) -> Limits {
        let by_nodes = |nodes, vagueness| Limits { nodes, vagueness, ..Limits::NONE };
        match self.0 {
            1 => Limits { depth: 1, oversight: 0.35, knows_the_game: false, ..by_nodes(400, 140) },
            2 => Limits { oversight: 0.04, ..by_nodes(800, 50) },
            3 => by_nodes(5_000, 8),
            4 => by_nodes(50_000, 4),
            _ => Limits {
                time: Some(Duration::from_secs(2)),
                threads: thread::available_parallelism().map_or(1, NonZero::get),
                ..by_nodes(u64::MAX, 2)
            },
        }
    }
}
