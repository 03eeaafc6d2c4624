//! What the rules tell a computer player about the worth of things.

use smallvec::SmallVec;

use super::{Action, Role, Side};

/// Enough for every rule at once, which a test checks.
pub const MOST_FEATURES: usize = 48;

/// What a rule knows before any game has been played. The computer learns the rest.
#[derive(Clone, Debug)]
pub struct Appraisal {
    /// Each kind's worth, in percent of what its moves alone would make it.
    pub worth: [i32; Role::NUM],
    /// Whether pieces are a burden, so that good squares and a safe king mean nothing.
    pub is_reversed: bool,
    /// Whether the armies do not face each other, so that the good squares of chess mean nothing.
    pub ignores_squares: bool,
    /// Whether having to move is often a drawback, or passing tells nothing about a position.
    pub distrusts_passing: bool,
    /// A side that plays by other rules, and so needs weights of its own.
    pub odd_side: Option<Side>,
    /// What those rules are worth to it, in hundredths of a pawn.
    pub head_start: i32,
    /// Whether each side can capture and get away in one turn.
    pub raids: [bool; Side::NUM],
    /// How many times longer than in chess it takes to list a side's moves.
    pub effort: [u32; Side::NUM],
}

impl Default for Appraisal {
    fn default() -> Self {
        Self {
            worth: [100; _],
            is_reversed: false,
            ignores_squares: false,
            distrusts_passing: false,
            odd_side: None,
            head_start: 0,
            raids: [false; _],
            effort: [1; _],
        }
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

/// Actions that capture nothing, but must be looked at before a position is judged.
pub type Forcing = SmallVec<[Action; 8]>;

/// Something that a rule counts for each side, and whose worth the computer learns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feature(u8);

/// Hands out the features, in `set_up`.
#[derive(Default)]
pub struct Features {
    /// The name under which each is stored, and a first guess at its worth.
    pub guesses: Vec<(&'static str, i32)>,
}

impl Features {
    /// `guess` is in hundredths of a pawn.
    pub fn add(&mut self, name: &'static str, guess: i32) -> Feature {
        assert!(self.guesses.len() < MOST_FEATURES, "the tests install every rule at once");
        self.guesses.push((name, guess));
        Feature(self.guesses.len() as u8 - 1)
    }
}

pub struct FeatureCounts(pub [[i16; MOST_FEATURES]; Side::NUM]);

impl FeatureCounts {
    pub const NONE: Self = Self([[0; _]; _]);

    pub fn add(&mut self, side: Side, feature: Feature, count: u32) {
        self.0[side as usize][usize::from(feature.0)] += count as i16;
    }
}
