//! One file a rule, and the list that gives each its name in `variants.ron`.

mod cannibal;
mod castling;
mod checkmate;
mod dead_material;
mod dice;
mod en_passant;
mod hand;
mod king_capture;
mod move_limit;
mod naming;
mod options;
mod pack;
mod repetition;
mod turn_up;

use std::sync::Arc;

use ron::error::SpannedResult;
use serde::de::DeserializeOwned;

pub use super::{rule::AnyRule, ruleset::StartError};

/// What every rule's file needs.
mod prelude {
    pub use serde::Deserialize;

    pub use super::options::Within;
    pub use crate::{
        chess::{
            hooks::{Refusal, Registrar},
            rule::{Equipment, Question},
            *,
        },
        game::Draw,
    };
}

/// Every rule. Within a phase, hooks run in this order, however a variant lists its rules.
pub const KINDS: &[Kind] = &[
    Kind::of::<castling::Castling>("Castling"),
    Kind::of::<en_passant::EnPassant>("EnPassant"),
    Kind::of::<repetition::Repetition>("Repetition"),
    Kind::of::<move_limit::MoveLimit>("MoveLimit"),
    Kind::of::<dead_material::DeadMaterial>("DeadMaterial"),
    Kind::of::<checkmate::Checkmate>("Checkmate"),
    Kind::of::<king_capture::KingCapture>("KingCapture"),
    Kind::of::<cannibal::Cannibal>("Cannibal"),
    Kind::of::<pack::Pack>("Pack"),
    Kind::of::<turn_up::TurnUp>("TurnUp"),
    Kind::of::<hand::Hand>("Hand"),
    Kind::of::<dice::Dice>("Dice"),
];

/// A rule before its options are chosen.
pub struct Kind {
    pub name: &'static str,
    /// Makes the rule from options in RON, such as `(size: 8)`.
    pub build: fn(&str) -> SpannedResult<Arc<dyn AnyRule>>,
}

impl Kind {
    const fn of<R: AnyRule + DeserializeOwned>(name: &'static str) -> Self {
        Self { name, build: |options| Ok(Arc::new(ron::from_str::<R>(options)?)) }
    }
}
