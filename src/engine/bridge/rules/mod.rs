//! One file a rule, and the list that gives each its name in `variants.ron`.

mod chicago;
mod conventions;
mod double_decker;
mod duplicate;
mod kwai;
mod rubber;
mod suspension;

use std::sync::Arc;

use serde::{Serialize, de::DeserializeOwned};

pub use conventions::Conventions;

use super::AnyRule;
use crate::engine::game::complete;

/// What every rule's file needs.
mod prelude {
    pub use serde::{Deserialize, Serialize};

    pub use crate::engine::{
        bridge::{Phase::*, hooks::Registrar, *},
        game::{OptionSpec, Passage, Within},
    };
}

/// Every rule. Within a phase, hooks run in this order, however a variant lists its rules.
pub const KINDS: &[Kind] = &[
    Kind::of::<Conventions>("Conventions"),
    Kind::of::<rubber::RubberScoring>("Rubber"),
    Kind::of::<chicago::Chicago>("Chicago"),
    Kind::of::<duplicate::Duplicate>("Duplicate"),
    Kind::of::<double_decker::DoubleDecker>("DoubleDecker"),
    Kind::of::<kwai::Kwai>("Kwai"),
    Kind::of::<suspension::Suspension>("Suspension"),
];

pub type Kind = crate::engine::game::Kind<dyn AnyRule>;

impl Kind {
    const fn of<R: AnyRule + Serialize + DeserializeOwned>(name: &'static str) -> Self {
        Self {
            name,
            build: |options| Ok(Arc::new(ron::from_str::<R>(options)?)),
            complete: complete::<R>,
        }
    }
}
