//! The 3D scene. It shows components and effects, and knows no rule.

mod builder;
mod camera;
mod cards;
mod close_up;
mod dice;
mod dice_assets;
mod die_poses;
mod glide;
mod layout;
mod projector;
mod quality;
mod room;
mod shot;
mod sparks;
mod surface;
mod throwers;
mod tray;

use bevy::prelude::*;
pub use builder::{AssetBuilder, lacquered, luminous, matte, mesh_bundle, metal, polished};
pub use camera::{Framing, FreeArea, TableCamera};
pub use cards::{CardAssets, TableCard, TableCards, model_cards};
pub use close_up::CloseUp;
pub use die_poses::{Arranged, DiceOnShow};
pub use glide::{Glide, Gliding, Placing, TargetPose};
pub use layout::{BESIDE_BOARD, TABLE_TOP, corners, tray_bounds, tray_transform};
pub use projector::{Projector, TablePainter};
pub use shot::Orbit;
pub use sparks::SparkBurst;
pub use surface::Surface;
pub use throwers::thrower_bounds;
pub use tray::TrayRoot;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        quality::plugin,
        surface::plugin,
        room::plugin,
        camera::plugin,
        close_up::plugin,
    ));
    app.add_plugins((glide::plugin, sparks::plugin, tray::plugin, throwers::plugin, dice::plugin));
}

/// What the pointer can be on. A mesh counts as the nearest ancestor that has this.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointable {
    Board,
    Piece,
    Card,
    Chip,
    Tray,
    Die,
}

pub fn visible_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
