//! What a puzzle was about.

use serde::{Deserialize, Serialize};

use crate::language::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    Mate,
    MatingSacrifice,
    WinAtOnce,
    ForcedWin,
    LoosePiece,
    Defence,
    Sacrifice,
    Fork,
    Discovery,
    Promotion,
    KingHunt,
    Check,
    Capture,
    Threat,
    Rescue,
    Quiet,
    Giveaway,
    Ambush,
    // The rest are for bridge.
    Ruff,
    Discard,
    Finesse,
    Duck,
    Rise,
    Keep,
    TrumpLead,
    Lead,
}

impl Idea {
    pub fn explanation(self) -> Message {
        match self {
            Self::Mate => say!("idea-mate"),
            Self::MatingSacrifice => say!("idea-mating-sacrifice"),
            Self::WinAtOnce => say!("idea-win-at-once"),
            Self::ForcedWin => say!("idea-forced-win"),
            Self::LoosePiece => say!("idea-loose-piece"),
            Self::Defence => say!("idea-defence"),
            Self::Sacrifice => say!("idea-sacrifice"),
            Self::Fork => say!("idea-fork"),
            Self::Discovery => say!("idea-discovery"),
            Self::Promotion => say!("idea-promotion"),
            Self::KingHunt => say!("idea-king-hunt"),
            Self::Check => say!("idea-check"),
            Self::Capture => say!("idea-capture"),
            Self::Threat => say!("idea-threat"),
            Self::Rescue => say!("idea-rescue"),
            Self::Quiet => say!("idea-quiet"),
            Self::Giveaway => say!("idea-giveaway"),
            Self::Ambush => say!("idea-ambush"),
            Self::Ruff => say!("idea-ruff"),
            Self::Discard => say!("idea-discard"),
            Self::Finesse => say!("idea-finesse"),
            Self::Duck => say!("idea-duck"),
            Self::Rise => say!("idea-rise"),
            Self::Keep => say!("idea-keep"),
            Self::TrumpLead => say!("idea-trump-lead"),
            Self::Lead => say!("idea-lead"),
        }
    }
}
