//! The 3D scene. It shows components and effects, and knows no rule.

mod board;
pub mod bridge;
mod builder;
mod camera;
mod card_poses;
mod cards;
mod chips;
mod dice;
mod die_poses;
mod glide;
pub mod layout;
mod lens;
mod marking;
mod marks;
mod piece_poses;
mod pieces;
mod quality;
mod room;
mod screen;
mod shot;
pub mod sound;
mod sparks;
mod speaker;
mod surface;
mod tray;

use bevy::prelude::*;
pub use camera::{FreeArea, TableCamera};
pub use chips::Chip;
pub use lens::Lens;
pub use marks::GlowingPieces;
pub use piece_poses::Carried;
pub use shot::Orbit;
pub use surface::Surface;
pub use tray::TrayRoot;

pub fn plugin(app: &mut App) {
    app.add_plugins((quality::plugin, surface::plugin, room::plugin, camera::plugin));
    app.add_plugins((
        glide::plugin,
        board::plugin,
        bridge::plugin,
        marks::plugin,
        pieces::plugin,
        piece_poses::plugin,
        sparks::plugin,
        cards::plugin,
        chips::plugin,
        screen::plugin,
        tray::plugin,
        dice::plugin,
    ));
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
