//! Shapes that a lathe cannot make, as signed distance fields that are added and subtracted.

use std::f32::consts::TAU;

use bevy::prelude::*;
use fast_surface_nets::{
    SurfaceNetsBuffer,
    ndshape::{RuntimeShape, Shape as _},
    surface_nets,
};
use rayon::prelude::*;
use serde::Deserialize;

use super::mesh_data::{MeshData, smoothed};

/// Every head fits between these two corners.
const BOUNDS: (Vec3, Vec3) = (Vec3::new(-0.44, 0.15, -0.38), Vec3::new(0.5, 1.68, 0.38));

#[derive(Deserialize)]
pub struct Part {
    shape: Shape,
    /// Takes wood away instead of adding it.
    #[serde(default)]
    cut: bool,
    /// How wide the fillet is where this meets the parts before it.
    #[serde(default)]
    blend: f32,
    /// Repeated on the other side, across Z.
    #[serde(default)]
    mirrored: bool,
    /// So many copies, evenly around Y.
    #[serde(default)]
    around: u8,
}

#[derive(Deserialize)]
enum Shape {
    Ball {
        at: [f32; 3],
        radius: f32,
    },
    Rod {
        from: [f32; 3],
        to: [f32; 3],
        radii: (f32, f32),
    },
    Turned(Curve),
    /// An outline in X and Y with a thickness.
    Block {
        outline: Vec<[f32; 2]>,
        half_width: f32,
    },
    /// A block with a smoothed outline and rounded edges, which gets thinner forward and upward.
    Slab {
        outline: Curve,
        half_width: f32,
        #[serde(default)]
        narrowing: (f32, f32),
        rounding: f32,
    },
}

#[derive(Deserialize)]
#[serde(from = "Vec<(f32, f32)>")]
struct Curve(Vec<[f32; 2]>);

impl From<Vec<(f32, f32)>> for Curve {
    fn from(points: Vec<(f32, f32)>) -> Self {
        Self(smoothed(&points).into_iter().map(Into::into).collect())
    }
}

impl Part {
    pub fn turned(profile: &[Vec2]) -> Self {
        let shape = Shape::Turned(Curve(profile.iter().map(|&point| point.into()).collect()));
        Self { shape, cut: false, blend: 0.0, mirrored: false, around: 0 }
    }
}

/// Ambient occlusion: how much light reaches a point of these parts, which stand on the ground.
pub fn openness(parts: &[Part], point: Vec3, normal: Vec3) -> f32 {
    let clearance = |reach: f32| {
        let probe = point + normal * reach;
        (distance(parts, probe).min(probe.y + 0.02) / reach).clamp(0.0, 1.0)
    };
    (0.2 + 0.35 * clearance(0.04) + 0.45 * clearance(0.13)).powi(2)
}

/// Adds the surface of these parts to `mesh_data`, sampled in cells of size `grain`.
pub fn carve(mesh_data: &mut MeshData, parts: &[Part], grain: f32) {
    if parts.is_empty() {
        return;
    }
    let cells = ((BOUNDS.1 - BOUNDS.0) / grain).as_uvec3();
    let grid = RuntimeShape::<u32, 3>::new(cells.into());
    let place = |cell: Vec3| BOUNDS.0 + cell * grain;
    let mut field = vec![0.0; grid.usize()];
    field.par_chunks_mut(cells.x as usize).enumerate().for_each(|(row, values)| {
        let start = UVec3::from(grid.delinearize(row as u32 * cells.x)).as_vec3();
        // Far from the surface, one measurement vouches for the next several cells.
        let mut last = 0.0_f32;
        for (x, value) in values.iter_mut().enumerate() {
            let is_far = last.abs() > 4.0 * grain;
            last = if is_far {
                last - last.signum() * grain
            } else {
                distance(parts, place(start + Vec3::X * x as f32))
            };
            *value = last;
        }
    });
    let mut net = SurfaceNetsBuffer::default();
    surface_nets(&field, &grid, [0; 3], (cells - 1).into(), &mut net);

    let with_normal = |&cell: &[f32; 3]| {
        let point = place(cell.into());
        let slope = |axis: Vec3| {
            let step = axis * grain * 0.6;
            distance(parts, point + step) - distance(parts, point - step)
        };
        (point, Vec3::from(Vec3::AXES.map(slope)).normalize_or(Vec3::Y))
    };
    mesh_data.add(net.positions.par_iter().map(with_normal).collect::<Vec<_>>(), net.indices);
}

fn distance(parts: &[Part], point: Vec3) -> f32 {
    parts.iter().fold(1.0, |so_far, part| {
        let point = if part.mirrored { point.with_z(point.z.abs()) } else { point };
        let copy = |copy| {
            part.shape.distance(point.rotate_y(TAU * f32::from(copy) / f32::from(part.around)))
        };
        let own = (1..part.around).map(copy).fold(part.shape.distance(point), f32::min);
        if part.cut {
            -smooth_min(-so_far, own, part.blend)
        } else {
            smooth_min(so_far, own, part.blend)
        }
    })
}

fn smooth_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = (2.0 * blend - (a - b).abs()).max(0.0);
    a.min(b) - overlap * overlap / (8.0 * blend).max(f32::EPSILON)
}

impl Shape {
    fn distance(&self, point: Vec3) -> f32 {
        match self {
            Self::Ball { at, radius } => point.distance((*at).into()) - radius,
            &Self::Rod { from, to, radii } => {
                let (from, to) = (Vec3::from(from), Vec3::from(to));
                let (offset, axis) = (point - from, to - from);
                let along = (offset.dot(axis) / axis.length_squared()).clamp(0.0, 1.0);
                offset.distance(axis * along) - radii.0.lerp(radii.1, along)
            }
            Self::Turned(Curve(profile)) => {
                to_outline(profile, Vec2::new(point.xz().length().max(1e-4), point.y), false)
            }
            Self::Block { outline, half_width } => extruded(outline, point, *half_width, 0.012),
            Self::Slab { outline: Curve(outline), half_width, narrowing, rounding } => {
                let half_width =
                    half_width - narrowing.0 * point.x.max(0.0) - narrowing.1 * point.y;
                extruded(outline, point, half_width, *rounding)
            }
        }
    }
}

fn extruded(outline: &[[f32; 2]], point: Vec3, half_width: f32, rounding: f32) -> f32 {
    let gaps =
        Vec2::new(to_outline(outline, point.xy(), true), point.z.abs() - half_width) + rounding;
    gaps.max(Vec2::ZERO).length() + gaps.max_element().min(0.0) - rounding
}

/// Negative inside. An outline that is not closed ends on the Y axis.
fn to_outline(outline: &[[f32; 2]], point: Vec2, is_closed: bool) -> f32 {
    let count = outline.len() - usize::from(!is_closed);
    let edges = outline.iter().zip(outline.iter().cycle().skip(1)).take(count);
    let (mut nearest, mut is_inside) = (f32::MAX, false);
    for (from, to) in edges.map(|(&from, &to)| (Vec2::from(from), Vec2::from(to))) {
        let (offset, edge) = (point - from, to - from);
        let along = (offset.dot(edge) / edge.length_squared()).clamp(0.0, 1.0);
        nearest = nearest.min(offset.distance_squared(edge * along));
        is_inside ^=
            (from.y > point.y) != (to.y > point.y) && offset.x < edge.x * offset.y / edge.y;
    }
    if is_inside { -nearest.sqrt() } else { nearest.sqrt() }
}
