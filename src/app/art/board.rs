//! The board: veneered squares, an inlaid border with coordinates, and a moulded edge.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    grain::{Wood, noise, painted, veined},
    mesh_data::{MeshData, smoothed, square, with_tangents},
    relief::Relief,
    svg::{self, Pixmap},
};
use crate::{
    drawings::{self, heraldry::blazon},
    engine::chess::{Face, Identity, Side},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BoardStyle {
    #[default]
    Wood,
    Stone,
}

/// From the middle to the edge of the flat top.
pub const HALF_WIDTH: f32 = 4.62;
/// Of the border, for the letters of the files.
pub const STRIP: Vec2 = Vec2::new(8.0, 0.5);
pub const THICKNESS: f32 = 0.3;

/// The top is at height 0.
pub fn mesh() -> Mesh {
    let corners = square(HALF_WIDTH);
    let edge = [
        (0.13, -THICKNESS),
        (0.16, -0.2),
        (0.14, -0.12),
        (0.07, -0.1),
        (0.07, -0.1),
        (0.07, 0.0),
        (0.0, 0.0),
    ];
    let mut mesh_data = MeshData::default();
    mesh_data.polygon(&corners).moulding(&corners, &smoothed(&edge));
    // The moulding takes its wood from the outermost strip of the border.
    let folded = |along: f32| {
        along.signum() * along.abs().min(HALF_WIDTH - (along.abs() - HALF_WIDTH) * 0.1)
    };
    with_tangents(mesh_data.mesh(|point, _| point.xz().map(folded) / (2.0 * HALF_WIDTH) + 0.5))
}

/// The pores of each square, and the seams between them.
pub const RELIEF: Relief = Relief::new(
    |uv| {
        let point = (uv - 0.5) * 2.0 * HALF_WIDTH;
        let is_light = point.floor().element_sum().rem_euclid(2.0) < 0.5;
        let pores = noise(if is_light { point } else { point.yx() } * vec2(3.0, 34.0));
        let to_seam = (point - point.round()).abs().min_element();
        let is_border = point.abs().max_element() > 4.02;
        (0.7 + 0.3 * pores) * if is_border { 1.0 } else { (to_seam / 0.02).min(1.0) }
    },
    640,
    0.3,
);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Top {
    pub style: BoardStyle,
    /// In plain colours, for the flat view.
    pub is_flat: bool,
}

pub fn picture(top: Top) -> Pixmap {
    let mut picture = painted(1536, |uv| veneer(top, (uv - 0.5) * 2.0 * HALF_WIDTH));
    svg::overlay(&mut picture, include_str!("../../../assets/inlay.svg"));
    picture
}

/// The letters for this side's near edge, and the numbers for its left. A heraldic board shows each
/// file's emblem beside its letter.
pub fn coordinates(side: Side, is_heraldic: bool) -> [Pixmap; 2] {
    const ARMS: &str = r##"<use href="#shield" fill="{colour}" stroke="#d9b66a" stroke-width="6"/>
        <use href="#{emblem}" fill="{ink}" transform="translate(22 19) scale(.56)"/>"##;
    let (mut letters, mut numbers) = (String::new(), String::new());
    for (index, identity) in Identity::all().take(8).enumerate() {
        let along = 50 + 100 * if side == Side::White { index } else { 7 - index };
        let x = along + if is_heraldic { 17 } else { 0 };
        letters += &format!(r#"<text x="{x}" y="35">{}</text>"#, identity.file());
        numbers += &format!(r#"<text x="25" y="{}">{}</text>"#, along + 12, 8 - index);
        if is_heraldic {
            let arms = blazon(ARMS, Face::Piece(identity));
            letters +=
                &format!(r#"<g transform="translate({} 7) scale(.34)">{arms}</g>"#, along - 33);
        }
    }
    let style = r##"fill="#ecd39a" font-size="38" font-weight="bold" text-anchor="middle""##;
    [(letters, STRIP), (numbers, STRIP.yx())].map(|(body, size)| {
        let drawing =
            drawings::document(100.0 * size.x, 100.0 * size.y, &format!("<g {style}>{body}</g>"));
        svg::render(&drawing, (160.0 * size.x) as u32)
    })
}

/// Each square is cut from another part of its plank, and the two woods lie crosswise.
fn veneer(top: Top, point: Vec2) -> Vec3 {
    let cell = point.floor();
    let cut = point + Vec2::new(cell.y * 7.3, cell.x * 11.7);
    let part = match point.abs().max_element() > 4.0 {
        true => Part::Border,
        false if cell.element_sum().rem_euclid(2.0) < 0.5 => Part::Light,
        false => Part::Dark,
    };
    let [wood, stone] = PLAIN.map(|colours| Vec3::from(colours[part as usize]));
    match (top.style, part) {
        (BoardStyle::Wood, _) if top.is_flat => wood,
        (BoardStyle::Stone, _) if top.is_flat => stone,
        (BoardStyle::Wood, Part::Light) => Wood::MAPLE.at(cut),
        (BoardStyle::Wood, Part::Dark) => Wood::WALNUT.at(cut.yx()),
        (BoardStyle::Wood, Part::Border) => {
            Wood::ROSEWOOD.at(if point.x.abs() > point.y.abs() { point.yx() } else { point })
        }
        (BoardStyle::Stone, Part::Light) => veined(stone * 0.9, stone * 0.66, cut),
        (BoardStyle::Stone, Part::Dark) => veined(stone * 0.8, stone * 1.2, cut.yx()),
        (BoardStyle::Stone, Part::Border) => veined(stone, stone * 1.5, point),
    }
}

#[derive(Clone, Copy)]
enum Part {
    Light,
    Dark,
    Border,
}

/// Of each part, in wood and in stone.
const PLAIN: [[[f32; 3]; 3]; 2] = [
    [[236.0, 217.0, 180.0], [178.0, 134.0, 96.0], [72.0, 48.0, 34.0]],
    [[226.0, 226.0, 214.0], [116.0, 146.0, 136.0], [66.0, 78.0, 80.0]],
];
