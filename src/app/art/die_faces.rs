//! The pictures on a die, side by side in an atlas.

use bevy::prelude::*;

use super::{svg, svg::Pixmap};
use crate::{
    drawings,
    drawings::heraldry::blazon,
    engine::{
        chess::Face,
        dice::{Die, Facet, Marks, Solid},
    },
};

/// A cell is the square round a face's corners.
const CELL_PIXELS: u32 = 256;
const COLUMNS: u32 = 2;

/// What is on a die.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Faces {
    Heraldic(Vec<Face>),
    Numbered(Marks),
}

/// How numbers are painted.
#[derive(Clone, Copy)]
pub struct Inks {
    pub figures: Srgba,
    /// None leaves the die bare round them.
    pub ground: Option<Srgba>,
}

/// Each shape has a colour of its own, on the die and in a sum. White can be read on all of them.
pub fn colour(die: Die) -> Srgba {
    let [red, green, blue] = match (die.marks, die.solid) {
        (Marks::Fudge, _) => [62, 72, 84],
        (Marks::Tens | Marks::Units, _) => [168, 30, 120],
        (_, Solid::Tetrahedron) => [176, 92, 0],
        (_, Solid::Cube) => [24, 72, 176],
        (_, Solid::Octahedron) => [20, 118, 48],
        (_, Solid::Trapezohedron) => [104, 44, 176],
        (_, Solid::Dodecahedron) => [0, 116, 128],
        (_, Solid::Icosahedron) => [190, 26, 26],
    };
    Srgba::rgb_u8(red, green, blue)
}

/// For each corner of a tetrahedron's face, the face that counts while that corner is on top.
pub fn corner_faces(facet: &Facet) -> impl Iterator<Item = usize> {
    let facets = Solid::Tetrahedron.facets();
    facet
        .corners
        .iter()
        .filter_map(|corner| facets.iter().position(|facet| facet.normal.dot(*corner) < 0.0))
}

/// Columns and rows.
pub fn grid(solid: Solid) -> UVec2 {
    UVec2::new(COLUMNS, (solid.sides() as u32).div_ceil(COLUMNS))
}

/// In cells from the top left.
pub fn cell_centre(face: usize) -> Vec2 {
    UVec2::new(face as u32 % COLUMNS, face as u32 / COLUMNS).as_vec2() + 0.5
}

pub fn atlas(solid: Solid, faces: &Faces, inks: Inks) -> Pixmap {
    let cells: Vec<_> = match faces {
        Faces::Heraldic(faces) => faces.iter().map(|&face| heraldic(solid, face)).collect(),
        &Faces::Numbered(marks) => {
            (0..solid.sides()).map(|face| numbered(solid, marks, face, inks)).collect()
        }
    };
    let place = |(face, cell): (usize, &String)| {
        let Vec2 { x, y } = cell_centre(face) * 100.0;
        format!(r#"<g transform="translate({x} {y})">{cell}</g>"#)
    };
    let body: String = cells.iter().enumerate().map(place).collect();
    let size = grid(solid).as_vec2() * 100.0;
    svg::render(&drawings::document(size.x, size.y, &body), COLUMNS * CELL_PIXELS)
}

/// A cell of the atlas, centred on the origin.
fn cell(ground: &str, ink: &str, body: &str) -> String {
    let square = format!(r#"<rect x="-50" y="-50" width="100" height="100" fill="{ground}"/>"#);
    format!(r#"{square}<g fill="{ink}">{body}</g>"#)
}

fn heraldic(solid: Solid, face: Face) -> String {
    // The centre and size of the figure, and of an emblem on either side of it.
    let (figure, emblem) = match solid {
        Solid::Cube => ((0.0, 2.0, 56.0), (23.0, -23.0, 14.0)),
        Solid::Dodecahedron => ((0.0, 0.0, 62.0), (31.0, -9.0, 15.0)),
        _ => ((0.0, -1.0, 45.0), (23.5, 13.5, 13.0)),
    };
    let stamp = |name: &str, (x, y, size): (f32, f32, f32)| {
        let place = format!("translate({x} {y}) scale({}) translate(-50 -50)", size / 100.0);
        format!(r##"<use href="#{name}" transform="{place}"/>"##)
    };
    let mirrored = (-emblem.0, emblem.1, emblem.2);
    let stamps =
        [stamp("{figure}", figure), stamp("{emblem}", emblem), stamp("{emblem}", mirrored)];
    blazon(&cell("{colour}", "{ink}", &stamps.concat()), face)
}

fn numbered(solid: Solid, marks: Marks, face: usize, inks: Inks) -> String {
    let faces = match solid {
        Solid::Tetrahedron => corner_faces(&solid.facets()[face]).collect(),
        _ => vec![face],
    };
    let turned = |(corner, face): (usize, usize)| {
        let figures = figures(solid, &label(solid, marks, marks.value(face)));
        format!(r#"<g transform="rotate(-{})">{figures}</g>"#, 120 * corner)
    };
    let numbers: String = faces.into_iter().enumerate().map(turned).collect();
    let ground = inks.ground.map_or("none".into(), |ground| ground.to_hex());
    cell(&ground, &inks.figures.to_hex(), &numbers)
}

pub(super) fn label(solid: Solid, marks: Marks, value: i64) -> String {
    match (marks, value) {
        (Marks::Fudge, _) => ["−", "", "+"][(value + 1) as usize].into(),
        (Marks::Tens, _) => format!("{value:02}"),
        // A dot tells 6 from 9.
        (_, 6 | 9) if solid != Solid::Cube => format!("{value}."),
        _ => value.to_string(),
    }
}

pub(super) fn figures(solid: Solid, label: &str) -> String {
    let is_wide = label.chars().filter(char::is_ascii_digit).count() > 1;
    let (size, middle) = match solid {
        Solid::Tetrahedron => (36.0, -19.0),
        Solid::Cube if label.parse::<u8>().is_err() => (96.0, -4.0),
        Solid::Cube => (70.0, 0.0),
        Solid::Octahedron => (52.0, 0.0),
        Solid::Trapezohedron => (if is_wide { 48.0 } else { 60.0 }, 12.0),
        Solid::Dodecahedron => (60.0, 0.0),
        Solid::Icosahedron => (if is_wide { 41.0 } else { 48.0 }, 2.0),
    };
    let style = r#"font-weight="bold" text-anchor="middle""#;
    format!(r#"<text y="{}" font-size="{size}" {style}>{label}</text>"#, middle + size * 0.31)
}
