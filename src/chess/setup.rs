use super::{Cards, Face, Side, memory::Cell, movement::Movement};

/// What a variant is played with, and the terms that several of its rules must agree on.
#[derive(Default)]
pub struct Setup {
    pub movement: Movement,
    /// Every card of the game, in the pile.
    pub cards: Cards,
    /// The faces of each die.
    pub dice: Vec<Vec<Face>>,
    /// Whether each player holds something that the other must not see.
    pub has_secrets: bool,
    pub has_check: bool,
    /// A side that plays without a king.
    pub kingless: Option<Side>,
    /// The side that wins whatever would be a draw.
    pub wins_draws: Option<Side>,
    /// Whether the pieces of the start position begin off the board.
    pub starts_racked: bool,
    /// Whether the players sit at the corners, White at h1.
    pub is_diagonal: bool,
    pub(super) cells: u8,
}

impl Setup {
    pub fn cell(&mut self) -> Cell {
        self.cells += 1;
        Cell(self.cells - 1)
    }

    /// The sides that have a king to lose.
    pub fn royal_sides(&self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(|&side| self.kingless != Some(side))
    }
}
