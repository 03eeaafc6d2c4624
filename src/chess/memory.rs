//! What rules remember from one action to the next, kept in the position without the core
//! knowing what it means.

use std::ops::{Index, IndexMut};

use super::Square;

/// One byte of a [`Memory`], which a rule gets in `set_up`. It starts at 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell(pub(super) u8);

/// Large enough for every rule at once, which a test checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Memory([u8; Self::CELLS]);

impl Memory {
    pub const CELLS: usize = 16;

    pub fn is_set(&self, cell: Cell) -> bool {
        self[cell] != 0
    }

    /// Clears a cell, and returns whether it was set.
    pub fn take(&mut self, cell: Cell) -> bool {
        std::mem::take(&mut self[cell]) != 0
    }

    pub fn square(&self, cell: Cell) -> Option<Square> {
        Square::try_index(self[cell].checked_sub(1)?.into())
    }

    pub fn set_square(&mut self, cell: Cell, square: Option<Square>) {
        self[cell] = square.map_or(0, |square| square as u8 + 1);
    }
}

impl Index<Cell> for Memory {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.0[usize::from(cell.0)]
    }
}

impl IndexMut<Cell> for Memory {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.0[usize::from(cell.0)]
    }
}
