//! A heraldic card. It lies face up, and reads the right way for someone who looks along −Z.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    mesh_data::{MeshData, with_tangents},
    svg,
    svg::Pixmap,
};
use crate::{drawings, engine::chess::Face, language::Language};

pub const SIZE: Vec2 = Vec2::new(1.9, 2.7);
pub const THICKNESS: f32 = 0.011;
/// Across. A finer pack costs memory, and is no sharper in a window of 1080 lines.
const PIXELS: u32 = 320;

pub fn face(face: Face, language: Language) -> Pixmap {
    svg::render(&drawings::heraldry::card(face, language), PIXELS)
}

pub fn back() -> Pixmap {
    svg::render(drawings::CARD_BACK, PIXELS)
}

pub fn face_mesh() -> Mesh {
    let outline = outline(THICKNESS * 0.45);
    with_tangents(MeshData::default().polygon(&outline).mesh(|point, _| point.xz() / SIZE + 0.5))
}

/// The back and the edge, which takes its colour from the back's margin.
pub fn back_mesh() -> Mesh {
    let mut mesh_data = MeshData::default();
    mesh_data.moulding(&outline(0.0), &[-0.5, 0.5].map(|side| Vec2::Y * side * THICKNESS));
    mesh_data.polygon(&outline(THICKNESS * -0.45).into_iter().rev().collect::<Vec<_>>());
    with_tangents(mesh_data.mesh(|point, _| point.xz() * Vec2::new(-1.0, 1.0) / SIZE + 0.5))
}

fn outline(height: f32) -> Vec<Vec3> {
    const RADIUS: f32 = 0.13;
    let point = |step: usize| {
        let (corner, part) = ((step / 4) as f32, (step % 4) as f32 / 3.0);
        let centre = Vec2::from_angle((corner + 0.5) * FRAC_PI_2).signum() * (SIZE / 2.0 - RADIUS);
        let point = centre + Vec2::from_angle((corner + part) * FRAC_PI_2) * RADIUS;
        Vec3::new(point.x, height, -point.y)
    };
    (0..16).map(point).collect()
}
