//! Adds up the features of a position, and keeps them as inputs for the network.

use super::{
    network::Inputs,
    terms::{FEATURES, Tally, Weight},
};
use crate::engine::chess::{Side, Square};

/// Both halves of a [`Weight`] in one number, so that one multiplication serves both. Black's are
/// negated.
pub type Packed = i64;

pub fn pack(side: Side, [early, late]: Weight) -> Packed {
    (i64::from(early) + (i64::from(late) << 32)) * if side == Side::White { 1 } else { -1 }
}

pub fn unpack(packed: Packed) -> Weight {
    [packed as i32, ((packed + (1 << 31)) >> 32) as i32]
}

/// A position's features, added up for White.
pub struct Sum<'a> {
    pub weights: &'a [[Packed; FEATURES]; Side::NUM],
    pub total: Packed,
    pub inputs: &'a mut Inputs,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, side: Side, feature: usize, count: i32) {
        self.total += self.weights[side as usize][feature] * i64::from(count);
        self.inputs.add(side, feature, count);
    }

    #[inline(always)]
    fn add_part(&mut self, side: Side, feature: usize, part: f32) {
        let [early, late] = unpack(self.weights[side as usize][feature]);
        self.total +=
            pack(Side::White, [(early as f32 * part) as i32, (late as f32 * part) as i32]);
        self.inputs.add_part(side, feature, part);
    }

    #[inline(always)]
    fn mark_ready(&mut self, side: Side, square: Square) {
        self.inputs.planes[side as usize][Inputs::READY] |= square.bitboard();
    }
}
