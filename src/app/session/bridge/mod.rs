//! The people at a rubber of bridge.

mod claims;
mod pace;
mod party;
mod stage;

use bevy::prelude::*;
pub use party::{Party, controller};
pub use stage::{CardScene, CardStage};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((claims::plugin, pace::plugin));
}
