//! The pictures of a die, each with a cell for every face.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    die::{ROUNDING, core},
    finishes::{Finish, GOLD},
    grain::translucent,
    svg::{self, Pixmap},
    to_scene,
};
use crate::{
    drawings::{self, heraldry},
    engine::{
        chess::Face,
        dice::{Facet, Marks, Solid},
    },
};

const CELL_PIXELS: u32 = 256;
const COLUMNS: u32 = 2;
/// The body's cells have so much room round a face for its edges.
pub(super) const BODY_MARGIN: f32 = ROUNDING + 0.02;

/// What is on a die.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Faces {
    Heraldic(Vec<Face>),
    Numbered(Marks),
}

/// The square round a face's corners.
pub(super) struct Cell {
    /// In cells from the top left, and how many there are each way.
    place: Vec2,
    grid: Vec2,
    centre: Vec3,
    /// Half its side, to the right and down.
    axes: [Vec3; 2],
    /// The direction out over each edge of the flat face, and how far that is.
    edges: Vec<(Vec3, f32)>,
}

impl Cell {
    pub fn of(solid: Solid, face: usize, margin: f32) -> Self {
        let facet = &solid.facets()[face];
        let [up, normal] = [facet.up(), facet.normal].map(to_scene);
        let radius = facet.corners[0].distance(facet.centre()) + margin;
        let edge = |(from, to): (Vec3, Vec3)| {
            let outward = (to - from).cross(normal).normalize();
            (outward, outward.dot(from) * core(solid))
        };
        Self {
            place: cell_centre(face),
            grid: grid(solid).as_vec2(),
            centre: normal * solid.resting_height(),
            axes: [up.cross(normal) * radius, -up * radius],
            edges: facet
                .corners
                .iter()
                .map(|&it| to_scene(it))
                .circular_tuple_windows()
                .map(edge)
                .collect(),
        }
    }

    pub fn uv(&self, point: Vec3) -> Vec2 {
        let within = self.axes.map(|axis| point.dot(axis) / axis.length_squared());
        (self.place + Vec2::from(within) / 2.0) / self.grid
    }

    /// How far a point is beyond the flat face. It is negative within it.
    fn beyond(&self, point: Vec3) -> f32 {
        self.edges.iter().map(|&(outward, far)| point.dot(outward) - far).fold(f32::MIN, f32::max)
    }
}

/// From a colour for each face, with its cell and the point of the die.
fn paint(
    solid: Solid,
    pixels: u32,
    margin: f32,
    colour: impl Fn(usize, &Cell, Vec3) -> Vec4 + Sync,
) -> Pixmap {
    let cells = Vec::from_iter((0..solid.sides()).map(|face| Cell::of(solid, face, margin)));
    translucent(grid(solid) * pixels, |uv| {
        let at = uv * cells[0].grid;
        let face = at.y as usize * COLUMNS as usize + at.x as usize;
        let (cell, within) = (&cells[face], 2.0 * (at - cells[face].place));
        colour(face, cell, cell.centre + cell.axes[0] * within.x + cell.axes[1] * within.y)
    })
}

/// What the die is cut from, with so many pixels across a cell.
pub fn body(solid: Solid, finish: Finish, colour: Vec3, pixels: u32) -> Pixmap {
    // Each shape and colour is from another part of the block.
    let block = colour * 0.07 + solid.sides() as f32;
    paint(solid, pixels, BODY_MARGIN, |_, cell, point| match cell.beyond(point) {
        BODY_MARGIN.. => colour.extend(1.0),
        beyond => finish.at(block + point, colour, (0.85 + beyond * 5.0).clamp(0.0, 1.0)),
    })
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

/// What lies on the faces. Numbers are white, to be tinted with their ink.
pub fn atlas(solid: Solid, faces: &Faces, finish: Finish) -> Pixmap {
    let Faces::Heraldic(faces) = faces else {
        // The cut is wider than the ink that lies in it.
        let cut =
            r##"stroke="#1a1410" stroke-opacity=".62" stroke-width="3.2" stroke-linejoin="round""##;
        return svg::render(
            &drawing(solid, faces, &[cut, r##"fill="#fff""##]),
            COLUMNS * CELL_PIXELS,
        );
    };
    let mut picture = medallions(solid, faces, finish);
    let shadow = r##"opacity=".45" stroke="#000" stroke-width="7" stroke-linejoin="round""##;
    svg::overlay(&mut picture, &drawing(solid, &Faces::Heraldic(faces.clone()), &[shadow, ""]));
    picture
}

/// A normal map, in which numbers are cut into the face and figures stand out from it.
pub fn engraving(solid: Solid, faces: &Faces) -> Pixmap {
    let marks = svg::render(&drawing(solid, faces, &[""]), CELL_PIXELS);
    let size = UVec2::new(marks.width(), marks.height());
    let depth = if matches!(faces, Faces::Numbered(_)) { -0.5 } else { 0.3 };
    let height = |at: IVec2| {
        let pixel = at.max(IVec2::ZERO).as_uvec2();
        marks.pixel(pixel.x, pixel.y).map_or(0.0, |it| f32::from(it.alpha()) / 255.0 * depth)
    };
    translucent(size, |uv| {
        let at = (uv * size.as_vec2()).as_ivec2();
        let slope = |axis: IVec2| {
            [1, 2].map(|far| height(at + axis * far) - height(at - axis * far)).iter().sum::<f32>()
        };
        ((vec3(-slope(IVec2::X), slope(IVec2::Y), 1.0).normalize() + 1.0) * 127.5).extend(1.0)
    })
}

/// Every face's marks, drawn once for each of `styles`. A cell is 100 units wide.
fn drawing(solid: Solid, faces: &Faces, styles: &[&str]) -> String {
    let cells: Vec<_> = match faces {
        Faces::Heraldic(faces) => faces.iter().map(|&face| heraldic(solid, face)).collect(),
        &Faces::Numbered(marks) => {
            (0..solid.sides()).map(|face| numbered(solid, marks, face)).collect()
        }
    };
    let place = |((face, cell), style): ((usize, &String), &&str)| {
        let Vec2 { x, y } = cell_centre(face) * 100.0;
        format!(r#"<g transform="translate({x} {y})" {style}>{cell}</g>"#)
    };
    let body: String = cells.iter().enumerate().cartesian_product(styles).map(place).collect();
    let size = grid(solid).as_vec2() * 100.0;
    drawings::document(size.x, size.y, &body)
}

/// A field of each file's colour, in a gold wire.
fn medallions(solid: Solid, faces: &[Face], finish: Finish) -> Pixmap {
    const WIRE: f32 = 0.011;
    let colour = |&face| Srgba::hex(heraldry::colour(face)).unwrap_or_default().to_vec3() * 255.0;
    let colours = Vec::from_iter(faces.iter().map(colour));
    let (inset, reach) = match solid {
        Solid::Cube => (0.045, 0.74),
        Solid::Dodecahedron => (0.0, 0.71),
        _ => (0.024, 0.76),
    };
    paint(solid, CELL_PIXELS, 0.0, |face, cell, point| {
        let (radius, out) = (cell.axes[0].length(), point.distance(cell.centre));
        let beyond = f32::max(cell.beyond(point) + inset, out - reach * radius);
        let Some(&colour) = colours.get(face).filter(|_| beyond < 2.0 * WIRE) else {
            return Vec4::ZERO;
        };
        let ridge = 1.0 - (beyond / WIRE).powi(2);
        let field = finish.inlay(point, colour, out / radius);
        let colour = field.lerp(
            GOLD * (0.55 + 0.45 * ridge.max(0.0)),
            (2.0 + 2.0 * beyond / WIRE).clamp(0.0, 1.0),
        );
        colour.extend((3.0 - 2.0 * beyond / WIRE).clamp(0.0, 1.0))
    })
}

fn heraldic(solid: Solid, face: Face) -> String {
    // The centre and size of the figure, and of an emblem on either side of it.
    let (figure, emblem) = match solid {
        Solid::Cube => ((0.0, 2.0, 49.0), (19.0, -18.5, 12.0)),
        Solid::Dodecahedron => ((0.0, 0.0, 54.0), (25.5, -7.0, 12.5)),
        _ => ((0.0, -2.0, 42.0), (21.0, 12.0, 11.5)),
    };
    let stamp = |name: &str, (x, y, size): (f32, f32, f32)| {
        let place = format!("translate({x} {y}) scale({}) translate(-50 -50)", size / 100.0);
        format!(r##"<use href="#{name}" transform="{place}"/>"##)
    };
    let mirrored = (-emblem.0, emblem.1, emblem.2);
    let stamps =
        [stamp("{figure}", figure), stamp("{emblem}", emblem), stamp("{emblem}", mirrored)];
    heraldry::blazon(&format!(r#"<g fill="{{ink}}">{}</g>"#, stamps.concat()), face)
}

fn numbered(solid: Solid, marks: Marks, face: usize) -> String {
    let faces = match solid {
        Solid::Tetrahedron => corner_faces(&solid.facets()[face]).collect(),
        _ => vec![face],
    };
    let turned = |(corner, face): (usize, usize)| {
        let figures = figures(solid, &label(solid, marks, marks.value(face)));
        format!(r#"<g transform="rotate(-{})">{figures}</g>"#, 120 * corner)
    };
    faces.into_iter().enumerate().map(turned).collect()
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
        Solid::Cube => (if is_wide { 54.0 } else { 66.0 }, 0.0),
        Solid::Octahedron => (52.0, 0.0),
        Solid::Trapezohedron => (if is_wide { 48.0 } else { 60.0 }, 12.0),
        Solid::Dodecahedron => (60.0, 0.0),
        Solid::Icosahedron => (if is_wide { 41.0 } else { 48.0 }, 2.0),
    };
    let style = r#"font-weight="bold" text-anchor="middle""#;
    format!(r#"<text y="{}" font-size="{size}" {style}>{label}</text>"#, middle + size * 0.31)
}
