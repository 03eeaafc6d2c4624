//! The sets of `assets/pieces`.

use bevy::prelude::*;
use itertools::chain;
use serde::{Deserialize, Serialize};

use super::{
    arms::{Arms, arms},
    mesh_data::{MeshData, smoothed, square},
    sdf::{Part, carve, openness},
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
    #[serde(default)]
    head: Vec<Part>,
    #[serde(default)]
    trim: Vec<Part>,
}

pub struct Model {
    pub body: Mesh,
    /// What it has of metal, such as a king's cross.
    pub trim: Option<Mesh>,
    pub arms: Arms,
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

/// In the order of [`Role::ALL`], with no detail finer than `grain`.
pub fn models(set: PieceSet, grain: f32) -> [Model; Role::NUM] {
    let source = match set {
        PieceSet::Staunton => include_str!("../../../assets/pieces/staunton.ron"),
        PieceSet::Studio => include_str!("../../../assets/pieces/studio.ron"),
    };
    let Designs { foot, pieces } = ron::from_str(source).expect("the tests load the pieces");
    let sides = (0.45 / grain) as u32;
    let mut roles = Role::ALL.into_iter();
    pieces.map(|Design { radius, stem, head, trim }| {
        let foot = foot.iter().map(|&(share, height)| (share * radius, height));
        let profile = smoothed(&Vec::from_iter(foot.chain(stem)));
        let (mut wood, mut metal) = (MeshData::default(), MeshData::default());
        carve(wood.lathe(&profile, sides), &head, grain);
        carve(&mut metal, &trim, grain);
        let has_trim = !trim.is_empty();
        let whole = Vec::from_iter(chain!([Part::turned(&profile)], head, trim));
        let shade = |point, normal| openness(&whole, point, normal);
        let upright_grain =
            |point: Vec3, _| Vec2::new(point.y * 0.5, 0.5 + point.x * 0.6 + point.z * 0.35);
        Model {
            body: wood.shaded_mesh(upright_grain, shade),
            trim: has_trim.then(|| metal.mesh(upright_grain)),
            arms: arms(radius, roles.next() == Some(Role::Pawn), sides),
        }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use bevy::camera::primitives::MeshAabb;
    use itertools::{Itertools, iproduct};

    use super::*;

    fn whole(Model { mut body, trim, .. }: Model) -> Mesh {
        body.remove_attribute(Mesh::ATTRIBUTE_COLOR);
        trim.into_iter().for_each(|trim| body.merge(&trim).unwrap());
        body
    }

    /// The cells of a coarse grid that a piece covers above its foot, as the players see it from across a room.
    fn silhouette(model: Model) -> HashSet<IVec2> {
        let seen = |triangle: Triangle3d| triangle.vertices.map(|point| point.rotate_x(0.68).xy());
        let inside = |[a, b, c]: [Vec2; 3]| {
            iproduct!(0..4, 0..4)
                .map(move |(u, v)| a.lerp(b, u as f32 / 3.0).lerp(c, v as f32 / 3.0))
        };
        let mesh = whole(model);
        let points =
            mesh.triangles().unwrap().filter(|it| it.centroid().y > 0.3).map(seen).flat_map(inside);
        points.map(|point| (point * 20.0).round().as_ivec2()).collect()
    }

    #[test]
    fn no_two_kinds_have_nearly_the_same_silhouette() {
        for set in [PieceSet::Staunton, PieceSet::Studio] {
            let all = Role::ALL.into_iter().zip(models(set, 0.02).map(silhouette));
            for [(role, one), (rival, other)] in all.array_combinations() {
                let share = (&one ^ &other).len() as f32 / (&one | &other).len() as f32;
                assert!(share > 0.2, "{set:?}: {role:?} and {rival:?} differ by {share}");
            }
        }
    }

    #[test]
    fn each_piece_fits_its_square_and_stands_as_tall_as_its_rank() {
        for set in [PieceSet::Staunton, PieceSet::Studio] {
            let bounds = models(set, 0.02).map(|model| whole(model).compute_aabb().unwrap());
            assert!(bounds.iter().all(|bounds| bounds.min().x > -0.5 && bounds.max().x < 0.5));
            let by_rank =
                [Role::Pawn, Role::Rook, Role::Knight, Role::Bishop, Role::Queen, Role::King];
            assert!(by_rank.map(|role| bounds[role as usize].max().y).is_sorted());
        }
    }
}
