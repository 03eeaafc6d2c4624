//! The pictures on a die, side by side in an atlas.

use bevy::prelude::*;

use super::{svg, svg::Pixmap};
use crate::drawings;
use crate::drawings::heraldry::blazon;
use crate::engine::{chess::Face, dice::Solid};

/// A cell is the square round a face's corners.
const CELL_PIXELS: u32 = 256;
const COLUMNS: u32 = 2;

/// What is on a die.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Faces {
    Heraldic(Vec<Face>),
    /// From 1 up, in white, to be tinted.
    Numbered,
}

/// Columns and rows.
pub fn grid(solid: Solid) -> UVec2 {
    UVec2::new(COLUMNS, (solid.sides() as u32).div_ceil(COLUMNS))
}

/// In cells from the top left.
pub fn cell_centre(face: usize) -> Vec2 {
    UVec2::new(face as u32 % COLUMNS, face as u32 / COLUMNS).as_vec2() + 0.5
}

pub fn atlas(solid: Solid, faces: &Faces) -> Pixmap {
    let cells: Vec<_> = match faces {
        Faces::Heraldic(faces) => faces.iter().map(|&face| heraldic(solid, face)).collect(),
        Faces::Numbered => (1..=solid.sides()).map(|number| numbered(solid, number)).collect(),
    };
    let place = |(face, cell): (usize, &String)| {
        let Vec2 { x, y } = cell_centre(face) * 100.0;
        format!(r#"<g transform="translate({x} {y})">{cell}</g>"#)
    };
    let size = grid(solid).as_vec2() * 100.0;
    svg::render(
        &drawings::document(
            size.x,
            size.y,
            &cells.iter().enumerate().map(place).collect::<String>(),
        ),
        COLUMNS * CELL_PIXELS,
    )
}

fn heraldic(solid: Solid, face: Face) -> String {
    // The centre and size of the figure, and of an emblem on either side of it.
    let (figure, emblem) = match solid {
        Solid::Cube => ((0.0, 2.0, 56.0), (23.0, -23.0, 14.0)),
        Solid::Dodecahedron => ((0.0, 0.0, 62.0), (31.0, -9.0, 15.0)),
        Solid::Octahedron | Solid::Icosahedron => ((0.0, -1.0, 45.0), (23.5, 13.5, 13.0)),
    };
    let stamp = |name: &str, (x, y, size): (f32, f32, f32)| {
        format!(
            r##"<use href="#{{{name}}}" transform="translate({x} {y}) scale({}) translate(-50 -50)"/>"##,
            size / 100.0
        )
    };
    let stamps = [
        stamp("figure", figure),
        stamp("emblem", emblem),
        stamp("emblem", (-emblem.0, emblem.1, emblem.2)),
    ]
    .concat();
    blazon(
        &format!(
            r#"<rect x="-50" y="-50" width="100" height="100" fill="{{colour}}"/><g fill="{{ink}}">{stamps}</g>"#
        ),
        face,
    )
}

fn numbered(solid: Solid, number: usize) -> String {
    let size = [66.0, 50.0, 56.0, 38.0][solid as usize];
    // A dot tells 6 from 9.
    let dot = if solid != Solid::Cube && matches!(number, 6 | 9) { "." } else { "" };
    let style = r##"fill="#fff" font-weight="bold" text-anchor="middle""##;
    format!(r#"<text y="{}" font-size="{size}" {style}>{number}{dot}</text>"#, size * 0.31)
}
