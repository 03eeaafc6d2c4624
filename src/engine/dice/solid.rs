//! The solids that dice are made in. Lengths are in squares of the board, and Y is up.

use std::{f32::consts::GOLDEN_RATIO, sync::LazyLock};

use itertools::Itertools;
use rapier3d::glamx::Mat3;

use super::{Rotation, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Solid {
    Tetrahedron,
    Cube,
    Octahedron,
    /// Of ten kites. It is not regular, but a turn takes any of its faces to any other.
    Trapezohedron,
    Dodecahedron,
    Icosahedron,
}

/// One face of a solid's core. The die is that core, padded all round by [`Solid::ROUNDING`].
#[derive(Clone, Debug)]
pub struct Facet {
    pub normal: Vector,
    /// Anticlockwise from outside.
    pub corners: Vec<Vector>,
}

impl Facet {
    pub fn centre(&self) -> Vector {
        self.normal * self.normal.dot(self.corners[0])
    }

    /// The direction in which the picture on it is upright: toward a corner, or a square's edge.
    pub fn up(&self) -> Vector {
        let [first, second, third] = [0, 1, 2].map(|index| self.corners[index]);
        let is_square = self.corners.len() == 4
            && (first.distance(second) - second.distance(third)).abs() < 1e-3;
        let top = if is_square { first.midpoint(second) } else { first };
        (top - self.centre()).normalize()
    }

    fn frame(&self) -> Rotation {
        Rotation::from_mat3(&Mat3::from_cols(self.up().cross(self.normal), self.up(), self.normal))
    }
}

impl Solid {
    pub const ALL: [Self; 6] = [
        Self::Tetrahedron,
        Self::Cube,
        Self::Octahedron,
        Self::Trapezohedron,
        Self::Dodecahedron,
        Self::Icosahedron,
    ];
    /// The radius of every edge.
    pub const ROUNDING: f32 = 0.1;
    /// No die reaches further than this from its centre.
    pub const REACH: f32 = 1.1;

    pub fn with_sides(sides: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|solid| solid.sides() == sides)
    }

    pub fn sides(self) -> usize {
        [4, 6, 8, 10, 12, 20][self as usize]
    }

    /// Opposite faces lie equally far from either end, so their numbers sum to one more than all.
    pub fn facets(self) -> &'static [Facet] {
        static FACETS: LazyLock<[Vec<Facet>; Solid::ALL.len()]> =
            LazyLock::new(|| Solid::ALL.map(Solid::build));
        &FACETS[self as usize]
    }

    /// The corners of the core.
    pub fn corners(self) -> Vec<Vector> {
        let radius = [1.0, 0.8, 0.92, 0.94, 0.84, Self::REACH - Self::ROUNDING][self as usize];
        self.directions().into_iter().map(|direction| direction * radius).collect()
    }

    /// How high its centre is when it lies flat.
    pub fn resting_height(self) -> f32 {
        self.facets()[0].centre().length() + Self::ROUNDING
    }

    /// Where a face points while it counts. A tetrahedron is read at its top corner, which bears the
    /// number of the face that it lies on.
    fn counting_direction(self) -> Vector {
        if self == Self::Tetrahedron { Vector::NEG_Y } else { Vector::Y }
    }

    /// The face that comes nearest to counting, and by how many degrees it leans.
    pub fn top(self, rotation: Rotation) -> (usize, f32) {
        let up = rotation.inverse() * self.counting_direction();
        let heights = self.facets().iter().map(|facet| facet.normal.dot(up)).enumerate();
        let (face, _) = heights.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        (face, self.facets()[face].normal.cross(up).length().asin().to_degrees())
    }

    /// A turn that maps the solid onto itself, and puts face `from` where face `to` was.
    pub fn symmetry(self, from: usize, to: usize) -> Rotation {
        self.facets()[to].frame() * self.facets()[from].frame().inverse()
    }

    /// Lying flat with `face` on top, upright for someone who looks along −Z.
    pub fn showing(self, face: usize) -> Rotation {
        Rotation::from_rotation_arc(Vector::Z, self.counting_direction())
            * self.facets()[face].frame().inverse()
    }

    fn directions(self) -> Vec<Vector> {
        let golden = GOLDEN_RATIO;
        let seeds: &[[f32; 3]] = match self {
            Self::Tetrahedron => {
                let signs =
                    [[1.0, 1.0, 1.0], [1.0, -1.0, -1.0], [-1.0, 1.0, -1.0], [-1.0, -1.0, 1.0]];
                return signs.map(|signs| Vector::from(signs).normalize()).into();
            }
            Self::Trapezohedron => {
                return [Vector::Y, Vector::NEG_Y].into_iter().chain((0..10).map(girdle)).collect();
            }
            Self::Cube => &[[1.0; 3]],
            Self::Octahedron => &[[1.0, 0.0, 0.0]],
            Self::Dodecahedron => &[[1.0; 3], [0.0, golden, 1.0 / golden]],
            Self::Icosahedron => &[[0.0, 1.0, golden]],
        };
        let mut directions: Vec<Vector> = Vec::new();
        for (&[x, y, z], signs) in seeds.iter().cartesian_product(0..8) {
            let sign = |bit: u8| if signs >> bit & 1 == 0 { 1.0 } else { -1.0 };
            for turned in [[x, y, z], [y, z, x], [z, x, y]] {
                let direction =
                    (Vector::from(turned) * Vector::new(sign(0), sign(1), sign(2))).normalize();
                if !directions.iter().any(|known| known.abs_diff_eq(direction, 1e-4)) {
                    directions.push(direction);
                }
            }
        }
        directions
    }

    fn normals(self) -> Vec<Vector> {
        let dual = match self {
            Self::Tetrahedron => {
                return self.directions().into_iter().map(|corner| -corner).collect();
            }
            Self::Cube => Self::Octahedron,
            Self::Octahedron => Self::Cube,
            Self::Dodecahedron => Self::Icosahedron,
            _ => Self::Dodecahedron,
        };
        // A regular solid's faces point toward the corners of its dual.
        let mut normals = dual.directions();
        normals.retain(|normal| normal.dot(Vector::new(1.0, 0.1, 0.01)) > 0.0);
        // Every other pair changes ends, which spreads the high numbers over the die.
        normals.iter_mut().step_by(2).for_each(|normal| *normal = -*normal);
        normals.extend(normals.clone().into_iter().rev().map(|normal| -normal));
        normals
    }

    fn build(self) -> Vec<Facet> {
        if self == Self::Trapezohedron {
            return kites(&self.corners());
        }
        let facet = |normal: Vector| {
            let mut corners = self.corners();
            let height = corners.iter().map(|corner| corner.dot(normal)).fold(0.0, f32::max);
            corners.retain(|corner| corner.dot(normal) > height - 1e-4);
            let (across, along) = normal.any_orthonormal_pair();
            let angle = |corner: &Vector| (corner.dot(along) + 1e-3).atan2(corner.dot(across));
            corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
            Facet { normal, corners }
        };
        self.normals().into_iter().map(facet).collect()
    }
}

/// One of the ten corners that zigzag round a trapezohedron whose points are at 1 and -1. It takes no
/// sines, which differ between platforms.
fn girdle(index: usize) -> Vector {
    let cos = GOLDEN_RATIO / 2.0;
    let (sin, height) = ((1.0 - cos * cos).sqrt(), (1.0 - cos) / (1.0 + cos));
    let turn = |at: Vector, _| Vector::new(at.x * cos + at.z * sin, -at.y, at.z * cos - at.x * sin);
    (0..index).fold(Vector::new(0.96, height, 0.0), turn)
}

/// Each begins at its point. The odd numbers meet at one point, and the even ones at the other.
fn kites(corners: &[Vector]) -> Vec<Facet> {
    let facet = |corners: Vec<Vector>| {
        let normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalize();
        Facet { normal, corners }
    };
    let upper = |face: usize| {
        let girdle = (0..3).map(|step| corners[2 + (2 * face + step) % 10]);
        Vec::from_iter([corners[0]].into_iter().chain(girdle))
    };
    let lower = |face: usize| [0, 3, 2, 1].map(|index| -upper(9 - face)[index]).into();
    (0..10).map(|face| facet(if face % 2 == 0 { upper(face) } else { lower(face) })).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solids_are_regular() {
        let regular = Solid::ALL.into_iter().filter(|&solid| solid != Solid::Trapezohedron);
        for (solid, corners) in regular.zip([3, 4, 3, 5, 3]) {
            let facets = solid.facets();
            assert_eq!(facets.len(), solid.sides());
            let edge = facets[0].corners[0].distance(facets[0].corners[1]);
            for facet in facets {
                assert_eq!(facet.corners.len(), corners, "{solid:?}");
                for (index, &corner) in facet.corners.iter().enumerate() {
                    let next = facet.corners[(index + 1) % corners];
                    assert!((corner.distance(next) - edge).abs() < 1e-4, "{solid:?}");
                    assert!(corner.cross(next).dot(facet.normal) > 0.0, "{solid:?} winds backward");
                }
            }
        }
    }

    #[test]
    fn every_face_is_flat_and_looks_outward_from_the_same_height() {
        for solid in Solid::ALL {
            let height = solid.resting_height() - Solid::ROUNDING;
            let is_level = |facet: &Facet| {
                facet.corners.iter().all(|corner| (corner.dot(facet.normal) - height).abs() < 1e-4)
            };
            assert!(solid.facets().iter().all(is_level), "{solid:?}");
        }
    }

    #[test]
    fn opposite_faces_sum_to_one_more_than_the_sides() {
        // No face of a tetrahedron has an opposite.
        for facets in Solid::ALL.map(Solid::facets).into_iter().skip(1) {
            for (facet, opposite) in facets.iter().zip(facets.iter().rev()) {
                assert!(facet.normal.abs_diff_eq(-opposite.normal, 1e-5));
            }
        }
    }

    #[test]
    fn a_symmetry_leaves_the_shape_as_it_was() {
        for solid in Solid::ALL {
            for face in 0..solid.sides() {
                let (turn, corners) = (solid.symmetry(face, 1), solid.corners());
                assert!(
                    (turn * solid.facets()[face].normal)
                        .abs_diff_eq(solid.facets()[1].normal, 1e-4)
                );
                assert!(
                    corners.iter().all(|&one| corners
                        .iter()
                        .any(|other| other.abs_diff_eq(turn * one, 1e-4)))
                );
                assert_eq!(solid.top(solid.showing(face)).0, face);
            }
        }
    }
}
