//! One file a rule, and the list that gives each its name in `variants.ron`.

mod all_knight;
mod cannibal;
mod castling;
mod checkmate;
mod corner;
mod dead_material;
mod dice;
mod en_passant;
mod go;
mod hand;
mod kamikaze;
mod king_capture;
mod monster;
mod move_limit;
mod naming;
mod obstacle;
mod options;
mod pack;
mod repetition;
mod revolution;
mod suicide;
mod turn_up;

use std::sync::Arc;

use ron::error::SpannedResult;
use serde::de::DeserializeOwned;

pub use super::{
    rule::{AnyRule, Question},
    ruleset::StartError,
};

/// What every rule's file needs.
mod prelude {
    pub use serde::Deserialize;

    pub use super::options::Within;
    pub use crate::{
        chess::{
            hooks::{Refusal, Registrar},
            memory::Cell,
            rule::Question,
            setup::Setup,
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
    Kind::of::<corner::Corner>("Corner"),
    Kind::of::<all_knight::AllKnight>("AllKnight"),
    Kind::of::<cannibal::Cannibal>("Cannibal"),
    Kind::of::<kamikaze::Kamikaze>("Kamikaze"),
    Kind::of::<obstacle::Obstacle>("Obstacle"),
    Kind::of::<go::Go>("Go"),
    Kind::of::<pack::Pack>("Pack"),
    Kind::of::<turn_up::TurnUp>("TurnUp"),
    Kind::of::<hand::Hand>("Hand"),
    Kind::of::<dice::Dice>("Dice"),
    Kind::of::<monster::Monster>("Monster"),
    Kind::of::<revolution::Revolution>("Revolution"),
    Kind::of::<suicide::Suicide>("Suicide"),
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

#[cfg(test)]
mod tests {
    use super::KINDS;
    use crate::chess::{hooks::Hooks, memory::Memory, setup::Setup};

    #[test]
    fn the_memory_holds_every_rule_at_once() {
        let (mut setup, mut hooks) = (Setup::default(), Hooks::default());
        for kind in KINDS {
            (kind.build)("()").unwrap().install(&mut setup, &mut hooks);
        }
        assert!((1..=Memory::CELLS).contains(&setup.cells.into()));
    }
}
