//! Where things go. A unit is one square, the board's top is at height 0, and White sits at +Z.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    art::{board, card, tray},
    chess::{File, Piece, Place, Rank, Ruleset, Side, Square},
    dice::Tray,
};

pub const TABLE_TOP: f32 = -board::THICKNESS;
const BESIDE_BOARD: f32 = board::HALF_WIDTH + 0.65;
const CAPTIVE_SCALE: f32 = 0.78;

pub fn centre_of(square: Square) -> Vec3 {
    Vec3::new(f32::from(square.file() as u8) - 3.5, 0.0, 3.5 - f32::from(square.rank() as u8))
}

pub fn square_at(point: Vec3) -> Option<Square> {
    let index = |offset: f32| (offset >= -4.0).then_some((offset + 4.0) as usize);
    Some(Square::new(File::try_index(index(point.x)?)?, Rank::try_index(index(-point.z)?)?))
}

/// Turns what is laid out for White round to `side`.
pub fn toward(side: Side) -> Quat {
    Quat::from_rotation_y(if side == Side::White { 0.0 } else { PI })
}

/// A captured piece stands near its captor, wherever hands, piles and tray leave room.
pub fn captive(side: Side, earlier: usize, rules: &Ruleset) -> Transform {
    let cell = |in_a_line: usize| ((earlier / in_a_line) as f32, (earlier % in_a_line) as f32);
    let spot = if rules.setup.has_secrets {
        let (column, row) = cell(6);
        Vec3::new(
            -BESIDE_BOARD - column * 0.66,
            TABLE_TOP,
            (4.2 - row * 0.74) * (toward(!side) * Vec3::Z).z,
        )
    } else if rules.is_heraldic() {
        let (row, column) = cell(16);
        toward(!side) * Vec3::new(column * 0.6 - 4.5, TABLE_TOP, BESIDE_BOARD + 0.3 + row * 0.66)
    } else {
        let (column, row) = cell(12);
        toward(!side) * Vec3::new(BESIDE_BOARD + column * 0.66, TABLE_TOP, 4.2 - row * 0.74)
    };
    Transform::from_translation(spot).with_scale(Vec3::splat(CAPTIVE_SCALE))
}

/// A piece that is yet to be placed stands along its owner's edge of the board.
pub fn racked(piece: Piece, rules: &Ruleset) -> Transform {
    let own = rules.roster.pieces().filter(|(_, other)| other.side == piece.side);
    let slot = own.filter(|(_, other)| (other.role, other.id) > (piece.role, piece.id)).count();
    // Beside a tray or a pile, the captives have the first row.
    let row = (slot / 16) as f32
        + if rules.is_heraldic() && !rules.setup.has_secrets { 1.0 } else { 0.0 };
    let spot =
        Vec3::new((slot % 16) as f32 * 0.62 - 4.65, TABLE_TOP, BESIDE_BOARD + 0.3 + row * 0.66);
    Transform::from_translation(toward(piece.side) * spot).with_scale(Vec3::splat(CAPTIVE_SCALE))
}

/// The tray stands beside the board in a game, and otherwise lies across the table.
pub fn tray(tray: Tray, is_alone: bool) -> Transform {
    let scale = if is_alone { 6.5 / tray.half_length } else { 0.76 };
    let (x, turn) = if is_alone {
        (0.0, -PI / 2.0)
    } else {
        (BESIDE_BOARD - 0.2 + (tray.half_width + tray::RIM_WIDTH) * scale, 0.0)
    };
    Transform::from_xyz(x, TABLE_TOP + tray::BASE * scale, 0.0)
        .with_rotation(Quat::from_rotation_y(turn))
        .with_scale(Vec3::splat(scale))
}

/// The spot on the table for the cards of a place.
pub fn stack(place: Place, rules: &Ruleset) -> Vec3 {
    let (x, apart) =
        (BESIDE_BOARD + card::SIZE.x / 2.0 + 0.3, if rules.setup.has_secrets { 1.9 } else { 3.5 });
    match place {
        Place::Pile => Vec3::new(x, TABLE_TOP, -apart),
        Place::TurnedUp => Vec3::new(x, TABLE_TOP, 0.25),
        Place::Discards => Vec3::new(x, TABLE_TOP, apart),
        Place::Hand(side) => toward(side) * Vec3::new(0.0, TABLE_TOP, board::HALF_WIDTH + 1.7),
    }
}

/// Points that the camera must keep in view during a game.
pub fn bounds(rules: &Ruleset, tray_size: Tray, facing: Side) -> Vec<Vec3> {
    let half = board::HALF_WIDTH + 0.2;
    let mut points = corners(Vec3::Y * TABLE_TOP, Vec3::new(half, 0.0, half));
    points.extend(corners(Vec3::Y * 1.7, Vec3::new(3.6, 0.0, 3.6)));
    for (side, earlier) in
        Side::ALL.into_iter().flat_map(|side| [0, 11, 12, 15].map(|earlier| (side, earlier)))
    {
        points.extend(corners(
            captive(side, earlier, rules).translation + Vec3::Y * 0.5,
            Vec3::new(0.3, 0.5, 0.3),
        ));
    }
    if !rules.is_heraldic() {
        // With nothing beside it, the board belongs in the middle.
        points.extend(points.clone().into_iter().map(|point| point.with_x(-point.x)));
    }
    if rules.setup.starts_racked {
        let tops = rules.roster.pieces().map(|(_, piece)| racked(piece, rules).translation);
        points
            .extend(tops.flat_map(|foot| corners(foot + Vec3::Y * 0.6, Vec3::new(0.3, 0.6, 0.3))));
    }
    if !rules.setup.dice.is_empty() {
        points.extend(tray_bounds(tray_size, false));
    } else if !rules.setup.cards.is_empty() {
        let half_card = Vec3::new(card::SIZE.x * 0.7, 0.5, card::SIZE.y * 0.55);
        points.extend(
            [Place::Pile, Place::Discards]
                .into_iter()
                .flat_map(|place| corners(stack(place, rules) + Vec3::Y * 0.5, half_card)),
        );
    }
    if rules.setup.has_secrets {
        points.extend(corners(
            stack(Place::Hand(facing), rules) + toward(facing) * Vec3::Z * 0.1,
            Vec3::new(5.0, 0.0, 1.5),
        ));
        points.extend(corners(stack(Place::Hand(!facing), rules), Vec3::new(2.0, 0.0, 0.5)));
    }
    points
}

pub fn tray_bounds(size: Tray, is_alone: bool) -> Vec<Vec3> {
    let half = Vec3::new(
        size.half_width + tray::RIM_WIDTH,
        tray::RIM_HEIGHT / 2.0,
        size.half_length + tray::RIM_WIDTH,
    );
    corners(Vec3::Y * half.y, half).into_iter().map(|point| tray(size, is_alone) * point).collect()
}

/// The corners of a box.
pub fn corners(centre: Vec3, half: Vec3) -> Vec<Vec3> {
    let sign = |corner: u8, axis: u8| if corner >> axis & 1 == 0 { -1.0 } else { 1.0 };
    (0..8)
        .map(|corner| centre + half * Vec3::new(sign(corner, 0), sign(corner, 1), sign(corner, 2)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_is_found_at_its_centre_and_none_on_the_border() {
        assert!(Square::ALL.into_iter().all(|square| square_at(centre_of(square)) == Some(square)));
        for point in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::NAN] {
            assert_eq!(square_at(point * 4.2), None);
        }
    }
}
