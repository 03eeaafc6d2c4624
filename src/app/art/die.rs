//! The shape of a die, and of the pictures that lie on its faces.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    die_faces::{BODY_MARGIN, Cell, corner_faces},
    mesh_data::{MeshData, merged},
    to_scene,
};
use crate::engine::dice::{Facet, Solid};

/// A little more than the physics has.
pub(super) const ROUNDING: f32 = 0.135;
const ARC_STEPS: usize = 3;

/// Face `n` shows cell `n` of its picture.
pub fn body(solid: Solid) -> Mesh {
    merged(solid.facets().iter().enumerate().map(|(face, facet)| {
        let (mut mesh_data, cell) = (MeshData::default(), Cell::of(solid, face, BODY_MARGIN));
        round_off(mesh_data.polygon(&outline(solid, facet, 0.0)), solid, facet);
        mesh_data.mesh(|point, _| cell.uv(point))
    }))
}

/// For glass: the far side as it is seen from within, and then the near side over it.
pub fn hollow_body(solid: Solid) -> Mesh {
    let inside = body(solid).with_inverted_winding().expect("it is a list of triangles");
    merged([inside, body(solid)])
}

/// The numbers or the figures.
pub fn panels(solid: Solid) -> Mesh {
    let faces = solid.facets().iter().enumerate();
    merged(faces.map(|(face, facet)| picture(solid, face, &outline(solid, facet, 0.004))))
}

/// What is read when `face` counts, again and just above the rest, so that it can be lit by itself.
pub fn panel(solid: Solid, face: usize) -> Mesh {
    let outline = |facet| outline(solid, facet, 0.008);
    if solid != Solid::Tetrahedron {
        return picture(solid, face, &outline(&solid.facets()[face]));
    }
    let third = |(side, facet)| {
        let (outline, top) = (outline(facet), corner_faces(facet).position(|it| it == face)?);
        let [top, left, right] = [0, 1, 2].map(|step| outline[(top + step) % 3]);
        let kite = [top, top.midpoint(left), (top + left + right) / 3.0, top.midpoint(right)];
        Some(picture(solid, side, &kite))
    };
    merged(solid.facets().iter().enumerate().filter_map(third))
}

fn picture(solid: Solid, face: usize, outline: &[Vec3]) -> Mesh {
    let cell = Cell::of(solid, face, 0.0);
    MeshData::default().polygon(outline).mesh(|point, _| cell.uv(point))
}

/// How much smaller its core is than the physics's, so that its faces lie where they should.
pub(super) fn core(solid: Solid) -> f32 {
    (solid.resting_height() - ROUNDING) / (solid.resting_height() - Solid::ROUNDING)
}

/// Of the flat part of a face, so far above it.
fn outline(solid: Solid, facet: &Facet, height: f32) -> Vec<Vec3> {
    let raised = |&corner| to_scene(corner * core(solid) + facet.normal * (ROUNDING + height));
    facet.corners.iter().map(raised).collect()
}

/// This face's half of each of its edges, and its share of each corner.
fn round_off(mesh_data: &mut MeshData, solid: Solid, facet: &Facet) {
    // Midway between the faces that meet at all of these corners.
    let outward = |corners: &[Vec3]| {
        let has = |facet: &Facet, corner| {
            facet.corners.iter().any(|&own| to_scene(own).abs_diff_eq(corner, 1e-3))
        };
        let meeting =
            solid.facets().iter().filter(|facet| corners.iter().all(|&corner| has(facet, corner)));
        meeting.map(|facet| to_scene(facet.normal)).sum::<Vec3>().normalize()
    };
    let normal = to_scene(facet.normal);
    let padded = |(corner, direction): (Vec3, Vec3)| {
        (corner * core(solid) + direction * ROUNDING, direction)
    };
    for (from, to) in facet.corners.iter().map(|&corner| to_scene(corner)).circular_tuple_windows()
    {
        let row = |step: usize| {
            let part = step as f32 / ARC_STEPS as f32;
            let bent = |corners: &[Vec3]| outward(corners).slerp(normal, part);
            let (start, edge, end) = (bent(&[from]), bent(&[from, to]), bent(&[to]));
            [(from, start), (from, edge), (to, edge), (to, end)].map(padded).into()
        };
        mesh_data.grid((0..=ARC_STEPS).map(row).collect());
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use bevy::mesh::VertexAttributeValues::{Float32x2, Float32x3};

    use super::*;
    use crate::{
        app::art::{
            die_faces::{Faces, atlas, cell_centre, figures, grid, label},
            finishes::Finish,
            placed,
            svg::{self, Pixmap},
        },
        drawings::document,
        engine::{
            chess::DiceSet,
            dice::{Die, Kind, Marks, Pose, Throw, Toss, Tray},
            game::{Purpose, Seed},
        },
    };

    /// Its inlays have no pattern.
    const PLAIN: Finish = Finish::Ivory;

    fn facing(facet: &Facet, direction: Vec3) -> f32 {
        to_scene(facet.normal).dot(direction)
    }

    /// Where in the atlas the panel lies that ends on top.
    fn top_uv(mesh: &Mesh, throw: &Throw) -> Vec2 {
        let rotation = placed(throw.pose(0, f32::MAX)).rotation;
        let (Some(Float32x3(normals)), Some(Float32x2(uvs))) =
            (mesh.attribute(Mesh::ATTRIBUTE_NORMAL), mesh.attribute(Mesh::ATTRIBUTE_UV_0))
        else {
            panic!("the mesh lacks normals or texture coordinates");
        };
        let on_top = normals
            .iter()
            .zip(uvs)
            .filter(|(normal, _)| (rotation * Vec3::from(**normal)).y > 0.99);
        let uvs: Vec<_> = on_top.map(|(_, &uv)| Vec2::from(uv)).collect();
        uvs.iter().sum::<Vec2>() / uvs.len() as f32
    }

    fn patch(atlas: &Pixmap, uv: Vec2) -> Vec<u8> {
        let centre =
            (uv * Vec2::new(atlas.width() as f32, atlas.height() as f32)).round().as_uvec2();
        let pixels = (0..120).flat_map(|y| (0..120).map(move |x| centre + UVec2::new(x, y) - 60));
        pixels.map(|at| atlas.pixel(at.x, at.y).unwrap().green()).collect()
    }

    #[test]
    fn the_picture_on_top_is_the_value_that_the_rules_receive() {
        let mut seen = HashSet::new();
        for faces in DiceSet::ALL.into_iter().flat_map(DiceSet::dice) {
            let (solid, tray) = (Solid::with_sides(faces.len()).unwrap(), Tray::for_dice(1));
            let (mesh, drawn) =
                (panels(solid), atlas(solid, &Faces::Heraldic(faces.clone()), PLAIN));
            let throws = (0..200).map(|seed| {
                let rng = &mut Seed(seed).stream(Purpose::Chance, 0);
                Throw::simulate(&[solid], tray, Toss::ordinary(tray, rng).into(), rng)
            });
            let mut unseen: HashSet<_> = (0..solid.sides()).collect();
            for throw in throws.filter(|throw| unseen.remove(&throw.faces()[0])) {
                let top = throw.faces()[0];
                let alone = atlas(solid, &Faces::Heraldic(vec![faces[top]]), PLAIN);
                let (shown, wanted) = (
                    patch(&drawn, top_uv(&mesh, &throw)),
                    patch(&alone, cell_centre(0) / grid(solid).as_vec2()),
                );
                let differing =
                    shown.iter().zip(&wanted).filter(|(a, b)| a.abs_diff(**b) > 40).count();
                assert!(differing < 20, "{solid:?}, face {top}: {differing} pixels differ");
                seen.insert((solid, top));
            }
            assert!(unseen.is_empty());
        }
        assert_eq!(seen.len(), 46);
    }

    /// Which pixels of a square are inked, as somebody sees them who looks straight at a panel.
    fn view(mesh: &Mesh, drawn: &Pixmap, facet: &Facet, up: Vec3) -> Vec<bool> {
        let (Some(Float32x3(points)), Some(Float32x3(normals)), Some(Float32x2(uvs))) = (
            mesh.attribute(Mesh::ATTRIBUTE_POSITION),
            mesh.attribute(Mesh::ATTRIBUTE_NORMAL),
            mesh.attribute(Mesh::ATTRIBUTE_UV_0),
        ) else {
            panic!("the mesh lacks an attribute");
        };
        let (normal, radius) = (to_scene(facet.normal), facet.corners[0].distance(facet.centre()));
        let first = normals.iter().position(|own| normal.dot((*own).into()) > 0.999).unwrap();
        let seen = |point: Vec3| Vec2::new(point.dot(up.cross(normal)), -point.dot(up)) / radius;
        let to_uv = Mat3::from_cols_array_2d(
            &[0, 1, 2].map(|step| Vec2::from(uvs[first + step]).extend(1.0).into()),
        ) * Mat3::from_cols_array_2d(
            &[0, 1, 2].map(|step| seen(points[first + step].into()).extend(1.0).into()),
        )
        .inverse();
        let size = UVec2::new(drawn.width(), drawn.height()).as_vec2();
        let is_inked = |index: u32| {
            let point = (UVec2::new(index % 256, index / 256).as_vec2() + 0.5) / 128.0 - 1.0;
            let at = (to_uv.transform_point2(point) * size).as_uvec2();
            drawn.pixel(at.x, at.y).is_some_and(|pixel| pixel.green() > 127)
        };
        (0..256 * 256).map(is_inked).collect()
    }

    #[test]
    fn the_number_on_top_is_the_number_that_is_counted() {
        let mut checked = 0;
        for Die { solid, marks } in Kind::all().flat_map(Kind::dice) {
            let (mesh, drawn) = (panels(solid), atlas(solid, &Faces::Numbered(marks), PLAIN));
            let print = |face: usize| {
                let figures = figures(solid, &label(solid, marks, marks.value(face)));
                let cell = format!(r#"<g transform="translate(50 50)">{figures}</g>"#);
                let print = svg::render(&document(100.0, 100.0, &cell), 256);
                Vec::from_iter(print.pixels().iter().map(|pixel| pixel.alpha() > 127))
            };
            let prints: Vec<_> = (0..solid.sides()).map(print).collect();
            for face in 0..solid.sides() {
                let sky =
                    placed(Pose::from_rotation(solid.showing(face))).rotation.inverse() * Vec3::Y;
                let counted = marks.value(solid.top(solid.showing(face)).0);
                // A tetrahedron shows three faces, each with its upright number at the top.
                for facet in solid.facets().iter().filter(|facet| {
                    facing(facet, sky) > 0.99
                        || (solid == Solid::Tetrahedron && facing(facet, sky) > 0.0)
                }) {
                    let up = sky.reject_from(to_scene(facet.normal));
                    let up = if up.length() > 0.1 { up.normalize() } else { to_scene(facet.up()) };
                    let view = view(&mesh, &drawn, facet, up);
                    let misfit = |&face: &usize| {
                        prints[face].iter().zip(&view).filter(|(a, b)| a != b).count()
                    };
                    let read = (0..solid.sides()).min_by_key(misfit).unwrap();
                    assert_eq!(marks.value(read), counted, "{solid:?} {marks:?}, face {face}");
                    checked += 1;
                }
            }
        }
        assert_eq!(checked, 12 + 6 + 8 + 10 + 12 + 20 + 20 + 5 * 6);
        let labels = [(Marks::Plain, 9), (Marks::Tens, 0), (Marks::Units, 6), (Marks::Fudge, -1)];
        let labels = labels.map(|(marks, value)| label(Solid::Trapezohedron, marks, value));
        assert_eq!(labels, ["9.", "00", "6.", "−"]);
    }
}
