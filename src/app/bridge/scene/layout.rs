//! Where things go on the card table. The camera stays put, and the seats turn round it.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use crate::{
    app::{
        art::card::THICKNESS,
        scene::{TABLE_TOP, corners},
    },
    engine::bridge::Direction,
};

/// Clockwise from the person at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Near,
    Left,
    Far,
    Right,
}

/// A card's place among those of a hand that is sorted by suit.
#[derive(Clone, Copy)]
pub struct Slot {
    pub index: usize,
    pub count: usize,
    /// Among the suits that the hand still has, and among all four.
    pub group: usize,
    pub groups: usize,
    pub row: usize,
    pub in_suit: usize,
    pub of_suit: usize,
}

pub fn bounds() -> Vec<Vec3> {
    corners(Vec3::new(0.0, TABLE_TOP, 0.35), Vec3::new(12.5, 0.0, 8.6))
}

/// Face up, over so many other cards.
fn flat(at: Vec2, layer: usize, scale: f32) -> Transform {
    let height = TABLE_TOP + 2.0 * THICKNESS * (layer as f32 + 1.0);
    Transform::from_xyz(at.x, height, at.y).with_scale(Vec3::splat(scale))
}

pub fn face_down(card: Transform) -> Transform {
    card * Transform::from_rotation(Quat::from_rotation_z(PI))
}

/// No hand squares a pile perfectly.
fn askew(card: Transform, index: usize, most: f32) -> Transform {
    card.with_rotation(Quat::from_rotation_y((index as f32 * 2.4).sin() * most))
}

fn from_middle(index: usize, count: usize) -> f32 {
    index as f32 - (count as f32 - 1.0) / 2.0
}

pub fn stock(height: usize) -> Transform {
    face_down(askew(flat(Vec2::ZERO, height / 3, 1.0), height, 0.04))
}

/// Too small to be seen.
pub fn away(height: usize) -> Transform {
    face_down(flat(Vec2::new(-11.0, -7.0), height / 3, 0.001))
}

/// Tied tricks lie open beside the one in play.
pub fn lying(index: usize, count: usize) -> Transform {
    flat(Vec2::new(-5.0 + index as f32 * (1.9 / count as f32).min(0.4), -2.9), index, 0.66)
}

/// Between the four hands.
pub const MIDDLE: Vec3 = Vec3::new(0.0, 0.0, -0.25);
/// In X and Z.
pub const NEAR_HAND: Rect = Rect { min: Vec2::new(-8.6, 4.6), max: Vec2::new(8.6, 8.5) };
pub const LYING_LABEL: Vec3 = Vec3::new(-4.4, TABLE_TOP, -1.6);

impl Edge {
    pub fn of(seat: Direction, facing: Direction) -> Self {
        [Self::Near, Self::Left, Self::Far, Self::Right][seat.places_from(facing)]
    }

    fn outward(self) -> Vec2 {
        [Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X][self as usize]
    }

    /// Whether it is the near or the far edge.
    fn is_across(self) -> bool {
        matches!(self, Self::Near | Self::Far)
    }

    pub fn name_plate(self) -> Vec3 {
        let at = [(0.0, 8.5), (-10.0, -5.05), (0.0, -5.05), (10.0, -5.05)][self as usize];
        Vec3::new(at.0, TABLE_TOP, at.1)
    }

    pub fn open_hand(self, slot: Slot) -> Transform {
        let along = |pitch, gap| {
            from_middle(slot.index, slot.count) * pitch + from_middle(slot.group, slot.groups) * gap
        };
        match self {
            Self::Near => {
                let x = along(1.02, 0.3);
                flat(Vec2::new(x, 6.5 + x * x * 0.006), slot.index + 8, 1.16)
                    .with_rotation(Quat::from_rotation_y(-x * 0.012))
            }
            Self::Far => flat(Vec2::new(along(0.74, 1.45), -6.85), slot.index, 1.0),
            Self::Left | Self::Right => {
                let pitch = (4.3 / slot.of_suit as f32).min(0.72);
                let x = 9.4 * self.outward().x + from_middle(slot.in_suit, slot.of_suit) * pitch;
                flat(Vec2::new(x, -3.3 + 1.95 * slot.row as f32), slot.in_suit + 6 * slot.row, 0.95)
            }
        }
    }

    pub fn hidden_hand(self, index: usize, count: usize) -> Transform {
        let along = from_middle(index, count) * 0.4;
        let turn = Quat::from_rotation_y(-FRAC_PI_2 * self as u8 as f32);
        let reach = if self.is_across() { 6.75 } else { 10.2 };
        let at = (turn * Vec3::new(along, 0.0, reach + along * along * 0.035)).xz()
            - Vec2::Y * 0.3 * self.outward().x.abs();
        face_down(flat(at, index, 0.85).with_rotation(turn * Quat::from_rotation_y(-along * 0.07)))
    }

    /// `nth` counts the cards of the trick.
    pub fn in_trick(self, nth: usize) -> Transform {
        let at = self.outward() * Vec2::new(2.1, 1.6) - Vec2::Y * 0.35;
        askew(flat(at, nth, 1.05), nth + self as usize, 0.06)
    }

    /// Held up over the table, to be looked at again.
    pub fn in_last_trick(self, nth: usize) -> Transform {
        let card = self.in_trick(nth);
        card.with_translation(card.translation * 1.08 + Vec3::Y * 0.9).with_scale(card.scale * 1.1)
    }

    pub fn gift(self, index: usize, count: usize) -> Transform {
        let along = from_middle(index, count) * if self.is_across() { 1.0 } else { 0.4 };
        flat(self.outward() * Vec2::new(4.3, 1.95) + Vec2::new(along, -0.35), index, 1.0)
    }

    pub fn spare(self, height: usize) -> Transform {
        let (x, z, scale) =
            [(-10.4, 7.3, 0.75), (-12.0, 4.7, 0.42), (9.6, -7.3, 0.6), (12.0, 4.7, 0.42)]
                [self as usize];
        face_down(askew(flat(Vec2::new(x, z), height / 2, scale), height, 0.05))
    }

    /// The `nth` trick that this edge's side has won: before the near hand, or beside the right one.
    pub fn won(self, nth: usize, card: usize) -> Transform {
        let start = if self.is_across() { Vec2::new(3.6, 4.0) } else { Vec2::new(8.6, 4.75) };
        let at = start + Vec2::new(0.2, 0.0) * nth as f32;
        face_down(askew(flat(at, nth * 2 + card / 2, 0.48), nth, 0.1))
    }
}
