//! How far glances have been off, in this game's searches, where the pawns stood just so.

use super::search::scrambled;
use crate::engine::chess::{Position, Role, Side};

const CELLS: usize = 1 << 12;
/// A cell holds so many times its correction, so that small lessons add up.
const GRAIN: i32 = 64;
const MOST: i32 = 120;

pub struct Corrections(Vec<i16>);

impl Default for Corrections {
    fn default() -> Self {
        Self(vec![0; CELLS])
    }
}

impl Corrections {
    pub fn of(&self, position: &Position) -> i32 {
        i32::from(self.0[cell(position)]) / GRAIN
    }

    /// A search of this depth has found the corrected glance too low by `error`.
    pub fn learn(&mut self, position: &Position, error: i32, depth: i32) {
        let cell = &mut self.0[cell(position)];
        let step = error.clamp(-2 * MOST, 2 * MOST) * GRAIN * (depth + 1).min(12) / 160;
        *cell = (i32::from(*cell) + step).clamp(-MOST * GRAIN, MOST * GRAIN) as i16;
    }
}

fn cell(Position { board, turn, .. }: &Position) -> usize {
    let [white, black] = Side::ALL.map(|side| board.squares_of(side, Role::Pawn).0);
    (scrambled(scrambled(white) ^ black) as usize ^ *turn as usize) % CELLS
}
