//! What the network sees of a position.

use super::super::terms::FIRST_OF_TABLES;
use crate::engine::chess::{BitBoard, Role, Side, Square};

/// Every feature but the piece-square tables, padded to whole vectors.
pub const COUNTS: usize = (FIRST_OF_TABLES + 1).next_multiple_of(64);
pub const PLANES: usize = Role::NUM + 2;
pub const PER_SIDE: usize = COUNTS + PLANES * Square::NUM;
/// What a feature counts for if it holds with odds of 1.
const WHOLE: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Inputs {
    pub counts: [[i8; COUNTS]; Side::NUM],
    /// The squares of each kind, then [`Self::MARKED`] and [`Self::READY`], each from its own side.
    pub planes: [[BitBoard; PLANES]; Side::NUM],
}

impl Inputs {
    pub const NONE: Self = Self { counts: [[0; _]; _], planes: [[BitBoard::EMPTY; _]; _] };
    /// Sick and crowned pieces, and stones.
    pub const MARKED: usize = Role::NUM;
    /// Pieces whose card is known to be held.
    pub const READY: usize = Role::NUM + 1;

    #[inline(always)]
    pub fn add(&mut self, side: Side, feature: usize, count: i32) {
        if feature < FIRST_OF_TABLES {
            let total = &mut self.counts[side as usize][feature];
            *total = total.wrapping_add(count as i8);
        }
    }

    #[inline(always)]
    pub fn add_part(&mut self, side: Side, feature: usize, part: f32) {
        let total = &mut self.counts[side as usize][feature];
        *total = total.saturating_add((WHOLE * part + 0.5) as i8);
    }
}
