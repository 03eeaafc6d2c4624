//! The dice tray, in the measures of its physics: the felt is at height 0.

use bevy::prelude::*;

use super::{
    mesh_data::{MeshData, smoothed, with_tangents},
    to_scene,
};
use crate::engine::dice::Tray;

pub const RIM_WIDTH: f32 = 0.42;
pub const RIM_HEIGHT: f32 = 0.9;
/// How far the felt lies above whatever the tray stands on.
pub const BASE: f32 = 0.12;
const LINING: f32 = 0.6;

/// The floor, and the lining of the walls.
pub fn felt(tray: Tray) -> Mesh {
    let corners = tray.corners().map(to_scene);
    let mut felt = MeshData::default();
    felt.polygon(&corners).moulding(&corners, &[Vec2::new(0.0, LINING), Vec2::ZERO]);
    with_tangents(felt.mesh(|point, _| (point.xz() + point.y) / 5.0))
}

pub fn rim(tray: Tray) -> Mesh {
    let (outer, top) = (RIM_WIDTH, RIM_HEIGHT);
    let profile = [
        (outer, -BASE),
        (outer + 0.03, 0.1),
        (outer - 0.08, 0.2),
        (outer - 0.1, top - 0.25),
        (outer, top - 0.15),
        (outer - 0.02, top),
        (0.04, top),
        (-0.02, top - 0.12),
        (0.0, LINING),
    ];
    MeshData::default()
        .moulding(&tray.corners().map(to_scene), &smoothed(&profile))
        .mesh(|point, _| Vec2::new(point.z / 6.0, (point.x + point.y) / 2.5))
}
