//! Per-rule state, stored in the position as bytes that the core does not interpret.

use std::{
    array,
    ops::{Index, IndexMut},
};

use super::{BitBoard, Side, Square};

/// Enough for every rule at once, which a test checks.
const OPEN: usize = 96;
/// For each side.
const SECRET: usize = 16;

/// One byte of a [`Memory`], which a rule gets in `set_up`. It starts at 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell(u8);

/// Allocates the cells.
#[derive(Default)]
pub struct Cells {
    open: usize,
    secret: [usize; Side::NUM],
}

impl Cells {
    pub fn is_empty(&self) -> bool {
        self.open == 0 && self.secret == [0; Side::NUM]
    }

    pub fn one(&mut self) -> Cell {
        assert!(self.open < OPEN, "the tests install every rule at once");
        self.open += 1;
        Cell(self.open as u8 - 1)
    }

    pub fn several<const N: usize>(&mut self) -> [Cell; N] {
        array::from_fn(|_| self.one())
    }

    /// Cells that read as 0 in the other side's view.
    pub fn secret<const N: usize>(&mut self, side: Side) -> [Cell; N] {
        let first = self.secret[side as usize];
        self.secret[side as usize] += N;
        assert!(first + N <= SECRET, "the tests install every rule at once");
        array::from_fn(|index| Cell((OPEN + side as usize * SECRET + first + index) as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Memory([u8; OPEN + Side::NUM * SECRET]);

impl Memory {
    pub const BLANK: Self = Self([0; _]);

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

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

    pub fn squares(&self, cells: [Cell; 8]) -> BitBoard {
        BitBoard(u64::from_le_bytes(cells.map(|cell| self[cell])))
    }

    pub fn set_squares(&mut self, cells: [Cell; 8], squares: BitBoard) {
        cells.into_iter().zip(squares.0.to_le_bytes()).for_each(|(cell, byte)| self[cell] = byte);
    }

    pub fn forget_secrets(&mut self, side: Side) {
        self.0[OPEN + side as usize * SECRET..][..SECRET].fill(0);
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
