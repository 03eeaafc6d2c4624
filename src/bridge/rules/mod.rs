//! One file a rule, and the list that gives each its name in `variants.ron`.

mod double_decker;
mod kwai;
mod rubber;
mod suspension;

use std::sync::Arc;

use ron::error::SpannedResult;
use serde::de::DeserializeOwned;

pub use super::rule::AnyRule;

/// What every rule's file needs.
mod prelude {
    pub use serde::Deserialize;

    pub use crate::{
        bridge::{Phase::*, hooks::Registrar, *},
        game::{Knob, Passage, Within},
    };
}

/// Every rule. Within a phase, hooks run in this order, however a variant lists its rules.
pub const KINDS: &[Kind] = &[
    Kind::of::<rubber::RubberScoring>("Rubber"),
    Kind::of::<double_decker::DoubleDecker>("DoubleDecker"),
    Kind::of::<kwai::Kwai>("Kwai"),
    Kind::of::<suspension::Suspension>("Suspension"),
];

/// A rule before its options are chosen.
pub struct Kind {
    pub name: &'static str,
    /// Makes the rule from options in RON, such as `(cards: 2)`.
    pub build: fn(&str) -> SpannedResult<Arc<dyn AnyRule>>,
}

impl Kind {
    const fn of<R: AnyRule + DeserializeOwned>(name: &'static str) -> Self {
        Self { name, build: |options| Ok(Arc::new(ron::from_str::<R>(options)?)) }
    }
}
