//! What a heraldic piece wears: a band of enamel round its foot, and a shield or a roundel that
//! leans against its stem. Both are set in metal, and face whoever looks along −Z.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::mesh_data::MeshData;

pub struct Arms {
    /// Its picture is a field of colour with an emblem in the middle.
    pub enamel: Mesh,
    pub setting: Mesh,
}

/// These are in shares of a piece's radius, and heights.
const BAND: [(f32, f32); 4] = [(1.03, 0.06), (1.055, 0.1), (1.02, 0.145), (0.93, 0.166)];
const WIRES: [(f32, f32); 2] = [(1.03, 0.052), (0.92, 0.164)];
const WIRE_RADIUS: f32 = 0.016;
/// The right half, from its point upward.
const SHIELD: [(f32, f32); 6] =
    [(0.0, 1.2), (0.42, 1.0), (0.76, 0.66), (0.95, 0.25), (1.0, -0.2), (1.0, -0.95)];
const RIM: [(f32, f32); 3] = [(0.024, -0.03), (0.018, 0.012), (-0.004, 0.004)];
/// In radians from lying flat.
const SLOPE: f32 = 0.85;

/// For a foot of this radius.
pub fn arms(radius: f32, is_pawn: bool, sides: u32) -> Arms {
    let (half_width, outline): (f32, Vec<Vec2>) = match is_pawn {
        true => (0.15, (0..16).map(|step| Vec2::from_angle(-TAU * step as f32 / 16.0)).collect()),
        false => {
            let left = SHIELD[1..].iter().rev().map(|&(x, z)| (-x, z));
            (0.158, SHIELD.into_iter().chain(left).map(Vec2::from).collect())
        }
    };
    let outline = Vec::from_iter(outline.iter().map(|point| point.extend(0.0).xzy() * half_width));
    let leaning = Transform::from_xyz(0.0, 0.235, radius * 0.86 + 0.035)
        .with_rotation(Quat::from_rotation_x(SLOPE));
    let joined = |mut around: Mesh, plate: Mesh| {
        around.merge(&plate.transformed_by(leaning)).expect("both have the same attributes");
        around
    };

    // They are a few pixels wide, and a software renderer pays for every triangle.
    let band = BAND.map(|(share, height)| vec2(share * radius, height));
    let band = MeshData::default().lathe(&band, sides).mesh(|_, _| Vec2::splat(0.03));
    let field =
        MeshData::default().polygon(&outline).mesh(|point, _| point.xz() / half_width / 2.0 + 0.5);
    let mut wires = MeshData::default();
    for (share, height) in WIRES {
        let bevel = [vec2(1.0, -0.3), vec2(-0.3, 1.0)];
        wires.lathe(&bevel.map(|way| vec2(share * radius, height) + way * WIRE_RADIUS), sides);
    }
    let rim = MeshData::default().moulding(&outline, &RIM.map(Vec2::from)).mesh(|_, _| Vec2::ZERO);
    Arms { enamel: joined(band, field), setting: joined(wires.mesh(|_, _| Vec2::ZERO), rim) }
}
