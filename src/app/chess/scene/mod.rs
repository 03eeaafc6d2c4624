//! The board, the pieces, the cards and the chips.

mod board;
mod card_poses;
mod cards;
mod chips;
mod entities;
mod folding_screen;
pub mod layout;
mod marking;
mod marks;
mod piece_poses;
mod pieces;
mod sounds;

use std::f32::consts::PI;

use bevy::prelude::*;

pub use board::BoardTops;
pub use chips::Chip;
pub use entities::{HeraldicCard, PieceEntity, PieceLocation};
#[cfg(test)]
pub use marks::GlowingPieces;
pub use piece_poses::{Carried, MOVE_SECONDS};

use super::table::ChessTable;
use crate::{
    app::{
        scene::{Framing, Placing},
        session::Screen,
    },
    engine::chess::Side,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        entities::plugin,
        board::plugin,
        marks::plugin,
        pieces::plugin,
        piece_poses::plugin,
    ))
    .add_plugins((cards::plugin, chips::plugin, folding_screen::plugin, sounds::plugin))
    .add_systems(Update, frame_table.in_set(Placing));
}

fn frame_table(table: If<ChessTable>, screen: Res<State<Screen>>, mut framing: ResMut<Framing>) {
    let (setup, facing) = (&table.rules().setup, table.facing());
    let round = if facing == Side::White { 0.0 } else { PI }
        - if setup.is_diagonal { PI / 4.0 } else { 0.0 };
    // Pieces look best from low down, but badges, arrows and crowds need to be seen over them.
    let turn = match screen.get() {
        Screen::Menu => Vec2::new(0.3, -0.36),
        _ if table.rules().needs_high_view() => Vec2::Y * 0.08,
        _ if setup.has_chance() => Vec2::ZERO,
        _ => Vec2::Y * -0.1,
    };
    let points = layout::bounds(table.rules(), facing);
    *framing = Framing { points, focus: Vec3::ZERO, turn: turn + Vec2::X * round };
}
