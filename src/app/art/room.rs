//! The games room: its table, and its floor and walls, whose light is painted on.

use bevy::prelude::*;
use itertools::iproduct;
use rand::{RngExt, seq::IndexedRandom};

use super::{
    mesh_data::{MeshData, merged, smoothed, square, with_tangents},
    svg::{self, Pixmap},
};
use crate::{
    drawings,
    engine::game::{Purpose, Seed},
};

/// Below the top of the table.
const FLOOR: f32 = -6.0;
/// From the middle of the room to each wall.
const REACH: f32 = 21.0;
const WALL_HEIGHT: f32 = 14.0;
/// No floor is drawn where every table hides it.
const HIDDEN: f32 = 3.0;

/// Anticlockwise from above, with the corners cut off.
fn outline(table: Rect) -> Vec<Vec3> {
    const CUT: f32 = 0.5;
    let (x, z) = (table.half_size().x, table.half_size().y);
    let half = [(x, z - CUT), (x, CUT - z), (x - CUT, -z), (CUT - x, -z)].map(Vec2::from);
    let corners = half.into_iter().chain(half.map(|corner| -corner));
    corners.map(|corner| (table.center() + corner).extend(0.0).xzy()).collect()
}

/// At height 0.
pub fn baize(table: Rect) -> Mesh {
    with_tangents(MeshData::default().polygon(&outline(table)).mesh(|point, _| point.xz() / 5.4))
}

pub fn rail(table: Rect) -> Mesh {
    let profile = [
        (0.62, -1.2),
        (0.62, -0.3),
        (0.8, -0.22),
        (0.8, 0.16),
        (0.5, 0.2),
        (0.12, 0.16),
        (0.1, 0.04),
        (0.0, 0.04),
        (0.0, 0.0),
    ];
    // The grain follows each side.
    let is_end =
        |point: Vec3| ((point.xz() - table.center()).abs() - table.half_size()).max_position() == 0;
    MeshData::default()
        .moulding(&outline(table), &smoothed(&profile))
        .mesh(|point, _| if is_end(point) { point.zx() } else { point.xz() } / Vec2::new(9.0, 2.0))
}

/// Four turned legs, under the corners.
pub fn legs(table: Rect) -> Mesh {
    let profile = [
        (0.3, FLOOR),
        (0.62, FLOOR + 0.5),
        (0.3, FLOOR + 0.9),
        (0.42, FLOOR + 1.9),
        (0.95, -2.7),
        (0.8, -2.1),
        (0.4, -1.9),
        (0.8, -1.6),
        (0.8, -1.0),
    ];
    let leg = MeshData::default().lathe(&smoothed(&profile), 14).mesh(|point, _| point.yx() / 4.0);
    merged(square(1.0).map(|corner| {
        let spot = table.center() + corner.xz() * (table.half_size() - 0.6);
        leg.clone().translated_by(spot.extend(0.0).xzy())
    }))
}

pub fn floor() -> Mesh {
    MeshData::default()
        .moulding(&square(HIDDEN), &[Vec2::new(REACH - HIDDEN, FLOOR), Vec2::Y * FLOOR])
        .mesh(|point, _| point.xz() / (2.0 * REACH) + 0.5)
}

/// They are seen from within only, so the camera may stand anywhere.
pub fn walls() -> Mesh {
    let along = |point: Vec3, normal: Vec3| point.cross(normal).y / (2.0 * REACH) + 0.5;
    // The side walls have the lower half of the picture.
    let down = |point: Vec3, normal: Vec3| {
        (0.995 - 0.99 * (point.y - FLOOR) / WALL_HEIGHT + normal.x.abs()) / 2.0
    };
    MeshData::default()
        .moulding(&square(REACH), &[Vec2::Y * (FLOOR + WALL_HEIGHT), Vec2::Y * FLOOR])
        .mesh(|point, normal| vec2(along(point, normal), down(point, normal)))
}

/// Of the floor, and of the walls. They have few pixels, which puts them out of focus.
pub fn pictures() -> [Pixmap; 2] {
    let walls = drawings::fill(include_str!("../../../assets/wall.svg"), &[("books", &books())]);
    [svg::render(include_str!("../../../assets/floor.svg"), 420), svg::render(&walls, 630)]
}

/// The spines on each shelf of the two bookcases, no two alike.
fn books() -> String {
    const LEATHERS: [&str; 7] =
        ["#5f2420", "#6d562f", "#243c32", "#27304a", "#45261a", "#7a6a4a", "#3a1c26"];
    let (mut rng, mut books) = (Seed(0).stream(Purpose::Chance, 0), String::new());
    for (case, shelf) in iproduct!([17.0, 328.0], 0..5) {
        let (mut x, foot): (f32, f32) = (case, 57.0 + 19.0 * shelf as f32);
        while x < case + 70.0 {
            let [width, height] = [2.0..5.0, 10.0..16.0].map(|range| rng.random_range(range));
            let leather = LEATHERS.choose(&mut rng).unwrap_or(&LEATHERS[0]);
            let lean = if rng.random_bool(0.08) { 14.0 } else { 0.0 };
            books += &format!(
                r##"<g transform="translate({x} {foot}) rotate({lean})">
                <path d="M0 0h{width}v-{height}H0z" fill="{leather}"/>
                <path d="M.4 -{}h{}" stroke="#b08d4a" stroke-width=".7"/></g>"##,
                height - 3.0,
                width - 0.8,
            );
            x += width + 0.3 + lean / 3.5;
        }
    }
    books
}
