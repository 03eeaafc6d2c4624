//! Builds meshes out of rings and polygons.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use itertools::Itertools;
use rayon::prelude::*;

/// The vertices and triangles of a mesh that is being built.
#[derive(Default)]
pub struct MeshData {
    /// Positions, each with its normal.
    points: Vec<(Vec3, Vec3)>,
    triangles: Vec<u32>,
}

impl MeshData {
    pub fn add(
        &mut self,
        points: impl IntoIterator<Item = (Vec3, Vec3)>,
        triangles: impl IntoIterator<Item = u32>,
    ) -> &mut Self {
        let first = self.points.len() as u32;
        self.points.extend(points);
        self.triangles.extend(triangles.into_iter().map(|index| first + index));
        self
    }

    /// A flat convex polygon, anticlockwise as seen from outside.
    pub fn polygon(&mut self, corners: &[Vec3]) -> &mut Self {
        let turns = corners.iter().circular_tuple_windows().map(|(a, &b)| a.cross(b));
        let normal = turns.sum::<Vec3>().normalize_or(Vec3::Y);
        let fan = (2..corners.len() as u32).flat_map(|index| [0, index - 1, index]);
        self.add(corners.iter().map(|&corner| (corner, normal)), fan)
    }

    /// Joins rows of equal length. From outside, a row runs to the right and the next lies above.
    pub fn grid(&mut self, rows: Vec<Vec<(Vec3, Vec3)>>) -> &mut Self {
        let (height, width) = (rows.len() as u32, rows[0].len() as u32);
        let cells = (1..height).flat_map(|row| (1..width).map(move |column| row * width + column));
        let quad = |top: u32| [top - width - 1, top - width, top, top - width - 1, top, top - 1];
        self.add(rows.concat(), cells.flat_map(quad))
    }

    /// Turns a profile of (radius, height), from the bottom up, around Y.
    pub fn lathe(&mut self, profile: &[Vec2], sides: u32) -> &mut Self {
        let ring = |(point, normal): (Vec2, Vec2)| {
            let turned = |side| {
                let turn = Quat::from_rotation_y(TAU * side as f32 / sides as f32);
                (turn * point.extend(0.0), turn * normal.extend(0.0))
            };
            (0..=sides).map(turned).collect()
        };
        self.grid(with_normals(profile).map(ring).collect())
    }

    /// Runs a profile of (outward, height) round a polygon that is anticlockwise from above,
    /// with mitred corners, like a picture frame.
    pub fn moulding(&mut self, corners: &[Vec3], profile: &[Vec2]) -> &mut Self {
        let corner = |index: usize| corners[index % corners.len()];
        let outward = |side: usize| (corner(side + 1) - corner(side)).cross(Vec3::Y).normalize();
        let mitre = |side: usize| {
            (outward(side) + outward(side + 1)) / (1.0 + outward(side).dot(outward(side + 1)))
        };
        for side in 1..=corners.len() {
            let row = |(point, normal): (Vec2, Vec2)| {
                let normal = outward(side) * normal.x + Vec3::Y * normal.y;
                [side, side + 1]
                    .map(|end| (corner(end) + mitre(end - 1) * point.x + Vec3::Y * point.y, normal))
                    .into()
            };
            self.grid(with_normals(profile).map(row).collect());
        }
        self
    }

    /// Finishes the mesh, with texture coordinates from each point and its normal.
    pub fn mesh(&self, uv: impl Fn(Vec3, Vec3) -> Vec2) -> Mesh {
        let uvs: Vec<_> = self.points.iter().map(|&(point, normal)| uv(point, normal)).collect();
        let (points, normals): (Vec<_>, Vec<_>) = self.points.iter().copied().unzip();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, points)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
            .with_inserted_indices(Indices::U32(self.triangles.clone()))
    }

    /// The same, with a shade from 0 to 1 baked into each vertex.
    pub fn shaded_mesh(
        &self,
        uv: impl Fn(Vec3, Vec3) -> Vec2,
        shade: impl Fn(Vec3, Vec3) -> f32 + Sync,
    ) -> Mesh {
        let colour = |&(point, normal): &_| Vec3::splat(shade(point, normal)).extend(1.0);
        let colours: Vec<_> = self.points.par_iter().map(colour).collect();
        self.mesh(uv).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
    }
}

/// They must all have the same attributes.
pub fn merged(meshes: impl IntoIterator<Item = Mesh>) -> Mesh {
    let merge = |mut all: Mesh, next: Mesh| {
        all.merge(&next).expect("they are alike");
        all
    };
    meshes.into_iter().reduce(merge).expect("there is at least one")
}

/// A normal map needs them.
pub fn with_tangents(mesh: Mesh) -> Mesh {
    mesh.with_generated_tangents().expect("it has normals and texture coordinates")
}

/// The corners of a square at height 0, anticlockwise from above.
pub fn square(half: f32) -> [Vec3; 4] {
    [(half, half), (half, -half), (-half, -half), (-half, half)].map(|(x, z)| Vec3::new(x, 0.0, z))
}

/// A longer neighbour counts for more, which keeps flat stretches flat.
fn with_normals(profile: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (0..profile.len()).map(|index| {
        let along = profile[(index + 1).min(profile.len() - 1)] - profile[index.saturating_sub(1)];
        (profile[index], -along.perp().normalize_or(Vec2::NEG_Y))
    })
}

/// Rounds a line by cutting its corners twice. Its ends stay, and so does a point given twice.
pub fn smoothed(points: &[(f32, f32)]) -> Vec<Vec2> {
    let cut = |line: Vec<Vec2>| -> Vec<Vec2> {
        let quarters = |(a, &b): (&Vec2, &Vec2)| [a.lerp(b, 0.25), a.lerp(b, 0.75)];
        let inner = line.iter().tuple_windows().flat_map(quarters);
        itertools::chain!(line.first().copied(), inner, line.last().copied()).collect()
    };
    let mut line = cut(cut(points.iter().map(|&point| point.into()).collect()));
    line.dedup_by(|a, b| a.distance(*b) < 0.004);
    // Points on a nearly straight stretch add only triangles.
    let mut kept: Vec<Vec2> = Vec::new();
    for point in line {
        if let [.., before, last] = kept[..]
            && (last - before).angle_to(point - last).abs() < 0.07
        {
            kept.pop();
        }
        kept.push(point);
    }
    kept
}
