//! The board: veneered squares, an inlaid border with coordinates, and a moulded edge.

use bevy::prelude::*;

use super::{
    grain::{Wood, painted},
    shell::{Shell, smoothed},
    svg,
    svg::Pixmap,
};
use crate::drawings;
use crate::drawings::heraldry::blazon;
use crate::engine::chess::{Face, Identity};

/// From the middle to the edge of the flat top.
pub const HALF_WIDTH: f32 = 4.62;
pub const THICKNESS: f32 = 0.3;

/// The top is at height 0.
pub fn mesh() -> Mesh {
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
        .map(|(x, z)| Vec3::new(x, 0.0, z) * HALF_WIDTH);
    let edge = [
        (0.13, -THICKNESS),
        (0.16, -0.2),
        (0.14, -0.12),
        (0.07, -0.1),
        (0.07, -0.1),
        (0.07, 0.0),
        (0.0, 0.0),
    ];
    let mut shell = Shell::default();
    shell.polygon(&corners);
    shell.moulding(&corners, &smoothed(&edge));
    // The moulding takes its wood from the outermost strip of the border, clear of the letters.
    let folded = |along: f32| {
        along.signum() * along.abs().min(HALF_WIDTH - (along.abs() - HALF_WIDTH) * 0.2)
    };
    shell.mesh(|point, _| point.xz().map(folded) / (2.0 * HALF_WIDTH) + 0.5)
}

/// A heraldic board shows each file's emblem beside its letter.
pub fn picture(is_heraldic: bool) -> Pixmap {
    let mut picture = painted(1536, |uv| veneer((uv - 0.5) * 2.0 * HALF_WIDTH));
    let mut inlay = String::from(
        r##"<g fill="none"><rect x="-403" y="-403" width="806" height="806" stroke="#1c110b" stroke-width="6"/>
        <rect x="-408" y="-408" width="816" height="816" stroke="#d9b66a" stroke-width="4"/></g>"##,
    );
    for (index, identity) in Identity::all().take(8).enumerate() {
        let along = index as f32 * 100.0 - 350.0;
        let (file, rank) = (identity.file(), 8 - index);
        let shift = if is_heraldic { 17.0 } else { 0.0 };
        // Each player reads their own near edge and left side the right way up.
        for (turn, along) in [(0, along), (180, -along)] {
            inlay += &format!(
                r##"<g transform="rotate({turn})"><text x="{}" y="444">{file}</text><text x="-434" y="{}">{rank}</text>"##,
                along + shift,
                along + 12.0
            );
            if is_heraldic {
                let arms = r##"<use href="#shield" fill="{colour}" stroke="#d9b66a" stroke-width="6"/>
                    <use href="#{emblem}" fill="{ink}" transform="translate(22 19) scale(.56)"/>"##;
                let arms = blazon(arms, Face::Piece(identity));
                inlay += &format!(
                    r#"<g transform="translate({} 416) scale(.34)">{arms}</g>"#,
                    along - 33.0
                );
            }
            inlay += "</g>";
        }
    }
    let middle = HALF_WIDTH * 100.0;
    let style = r##"fill="#ecd39a" font-size="38" font-weight="bold" text-anchor="middle""##;
    let body = format!(r#"<g transform="translate({middle} {middle})" {style}>{inlay}</g>"#);
    svg::overlay(&mut picture, &drawings::document(2.0 * middle, 2.0 * middle, &body));
    picture
}

/// Each square is cut from another part of its plank, and the two woods lie crosswise.
fn veneer(point: Vec2) -> Vec3 {
    if point.abs().max_element() > 4.0 {
        return Wood::MAHOGANY.at(if point.x.abs() > point.y.abs() { point.yx() } else { point });
    }
    let square = point.floor();
    let cut = point + Vec2::new(square.y * 7.3, square.x * 11.7);
    if square.element_sum().rem_euclid(2.0) < 0.5 {
        Wood::MAPLE.at(cut)
    } else {
        Wood::WALNUT.at(cut.yx())
    }
}
