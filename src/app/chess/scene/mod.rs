//! The board, the pieces, the cards and the chips.

mod board;
mod card_poses;
mod cards;
mod chips;
mod close_ups;
mod effects;
mod entities;
mod folding_screen;
pub mod layout;
mod marks;
mod piece_assets;
mod piece_poses;
mod pieces;

pub use board::BoardTops;
pub use chips::Chip;
pub use effects::Announced;
pub use entities::{HeraldicCard, PieceEntity, PieceLocation};
#[cfg(test)]
pub use marks::GlowingPieces;
pub use piece_poses::{Carried, MOVE_SECONDS};

use std::f32::consts::PI;

use super::prelude::*;
use crate::app::scene::DiceOnShow;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((entities::plugin, board::plugin, marks::plugin, pieces::plugin))
        .add_plugins((piece_poses::plugin, cards::plugin, chips::plugin))
        .add_plugins((folding_screen::plugin, effects::plugin, close_ups::plugin))
        .add_systems(Update, (frame_table, hold_dice_up).in_set(Flow::Table).before(Placing));
}

fn frame_table(table: If<ChessTable>, screen: Res<State<Screen>>, mut framing: ResMut<Framing>) {
    let (rules, is_shown_off) = (table.rules(), *screen == Screen::Menu);
    let is_flat = table.settings.is_flat && !is_shown_off;
    let seat = if table.facing() == Side::White { 0.0 } else { PI };
    // The room is seen from low down, where pieces hide each other.
    let turn = Vec2::X * seat
        + match (is_shown_off, rules.setup.is_diagonal && !is_flat) {
            (true, is_diagonal) => Vec2::new(if is_diagonal { -PI / 4.0 } else { 0.16 }, -0.52),
            (false, true) => Vec2::new(-PI / 4.0, -0.3),
            (false, false) => Vec2::ZERO,
        };
    let points = layout::bounds(rules, rules.is_setting_out(table.position()), table.has_fans());
    *framing = Framing { points, is_flat, ..Framing::of(layout::bounds(rules, true, false), turn) };
}

/// Tipped toward the eye, though not so far that another face comes on top.
fn hold_dice_up(table: Option<ChessTable>, framing: Res<Framing>, mut on_show: ResMut<DiceOnShow>) {
    let counts =
        |table: &ChessTable| table.position().roll.is_some() && table.throwing.is_resting();
    let tilt = Quat::from_rotation_x(if framing.is_flat { 0.0 } else { 0.32 });
    let upright = table.filter(counts).map(|table| layout::toward(table.facing()) * tilt);
    on_show.set_if_neq(DiceOnShow(upright));
}
