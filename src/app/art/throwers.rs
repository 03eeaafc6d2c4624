//! The dice cup and the dice tower, in the measures of their physics.

use bevy::prelude::*;

use super::{
    finishes::GOLD,
    grain::noise,
    mesh_data::{MeshData, merged, smoothed, with_tangents},
    placed, to_physics, to_scene,
};
use crate::engine::dice::{Cup, Pose, Slab, Tower};

/// It is round, where the physics has eight sides. Its inside has the right half of [`leather`].
pub fn cup(cup: Cup) -> Mesh {
    let (inner, top) = (cup.radius * 1.04, cup.height / 2.0);
    let (outer, foot) = (inner + 0.16, -top - 0.2);
    let profile = [
        (0.0, foot),
        (outer + 0.08, foot),
        (outer + 0.1, foot + 0.3),
        (outer, foot + 0.4),
        (outer - 0.02, 0.0),
        (outer + 0.06, top - 0.4),
        (outer + 0.2, top - 0.25),
        (outer + 0.16, top + 0.05),
        (inner, top + 0.05),
        (inner, top - 0.4),
        (inner, -top),
        (inner, -top),
        (0.0, -top),
    ];
    MeshData::default().lathe(&smoothed(&profile), 40).mesh(|point, _| {
        let is_inside = point.xz().length() < inner + 0.02 && point.y > foot + 0.1;
        let round = point.z.atan2(point.x).abs() / 7.0;
        vec2(
            if is_inside { 0.52 + round } else { 0.02 + round },
            0.5 - point.y / (cup.height + 0.6),
        )
    })
}

/// Tooled with gold outside, and lined with felt.
pub fn leather(point: Vec2) -> Vec3 {
    let grain =
        0.75 + 0.3 * noise(point * vec2(260.0, 130.0)) + 0.2 * noise(point * vec2(24.0, 9.0));
    if point.x > 0.5 {
        return vec3(30.0, 74.0, 54.0) * grain * (1.1 - 0.7 * point.y);
    }
    let (from_middle, along) = ((point.y - 0.5).abs(), (point.x * 14.0 / 0.45).fract() - 0.5);
    let is_line = [0.1, 0.33].iter().any(|line| (from_middle - line).abs() < 0.006);
    let is_lozenge = 0.13 * along.abs() + from_middle < 0.055;
    let is_stitch = (from_middle - 0.37).abs() < 0.004 && (point.x * 190.0).fract() < 0.6;
    if is_line || is_lozenge || is_stitch { GOLD * 0.8 } else { vec3(84.0, 42.0, 26.0) * grain }
}

fn block(Slab { pose, half_size }: Slab) -> Mesh {
    let size = 2.0 * to_scene(half_size);
    Mesh::from(Cuboid::from_size(size)).transformed_by(placed(pose))
}

/// The side that faces the players is only a frame, so that the dice are seen to fall.
pub fn tower_walls(tower: Tower) -> Mesh {
    let [far, near] = tower.sides();
    let (half, top) = (to_scene(near.half_size), Tower::HEIGHT / 2.0);
    let on = |side: Slab, middle: Vec3, half_size: Vec3| Slab {
        pose: side.pose * Pose::from_translation(to_physics(middle)),
        half_size: to_physics(half_size),
    };
    let posts =
        [-1.0, 1.0].map(|end| on(near, Vec3::Z * end * (half.z - 0.2), vec3(0.17, half.y, 0.22)));
    let rails =
        [0.3 - top, top - 0.3].map(|y| on(near, Vec3::Y * y, vec3(0.2, 0.42, half.z + 0.05)));
    let merlons = itertools::iproduct!([far, near], [-1.0, 0.0, 1.0]).map(|(side, z)| {
        on(side, vec3(0.0, top + 0.35, z * (half.z - 0.5)), vec3(0.2, 0.35, 0.55))
    });
    merged(
        [far].into_iter().chain(tower.ends()).chain(posts).chain(rails).chain(merlons).map(block),
    )
}

pub fn tower_slopes(tower: Tower) -> Mesh {
    with_tangents(merged(tower.slopes().map(block)))
}
