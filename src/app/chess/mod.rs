//! Chess at the table: what a player has picked, the scene, and the panels' share of it.

mod dice;
mod hosting;
mod panels;
mod picking;
mod prelude;
mod review;
pub mod scene;
mod sites;
mod table;

use bevy::prelude::*;
#[cfg(test)]
pub use picking::Things;
#[cfg(test)]
pub use table::{ChessTable, Shuffle};

pub fn plugin(app: &mut App) {
    app.add_plugins((play, picking::plugin, sites::plugin, scene::plugin, panels::plugin));
}

/// All that needs no screen.
pub fn play(app: &mut App) {
    app.add_plugins((hosting::plugin, dice::plugin, review::plugin));
}
