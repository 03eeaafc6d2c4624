//! What the settings choose between.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::{app::art::finishes::Finish, drawings::dyes::Dye, engine::bridge::Suit};

/// How fast a throw is shown. It is simulated beforehand, so its result is the same at any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    #[default]
    Full,
    Quick,
    Instant,
}

/// The cloth in the tray.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Felt {
    Wine,
    Moss,
    Midnight,
    #[default]
    Charcoal,
    Sand,
}

/// As the settings have it, unless the film has chosen otherwise.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct DiceLook {
    pub finish: Finish,
    pub felt: Felt,
    /// Of dice that have no colour of their own.
    pub dye: Option<Dye>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewpoint {
    #[default]
    Fixed,
    FollowsPlayer,
    /// Only in old files. It is read as the flat view.
    Overhead,
}

/// How much drawing the graphics adapter is asked for.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Quality {
    /// Simple lighting and no shadows, for drawing without a graphics card.
    Low,
    Medium,
    High,
}

impl Speed {
    pub fn all() -> [(Self, Message); 3] {
        [
            (Self::Full, say!("settings-throw-full")),
            (Self::Quick, say!("settings-throw-quick")),
            (Self::Instant, say!("settings-throw-instant")),
        ]
    }
}

impl Finish {
    pub fn all() -> [(Self, Message); 7] {
        [
            (Self::Ivory, say!("settings-dice-ivory")),
            (Self::Ebony, say!("settings-dice-ebony")),
            (Self::Marble, say!("settings-dice-marble")),
            (Self::Brass, say!("settings-dice-brass")),
            (Self::Resin, say!("settings-dice-resin")),
            (Self::Glitter, say!("settings-dice-glitter")),
            (Self::Glass, say!("settings-dice-glass")),
        ]
    }
}

impl Felt {
    pub fn all() -> [(Self, Message); 5] {
        [
            (Self::Wine, say!("felt-wine")),
            (Self::Moss, say!("felt-moss")),
            (Self::Midnight, say!("felt-midnight")),
            (Self::Charcoal, say!("felt-charcoal")),
            (Self::Sand, say!("felt-sand")),
        ]
    }

    pub fn rgb(self) -> [u8; 3] {
        [[107, 41, 48], [60, 80, 52], [38, 52, 96], [66, 68, 76], [170, 144, 104]][self as usize]
    }
}

/// How long the computer's cards and a full trick are left to be seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardSpeed {
    Slow,
    #[default]
    Usual,
    Fast,
}

/// Of the suits in a hand at bridge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SuitOrder {
    #[default]
    TrumpsFirst,
    /// Black and red by turns.
    Alternating,
    ByRank,
}

impl CardSpeed {
    pub fn stretch(self, seconds: f32) -> f32 {
        seconds * [2.2, 1.0, 0.45][self as usize]
    }
}

impl SuitOrder {
    pub fn suits(self, trump: Option<Suit>) -> [Suit; 4] {
        match self {
            Self::TrumpsFirst => Suit::in_hand(trump),
            Self::Alternating => Suit::in_hand(None),
            Self::ByRank => Suit::FROM_SPADES,
        }
    }
}
