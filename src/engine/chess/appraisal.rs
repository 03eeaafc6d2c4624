//! What the rules tell a computer player about the worth of things.

use super::{Role, Side};

#[derive(Clone, Debug)]
pub struct Appraisal {
    /// Each kind's worth, in percent of what its moves alone would make it.
    pub worth: [i32; Role::NUM],
    /// Whether pieces are a burden, so that good squares and a safe king mean nothing.
    pub is_reversed: bool,
    /// Whether having to move is often a drawback, or passing tells nothing about a position.
    pub distrusts_passing: bool,
    /// How many times longer than in chess it takes to list a side's moves.
    pub effort: [u32; Side::NUM],
}

impl Default for Appraisal {
    fn default() -> Self {
        Self { worth: [100; _], is_reversed: false, distrusts_passing: false, effort: [1; _] }
    }
}

impl Appraisal {
    /// Scales the worth of pawn, knight, bishop, rook, queen and king by so many percent.
    pub fn scale(&mut self, percents: [i32; Role::NUM]) {
        self.worth
            .iter_mut()
            .zip(percents)
            .for_each(|(worth, percent)| *worth = *worth * percent / 100);
    }
}

/// White's figure less Black's.
pub fn lead(figure: impl Fn(Side) -> i32) -> i32 {
    figure(Side::White) - figure(Side::Black)
}
