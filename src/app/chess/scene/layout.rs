//! Where things go. White sits at +Z.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    app::{
        art::{board, card},
        scene::{BESIDE_BOARD, TABLE_TOP, corners, tray_bounds},
    },
    engine::{
        chess::{File, Piece, Rank, Ruleset, Setup, Side, Square, View, Zone},
        dice::Solid,
        game::Game,
    },
};

const CAPTIVE_SCALE: f32 = 0.78;
pub const CHIP_RADIUS: f32 = 0.52;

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

/// Where within its square a piece stands that came after so many others, in a crowd of `count`.
/// Those behind stand in the gaps, as seen from `facing`.
pub fn in_crowd(earlier: usize, count: usize, facing: Side) -> Transform {
    let (scale, spots): (f32, &[(f32, f32)]) = match count {
        0 | 1 => return Transform::IDENTITY,
        2 => (0.74, &[(-0.23, -0.1), (0.23, 0.1)]),
        3 => (0.64, &[(0.0, -0.25), (-0.27, 0.22), (0.27, 0.22)]),
        4 => (0.56, &[(-0.32, -0.28), (0.16, -0.28), (-0.16, 0.3), (0.32, 0.3)]),
        _ => (
            0.44,
            &[
                (-0.38, -0.27),
                (-0.07, -0.27),
                (0.24, -0.27),
                (-0.24, 0.27),
                (0.07, 0.27),
                (0.38, 0.27),
            ],
        ),
    };
    let (x, z) = spots[earlier % spots.len()];
    Transform::from_translation(toward(facing) * Vec3::new(x, 0.0, z))
        .with_scale(Vec3::splat(scale))
}

/// The tray has the right of the board, so with both, the piles lie on the left.
fn are_piles_left(setup: &Setup) -> bool {
    setup.has_cards() && setup.dice_count() > 0
}

/// Where the free table begins, left of the board.
fn left_margin(setup: &Setup) -> f32 {
    -BESIDE_BOARD - if are_piles_left(setup) { card::SIZE.x + 0.7 } else { 0.0 }
}

/// A captured piece stands near its captor, wherever hands, piles and tray leave room.
pub fn captive(side: Side, earlier: usize, setup: &Setup) -> Transform {
    let cell = |in_a_line: usize| ((earlier / in_a_line) as f32, (earlier % in_a_line) as f32);
    let spot = if setup.has_hands {
        let (column, row) = cell(6);
        Vec3::new(
            left_margin(setup) - column * 0.66,
            TABLE_TOP,
            (4.2 - row * 0.74) * (toward(!side) * Vec3::Z).z,
        )
    } else if setup.has_chance() {
        let (row, column) = cell(16);
        toward(!side) * Vec3::new(column * 0.6 - 4.5, TABLE_TOP, BESIDE_BOARD + 0.3 + row * 0.66)
    } else {
        let (column, row) = cell(12);
        toward(!side) * Vec3::new(BESIDE_BOARD + column * 0.66, TABLE_TOP, 4.2 - row * 0.74)
    };
    Transform::from_translation(spot).with_scale(Vec3::splat(CAPTIVE_SCALE))
}

/// A piece that is yet to be placed stands along its owner's edge of the board, or beside the
/// board if a hand of cards is there.
pub fn racked(piece: Piece, rules: &Ruleset) -> Transform {
    let own = rules.roster.pieces_of(piece.side);
    let slot = own.filter(|(_, other)| (other.role, piece.id) > (piece.role, other.id)).count();
    if rules.setup.has_hands {
        let (row, column) = ((slot / 4) as f32, (slot % 4) as f32);
        let depth = (0.9 + row * 1.15) * (toward(piece.side) * Vec3::Z).z;
        let spot = Vec3::new(left_margin(&rules.setup) - column * 0.72, TABLE_TOP, depth);
        return Transform::from_translation(spot).with_scale(Vec3::splat(CAPTIVE_SCALE));
    }
    // Beside a tray or a pile, the captives have the first row.
    let row = (slot / 16) as f32 + if rules.setup.has_chance() { 1.0 } else { 0.0 };
    let spot =
        Vec3::new((slot % 16) as f32 * 0.62 - 4.65, TABLE_TOP, BESIDE_BOARD + 0.3 + row * 0.66);
    Transform::from_translation(toward(piece.side) * spot).with_scale(Vec3::splat(CAPTIVE_SCALE))
}

/// The foot of a side's `stack`th stack of chips.
pub fn chips(side: Side, stack: usize, setup: &Setup) -> Vec3 {
    let along = stack as f32 * 2.3 * CHIP_RADIUS;
    let (x, z) = if setup.has_chance() { (6.1 + along, 5.5) } else { (6.2, 0.5 - along * 1.5) };
    toward(side) * Vec3::new(x, TABLE_TOP, z)
}

/// The spot on the table for the cards of a place.
pub fn stack(place: Zone, setup: &Setup) -> Vec3 {
    let x =
        (BESIDE_BOARD + card::SIZE.x / 2.0 + 0.3) * if are_piles_left(setup) { -0.96 } else { 1.0 };
    let apart = if setup.has_hands { 2.3 } else { 3.5 };
    match place {
        Zone::Pile => Vec3::new(x, TABLE_TOP, -apart),
        Zone::TurnedUp => Vec3::new(x, TABLE_TOP, 0.25),
        Zone::Discards => Vec3::new(x, TABLE_TOP, apart),
        Zone::Hand(side) | Zone::HalfUsed(side) => {
            toward(side) * Vec3::new(0.0, TABLE_TOP, board::HALF_WIDTH + 1.7)
        }
    }
}

/// Points that the camera must keep in view during a game.
pub fn bounds(rules: &Ruleset, facing: Side) -> Vec<Vec3> {
    let (setup, half) = (&rules.setup, board::HALF_WIDTH + 0.2);
    let mut points = corners(Vec3::Y * TABLE_TOP, Vec3::new(half, 0.0, half));
    let mut keep = |foot: Vec3, half: Vec3| points.extend(corners(foot + Vec3::Y * half.y, half));
    keep(Vec3::Y * 1.7, Vec3::new(3.6, 0.0, 3.6));
    let start = View::new(&rules.start(), None);
    for side in Side::ALL {
        for earlier in [0, 11, 12, 15] {
            keep(captive(side, earlier, setup).translation, Vec3::new(0.3, 0.5, 0.3));
        }
        for stack in
            0..rules.tokens(&start, side).iter().filter(|token| token.left.is_some()).count()
        {
            keep(chips(side, stack, setup), Vec3::new(0.55, 0.3, 0.9));
        }
        for piece in rules.rack(&start.position, side) {
            keep(racked(piece, rules).translation, Vec3::new(0.3, 0.6, 0.3));
        }
    }
    if setup.has_cards() {
        for place in [Zone::Pile, Zone::Discards] {
            keep(stack(place, setup), Vec3::new(card::SIZE.x * 0.7, 0.5, card::SIZE.y * 0.55));
        }
    }
    if setup.has_hands {
        keep(
            stack(Zone::Hand(facing), setup) + toward(facing) * Vec3::Z * 0.1,
            Vec3::new(5.0, 0.0, 1.5),
        );
        keep(stack(Zone::Hand(!facing), setup), Vec3::new(4.5, 0.0, 0.75));
    }
    if setup.dice_count() > 0 {
        // Dice that sit out a throw wait on the far side of the tray.
        let waiting =
            if setup.has_plain_die && !setup.dice.is_empty() { 1.9 * Solid::REACH } else { 0.0 };
        let rim = tray_bounds(setup.tray(), false);
        points.extend(rim.iter().flat_map(|&point| [point, point + Vec3::X * waiting]));
    }
    if !setup.has_chance() {
        // With nothing beside it, the board belongs in the middle.
        points.extend(points.clone().into_iter().map(|point| point.with_x(-point.x)));
    }
    points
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
