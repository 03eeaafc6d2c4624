//! What all tables share. A unit is one square, and the board's top is at height 0.

use std::f32::consts::PI;

use bevy::prelude::*;
use itertools::iproduct;

use crate::{
    app::art::{board, tray},
    engine::dice::Tray,
};

pub const TABLE_TOP: f32 = -board::THICKNESS;
pub const BESIDE_BOARD: f32 = board::HALF_WIDTH + 0.65;

/// The tray stands beside the board in a game, and otherwise lies across the table.
pub fn tray_transform(tray: Tray, is_alone: bool) -> Transform {
    let scale = if is_alone { 6.5 / tray.half_length } else { 0.7 };
    let (x, turn) = if is_alone {
        (0.0, -PI / 2.0)
    } else {
        (BESIDE_BOARD - 0.25 + (tray.half_width + tray::RIM_WIDTH) * scale, 0.0)
    };
    Transform::from_xyz(x, TABLE_TOP + tray::BASE * scale, 0.0)
        .with_rotation(Quat::from_rotation_y(turn))
        .with_scale(Vec3::splat(scale))
}

pub fn tray_bounds(size: Tray, is_alone: bool) -> Vec<Vec3> {
    let flat = Vec2::new(size.half_width, size.half_length) + tray::RIM_WIDTH;
    let half = Vec3::new(flat.x, tray::RIM_HEIGHT / 2.0, flat.y);
    let transform = tray_transform(size, is_alone);
    corners(Vec3::Y * half.y, half).into_iter().map(|point| transform * point).collect()
}

/// The corners of a box.
pub fn corners(centre: Vec3, half: Vec3) -> Vec<Vec3> {
    let signs = [-1.0, 1.0];
    iproduct!(signs, signs, signs).map(|(z, y, x)| centre + half * Vec3::new(x, y, z)).collect()
}
