//! The sets of `assets/pieces`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    mesh_data::{MeshData, smoothed, square},
    sdf::{Part, carve},
};
use crate::engine::chess::Role;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PieceSet {
    #[default]
    Staunton,
    Studio,
}

#[derive(Deserialize)]
struct Designs {
    foot: Vec<(f32, f32)>,
    pieces: [Design; Role::NUM],
}

#[derive(Deserialize)]
struct Design {
    radius: f32,
    stem: Vec<(f32, f32)>,
    /// How much wider than usual its enamel is at the top.
    #[serde(default)]
    collar: f32,
    #[serde(default)]
    head: Vec<Part>,
}

pub struct Model {
    pub body: Mesh,
    /// The enamel over its foot. A picture is upright on it for whoever looks along −Z.
    pub enamel: Mesh,
}

/// The top of the slab that a petrified piece becomes.
pub const STONE_HEIGHT: f32 = 0.14;

pub fn slab() -> Mesh {
    let corners = square(0.4).map(|corner| corner.with_y(STONE_HEIGHT));
    MeshData::default()
        .polygon(&corners)
        .moulding(&corners, &smoothed(&[(0.06, -STONE_HEIGHT), (0.06, 0.0), (0.0, 0.0)]))
        .mesh(|point, _| point.xz() + point.y + 0.5)
}

/// The top of the checker on which a crowned piece stands.
pub const CHECKER_HEIGHT: f32 = 0.2;

pub fn checker() -> Mesh {
    let top = CHECKER_HEIGHT;
    let profile = [
        (0.44, 0.0),
        (0.48, 0.03),
        (0.48, 0.08),
        (0.45, 0.1),
        (0.48, 0.12),
        (0.48, top),
        (0.42, top),
        (0.0, top),
    ];
    MeshData::default().lathe(&smoothed(&profile), 32).mesh(|point, _| point.xz())
}

/// The first in shares of a piece's radius, like its foot.
const ENAMEL_HEM: [(f32, f32); 3] = [(0.86, 0.14), (0.96, 0.16), (0.92, 0.23)];
const ENAMEL_NECK: [(f32, f32); 3] = [(0.225, 0.36), (0.13, 0.5), (0.07, 0.52)];

fn as_seen_from_a_seat(point: Vec3, _: Vec3) -> Vec2 {
    let seen = point.rotate_x(0.72);
    Vec2::new(0.5 + seen.x / 0.8, 0.5 - (seen.y - 0.085) / 0.8).min(Vec2::ONE).max(Vec2::ZERO)
}

/// In the order of [`Role::ALL`], with no detail finer than `grain`.
pub fn models(set: PieceSet, grain: f32) -> [Model; Role::NUM] {
    let source = match set {
        PieceSet::Staunton => include_str!("../../../assets/pieces/staunton.ron"),
        PieceSet::Studio => include_str!("../../../assets/pieces/studio.ron"),
    };
    let Designs { foot, pieces } = ron::from_str(source).expect("the tests load the pieces");
    let sides = (0.45 / grain) as u32;
    pieces.map(|design| {
        let profile = |shared: &[(f32, f32)], own: &[(f32, f32)]| {
            let widened = shared.iter().map(|&(share, height)| (share * design.radius, height));
            smoothed(&Vec::from_iter(widened.chain(own.iter().copied())))
        };
        let (mut body, mut enamel) = (MeshData::default(), MeshData::default());
        carve(body.lathe(&profile(&foot, &design.stem), sides), &design.head, grain);
        let upright_grain =
            |point: Vec3, _| Vec2::new(point.y * 0.5, 0.5 + point.x * 0.6 + point.z * 0.35);
        let neck = ENAMEL_NECK.map(|(radius, height)| (radius + design.collar, height));
        let enamel = enamel.lathe(&profile(&ENAMEL_HEM, &neck), sides).mesh(as_seen_from_a_seat);
        Model { body: body.mesh(upright_grain), enamel }
    })
}

#[cfg(test)]
mod tests {
    use bevy::camera::primitives::MeshAabb;

    use super::*;

    #[test]
    fn each_piece_fits_its_square_and_stands_as_tall_as_its_rank() {
        for set in [PieceSet::Staunton, PieceSet::Studio] {
            let bounds = models(set, 0.02).map(|model| model.body.compute_aabb().unwrap());
            assert!(bounds.iter().all(|bounds| bounds.min().x > -0.5 && bounds.max().x < 0.5));
            let by_rank =
                [Role::Pawn, Role::Rook, Role::Knight, Role::Bishop, Role::Queen, Role::King];
            assert!(by_rank.map(|role| bounds[role as usize].max().y).is_sorted());
        }
    }
}
