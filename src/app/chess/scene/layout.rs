//! Where things go. White sits at +Z.

use std::{f32::consts::PI, ops::Range};

use crate::{
    app::{
        art::{board, card},
        chess::prelude::*,
        scene::{BESIDE_BOARD, corners, tray_bounds},
    },
    engine::{
        chess::{File, Position, Rank, Setup, Word},
        dice::{Solid, Tray},
        game::Game,
    },
};

const CAPTIVE_SCALE: f32 = 0.62;
const RACKED_SCALE: f32 = 0.72;
/// The slots of a rack that the camera keeps in view for a pocket.
const POCKET: Range<usize> = 2..16;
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
    const SIX: [(f32, f32); 6] =
        [(-0.38, -0.27), (-0.07, -0.27), (0.24, -0.27), (-0.24, 0.27), (0.07, 0.27), (0.38, 0.27)];
    let (scale, spots): (f32, &[(f32, f32)]) = match count {
        0 | 1 => return Transform::IDENTITY,
        2 => (0.74, &[(-0.23, -0.1), (0.23, 0.1)]),
        3 => (0.64, &[(0.0, -0.25), (-0.27, 0.22), (0.27, 0.22)]),
        4 => (0.56, &[(-0.32, -0.28), (0.16, -0.28), (-0.16, 0.3), (0.32, 0.3)]),
        _ => (0.44, &SIX),
    };
    let (x, z) = spots[earlier % spots.len()];
    // They grow slimmer more than shorter, so that a king is still a king.
    let scale = Vec3::new(scale, scale + 0.24, scale);
    Transform::from_translation(toward(facing) * Vec3::new(x, 0.0, z)).with_scale(scale)
}

/// Left of the board lie the captives, and beyond them the hands.
const HANDS: Rect = Rect { min: Vec2::new(-10.7, -4.6), max: Vec2::new(-6.3, 4.6) };
/// How much of that the hand gets that is not being read.
const FAR_HAND_DEPTH: f32 = 2.4;

/// On its own side's half. `order` counts those that stand nearer its player.
pub fn captive(side: Side, order: usize) -> Transform {
    let (row, column) = ((order / 2) as f32, (order % 2) as f32);
    // Only a start with more than sixteen pieces a side needs a second layer of rows.
    let depth = 4.3 - (row % 8.0) * 0.56 - (row / 8.0).floor() * 0.14;
    let spot = toward_end(side, -5.2 - column * 0.55, depth);
    Transform::from_translation(spot).with_scale(Vec3::splat(CAPTIVE_SCALE))
}

/// A piece that is yet to be placed stands along its owner's edge of the board.
pub fn racked(piece: Piece, rules: &Ruleset, position: &Position) -> Transform {
    let is_before = |other: &Piece| (other.role, piece.id) > (piece.role, other.id);
    // A pocket closes up, and begins at the board's corner. An army keeps its gaps.
    let slot = match rules.setup.has_pockets {
        true => POCKET.start + rules.rack(position, piece.side).filter(is_before).count(),
        false => {
            rules.roster.pieces_of(piece.side).map(|(_, other)| other).filter(is_before).count()
        }
    };
    rack_slot(piece.side, slot)
}

/// The middle of a side's pocket.
pub fn pocket(side: Side) -> Vec3 {
    toward(side) * Vec3::new(0.0, TABLE_TOP, BESIDE_BOARD + 0.3)
}

fn rack_slot(side: Side, slot: usize) -> Transform {
    let (column, row) = ((slot % 16) as f32, (slot / 16) as f32);
    let spot = Vec3::new(column * 0.64 - 4.8, TABLE_TOP, BESIDE_BOARD + 0.3 + row * 0.66);
    Transform::from_translation(toward(side) * spot).with_scale(Vec3::splat(RACKED_SCALE))
}

/// On the table, `depth` from its middle toward this side's end.
fn toward_end(side: Side, x: f32, depth: f32) -> Vec3 {
    Vec3::new(x, TABLE_TOP, depth * (toward(side) * Vec3::Z).z)
}

/// The middle of the card with a player's name and clock.
pub fn name_card(side: Side, setup: &Setup) -> Vec3 {
    match side {
        Side::White if setup.is_diagonal => toward_end(side, 6.6, 1.6),
        Side::Black if setup.is_diagonal => toward_end(side, -1.6, 6.6),
        _ => toward_end(side, 6.4, 4.3),
    }
}

/// Each of a side's stacks of chips: its token, how many are left, and where it stands.
pub fn chip_stacks(rules: &Ruleset, view: &View, side: Side) -> Vec<(Word, u8, Vec3)> {
    let (x, depth) = if rules.setup.has_chance() { (9.2, 4.1) } else { (6.0, 2.4) };
    let foot = |index: usize| toward_end(side, x + index as f32 * 2.6 * CHIP_RADIUS, depth);
    let stacks = rules.tokens(view, side).into_iter().filter_map(|it| Some((it.word, it.left?)));
    stacks.enumerate().map(|(index, (word, left))| (word, left, foot(index))).collect()
}

/// The part of the table, in X and Z, that a player's cards lie on. The reader has most of it.
pub fn hand(owner: Side, reader: Side) -> Rect {
    let border = HANDS.min.y + FAR_HAND_DEPTH;
    let [from, to] = if owner == reader { [border, HANDS.max.y] } else { [HANDS.min.y, border] }
        .map(|depth| depth * (toward(reader) * Vec3::Z).z);
    Rect::new(HANDS.min.x, from, HANDS.max.x, to)
}

/// The same when the game is over, and both hands are read.
pub fn faced_hand(owner: Side) -> Rect {
    Rect::new(HANDS.min.x, 0.0, HANDS.max.x, toward_end(owner, 0.0, HANDS.max.y).z)
}

/// The middle of a hand that is held on a phone, and lies as a small fan.
pub fn fan(side: Side) -> Vec3 {
    toward_end(side, -7.3, 1.9)
}

/// The spot on the table for a pile. It lies beyond the tray, if there is one.
pub fn stack(place: Zone, setup: &Setup) -> Vec3 {
    let x =
        if setup.dice_count() > 0 { 10.7 + wider_tray(setup) + waiting_dice(setup) } else { 6.4 };
    let beyond = if setup.has_hands { 0.0 } else { 2.9 };
    match place {
        Zone::TurnedUp => Vec3::new(x + 0.25, TABLE_TOP, 0.0),
        Zone::Discards => Vec3::new(x + beyond, TABLE_TOP, 1.75),
        _ => Vec3::new(x + beyond, TABLE_TOP, -1.75),
    }
}

/// How much more room the tray takes than the smallest one.
fn wider_tray(setup: &Setup) -> f32 {
    let right_edge =
        |tray| tray_bounds(tray, false).iter().fold(0.0, |edge, point| point.x.max(edge));
    right_edge(setup.tray()) - right_edge(Tray::for_dice(1))
}

/// The room beyond the tray for dice that sit out a throw.
fn waiting_dice(setup: &Setup) -> f32 {
    if setup.has_plain_die && !setup.dice.is_empty() { 1.7 * Solid::REACH } else { 0.0 }
}

/// Points that the camera must keep in view during a game.
pub fn bounds(rules: &Ruleset, has_racks: bool, has_fans: bool) -> Vec<Vec3> {
    let (setup, half) = (&rules.setup, board::HALF_WIDTH + 0.2);
    let mut points = corners(Vec3::Y * TABLE_TOP, Vec3::new(half, 0.0, half));
    let mut keep = |foot: Vec3, half: Vec3| points.extend(corners(foot + Vec3::Y * half.y, half));
    keep(Vec3::Y * 1.3, Vec3::new(3.6, 0.0, 3.6));
    let start = View::new(&rules.start(), None);
    for side in Side::ALL {
        keep(captive(side, 1).translation, Vec3::new(0.3, 0.4, 0.3));
        keep(name_card(side, setup), Vec3::new(1.3, 0.0, 0.5));
        for (.., foot) in chip_stacks(rules, &start, side) {
            keep(foot, Vec3::new(0.6, 0.3, 0.6));
        }
        let army = rules.rack(&start.position, side).filter(|_| has_racks);
        let pocket = POCKET.filter(|_| setup.has_pockets).map(|slot| rack_slot(side, slot));
        for spot in army.map(|piece| racked(piece, rules, &start.position)).chain(pocket) {
            keep(spot.translation, Vec3::new(0.3, 0.55, 0.3));
        }
    }
    for place in [Zone::Pile, Zone::Discards].into_iter().filter(|_| setup.has_cards()) {
        keep(stack(place, setup), Vec3::new(card::SIZE.x * 0.58, 0.4, card::SIZE.y * 0.55));
    }
    if setup.has_hands && has_fans {
        Side::ALL.into_iter().for_each(|side| keep(fan(side), Vec3::new(1.0, 0.0, 0.9)));
    } else if setup.has_hands {
        let flat = |point: Vec2| point.extend(0.0).xzy();
        keep(flat(HANDS.center()).with_y(TABLE_TOP), flat(HANDS.half_size()));
    }
    if setup.dice_count() > 0 {
        let rim = tray_bounds(setup.tray(), false);
        points.extend(rim.iter().flat_map(|&point| [point, point + Vec3::X * waiting_dice(setup)]));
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
