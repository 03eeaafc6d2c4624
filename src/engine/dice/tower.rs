//! A dice tower, which stands at the tray's near end. Two baffles turn the dice, and a ramp lets them
//! out over the rim.

use rand::{Rng, seq::SliceRandom};

use super::{
    Pose, Rotation, Slab, Tray, Vector,
    toss::{Release, jitter, uniform_rotation},
};

/// Half that of a board.
const THICKNESS: f32 = 0.14;
/// Dice that come faster jam between the baffles.
const SECONDS_APART: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tower {
    /// The middle of its front, at the height of the felt.
    pub foot: Vector,
}

impl Tower {
    /// Of the space within.
    pub const HALF_WIDTH: f32 = 1.9;
    pub const DEPTH: f32 = 4.6;
    pub const HEIGHT: f32 = 10.2;
    const DOOR: f32 = 4.6;

    pub fn at(tray: Tray) -> Self {
        Self { foot: Vector::Z * (tray.half_length + 0.3) }
    }

    /// The ramp, and the baffles.
    pub fn slopes(self) -> [Slab; 3] {
        let slopes = [
            [(-0.3, 0.9), (Self::DEPTH, 3.7)],
            [(0.0, 7.0), (1.7, 5.8)],
            [(3.0, 8.6), (Self::DEPTH, 9.8)],
        ];
        slopes.map(|[from, to]| self.board(from, to))
    }

    /// The front, above the door, and the back.
    pub fn ends(self) -> [Slab; 2] {
        let [front, back] = [-THICKNESS, Self::DEPTH + THICKNESS];
        [
            self.board((front, Self::DOOR), (front, Self::HEIGHT)),
            self.board((back, 0.0), (back, Self::HEIGHT)),
        ]
    }

    pub fn sides(self) -> [Slab; 2] {
        let half_size =
            Vector::new(THICKNESS, Self::HEIGHT / 2.0, Self::DEPTH / 2.0 + 2.0 * THICKNESS);
        [-1.0, 1.0].map(|side| {
            let middle =
                Vector::new(side * (Self::HALF_WIDTH + THICKNESS), half_size.y, Self::DEPTH / 2.0);
            Slab { pose: Pose::from_translation(self.foot + middle), half_size }
        })
    }

    /// From side to side, between two points that are so deep and so high.
    fn board(self, from: (f32, f32), to: (f32, f32)) -> Slab {
        let [from, to] = [from, to].map(|(z, y)| self.foot + Vector::new(0.0, y, z));
        let turn = Rotation::from_rotation_arc(Vector::Z, (to - from).normalize());
        let half_size = Vector::new(Self::HALF_WIDTH, THICKNESS, from.distance(to) / 2.0);
        Slab { pose: Pose::from_parts(from.midpoint(to), turn), half_size }
    }

    /// They are dropped in one after another, in any order.
    pub(super) fn release(self, count: usize, rng: &mut impl Rng) -> Vec<Release> {
        let mut turns = Vec::from_iter(0..count);
        turns.shuffle(rng);
        let above = self.foot + Vector::new(0.0, Self::HEIGHT + 1.3, Self::DEPTH - 1.4);
        let release = |turn: usize| Release {
            delay: turn as f32 * SECONDS_APART,
            pose: Pose::from_parts(
                above + jitter(rng) * Vector::new(0.6, 0.0, 0.2),
                uniform_rotation(rng),
            ),
            velocity: Vector::NEG_Y * 9.0 + jitter(rng) * Vector::new(2.5, 0.0, 0.5),
            spin: jitter(rng) * 8.0,
        };
        turns.into_iter().map(release).collect()
    }
}
