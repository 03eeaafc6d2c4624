//! The games room: its table, and its floor and walls, whose light is painted on.

use bevy::prelude::*;

use super::{
    mesh_data::{MeshData, smoothed, square},
    svg::{self, Pixmap},
};

/// Below the top of the table.
const FLOOR: f32 = -6.0;
/// From the middle of the room to each wall.
const REACH: f32 = 21.0;
const WALL_HEIGHT: f32 = 14.0;
/// No floor is drawn where every table hides it.
const HIDDEN: f32 = 3.0;

/// Anticlockwise from above, with the corners cut off.
fn outline(table: Rect) -> Vec<Vec3> {
    const CUT: f32 = 0.5;
    let (x, z) = (table.half_size().x, table.half_size().y);
    let half = [(x, z - CUT), (x, CUT - z), (x - CUT, -z), (CUT - x, -z)].map(Vec2::from);
    let corners = half.into_iter().chain(half.map(|corner| -corner));
    corners.map(|corner| (table.center() + corner).extend(0.0).xzy()).collect()
}

/// At height 0.
pub fn baize(table: Rect) -> Mesh {
    MeshData::default().polygon(&outline(table)).mesh(|point, _| point.xz() / 5.4)
}

pub fn rail(table: Rect) -> Mesh {
    let profile = [
        (0.62, -1.2),
        (0.62, -0.3),
        (0.8, -0.22),
        (0.8, 0.16),
        (0.5, 0.2),
        (0.12, 0.16),
        (0.1, 0.04),
        (0.0, 0.04),
        (0.0, 0.0),
    ];
    // The grain follows each side.
    let is_end =
        |point: Vec3| ((point.xz() - table.center()).abs() - table.half_size()).max_position() == 0;
    MeshData::default()
        .moulding(&outline(table), &smoothed(&profile))
        .mesh(|point, _| if is_end(point) { point.zx() } else { point.xz() } / Vec2::new(9.0, 2.0))
}

pub fn floor() -> Mesh {
    MeshData::default()
        .moulding(&square(HIDDEN), &[Vec2::new(REACH - HIDDEN, FLOOR), Vec2::Y * FLOOR])
        .mesh(|point, _| point.xz() / (2.0 * REACH) + 0.5)
}

/// They are seen from within only, so the camera may stand anywhere.
pub fn walls() -> Mesh {
    let along = |point: Vec3, normal: Vec3| point.cross(normal).y / (2.0 * REACH) + 0.5;
    MeshData::default()
        .moulding(&square(REACH), &[Vec2::Y * (FLOOR + WALL_HEIGHT), Vec2::Y * FLOOR])
        .mesh(|point, normal| vec2(along(point, normal), 1.0 - (point.y - FLOOR) / WALL_HEIGHT))
}

/// Of the floor, and of a wall. They have few pixels, which puts them out of focus.
pub fn pictures() -> [Pixmap; 2] {
    [include_str!("../../../assets/floor.svg"), include_str!("../../../assets/wall.svg")]
        .map(|drawing| svg::render(drawing, 420))
}
