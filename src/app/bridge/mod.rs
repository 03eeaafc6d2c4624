//! Bridge at the table: how much of the hand has been shown, the cards, and the panels' share.

mod hosting;
mod panels;
mod picking;
mod prelude;
mod scene;
mod table;

use bevy::prelude::*;
#[cfg(test)]
pub use hosting::plugin as play;
#[cfg(test)]
pub use scene::{CardPlace, PlayingCard};
pub use table::BridgeTable;

pub fn plugin(app: &mut App) {
    app.add_plugins((hosting::plugin, picking::plugin, scene::plugin, panels::plugin));
}
