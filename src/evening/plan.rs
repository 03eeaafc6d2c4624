//! What the organiser decides for the whole evening.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{game::Player, storage::Pace},
    language::Message,
};

pub const LENGTHS: [u32; 6] = [30, 45, 60, 90, 120, 180];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub format: Format,
    pub sharing: Sharing,
    pub minutes: u32,
    /// It takes any seat that no guest has.
    pub computer: Player,
    pub help: Help,
    /// Whether each win moves the handicap a step towards the loser.
    pub moves_handicaps: bool,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    WinnerStays,
    RoundRobin,
    Knockout,
    Teams,
    AgainstComputer,
}

/// How several people play one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sharing {
    InTurn,
    ByVote,
    ByColours,
}

/// Who has hints, and may take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    Nobody,
    /// The side that a handicap helps.
    Weaker,
    Everybody,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            format: Format::WinnerStays,
            sharing: Sharing::InTurn,
            minutes: 60,
            computer: Player::Level2,
            help: Help::Weaker,
            moves_handicaps: false,
            pace: Pace::default(),
        }
    }
}

impl Format {
    pub const ALL: [(Self, Message); 5] = [
        (Self::WinnerStays, say!("format-winner-stays")),
        (Self::RoundRobin, say!("format-round-robin")),
        (Self::Knockout, say!("format-knockout")),
        (Self::Teams, say!("format-teams")),
        (Self::AgainstComputer, say!("format-against-computer")),
    ];

    pub fn has_teams(self) -> bool {
        matches!(self, Self::Teams | Self::AgainstComputer)
    }
}

impl Sharing {
    pub const ALL: [(Self, Message); 3] = [
        (Self::InTurn, say!("sharing-in-turn")),
        (Self::ByVote, say!("sharing-by-vote")),
        (Self::ByColours, say!("sharing-by-colours")),
    ];
}

impl Help {
    pub const ALL: [(Self, Message); 3] = [
        (Self::Nobody, say!("help-nobody")),
        (Self::Weaker, say!("help-weaker")),
        (Self::Everybody, say!("help-everybody")),
    ];
}
