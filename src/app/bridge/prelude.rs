//! What most of bridge's systems and panels need.

pub use super::table::BridgeTable;
pub use crate::{
    app::ui::{prelude::*, shortened},
    engine::bridge::{Action, Card, Cards, Direction, Ruleset, Step},
};
