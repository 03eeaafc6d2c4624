//! The Staunton set of `assets/pieces.ron`.

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    carving::{Part, carve},
    shell::{Shell, smoothed},
};
use crate::engine::chess::Role;

#[derive(Deserialize)]
struct Designs {
    foot: Vec<(f32, f32)>,
    band: Vec<(f32, f32)>,
    pieces: [Design; Role::NUM],
}

#[derive(Deserialize)]
struct Design {
    radius: f32,
    stem: Vec<(f32, f32)>,
    #[serde(default)]
    head: Vec<Part>,
}

pub struct Model {
    pub body: Mesh,
    /// The enamel ring round its foot.
    pub band: Mesh,
}

/// The top of the slab that a petrified piece becomes.
pub const STONE_HEIGHT: f32 = 0.14;

pub fn slab() -> Mesh {
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
        .map(|(x, z)| Vec3::new(x * 0.4, STONE_HEIGHT, z * 0.4));
    let mut shell = Shell::default();
    shell.polygon(&corners);
    shell.moulding(&corners, &smoothed(&[(0.06, -STONE_HEIGHT), (0.06, 0.0), (0.0, 0.0)]));
    shell.mesh(|point, _| point.xz() + point.y + 0.5)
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
    let mut shell = Shell::default();
    shell.lathe(&smoothed(&profile), 32);
    shell.mesh(|point, _| point.xz())
}

/// In the order of [`Role::ALL`], with no detail finer than `grain`.
pub fn models(grain: f32) -> [Model; Role::NUM] {
    let Designs { foot, band, pieces } = ron::from_str(include_str!("../../../assets/pieces.ron"))
        .expect("the tests load the pieces");
    pieces.map(|design| {
        let turned = |shared: &[(f32, f32)], own: &[(f32, f32)]| {
            let widened = shared.iter().map(|&(share, height)| (share * design.radius, height));
            let mut shell = Shell::default();
            shell.lathe(
                &smoothed(&widened.chain(own.iter().copied()).collect::<Vec<_>>()),
                (0.45 / grain) as u32,
            );
            shell
        };
        let mut body = turned(&foot, &design.stem);
        carve(&mut body, &design.head, grain);
        let upright_grain =
            |point: Vec3, _| Vec2::new(point.y * 0.5, 0.5 + point.x * 0.6 + point.z * 0.35);
        Model { body: body.mesh(upright_grain), band: turned(&band, &[]).mesh(upright_grain) }
    })
}

#[cfg(test)]
mod tests {
    use bevy::camera::primitives::MeshAabb;

    use super::*;

    #[test]
    fn each_piece_fits_its_square_and_stands_as_tall_as_its_rank() {
        let bounds = models(0.02).map(|model| model.body.compute_aabb().unwrap());
        assert!(bounds.iter().all(|bounds| bounds.min().x > -0.5 && bounds.max().x < 0.5));
        let by_rank = [Role::Pawn, Role::Rook, Role::Knight, Role::Bishop, Role::Queen, Role::King];
        assert!(by_rank.map(|role| bounds[role as usize].max().y).is_sorted());
    }
}
