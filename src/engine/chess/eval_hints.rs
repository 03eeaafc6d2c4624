//! Hints from the rules for the computer's evaluation and search.

use smallvec::SmallVec;

use super::{Action, Role, Side};

/// Enough for every rule at once, which a test checks.
pub const MOST_FEATURES: usize = 64;

/// Fixed hints. The weights of a [`Feature`] are learnt instead.
#[derive(Clone, Debug)]
pub struct EvalHints {
    /// Each kind's worth, in percent of what its moves alone would make it.
    pub worth: [i32; Role::NUM],
    /// Whether pieces are a burden, so that good squares and a safe king mean nothing.
    pub is_reversed: bool,
    /// Whether the armies do not face each other, so that the good squares of chess mean nothing.
    pub ignores_squares: bool,
    /// Whether light and dark squares differ, so that a position is unlike its mirror image.
    pub minds_square_colours: bool,
    /// Whether null-move pruning is unsound, as where zugzwang is common.
    pub disables_null_move: bool,
    /// A side that plays by other rules, and so needs weights of its own.
    pub asymmetric_side: Option<Side>,
    /// What those rules are worth to it, in centipawns.
    pub head_start: i32,
    /// Whether each side can capture and get away in one turn.
    pub can_hit_and_run: [bool; Side::NUM],
    /// The cost of generating each side's moves, as a multiple of that in chess.
    pub effort: [u32; Side::NUM],
}

impl Default for EvalHints {
    fn default() -> Self {
        Self {
            worth: [100; _],
            is_reversed: false,
            ignores_squares: false,
            minds_square_colours: false,
            disables_null_move: false,
            asymmetric_side: None,
            head_start: 0,
            can_hit_and_run: [false; _],
            effort: [1; _],
        }
    }
}

impl EvalHints {
    /// Scales the worth of pawn, knight, bishop, rook, queen and king by so many percent.
    pub fn scale(&mut self, percents: [i32; Role::NUM]) {
        self.worth = std::array::from_fn(|role| self.worth[role] * percents[role] / 100);
    }
}

/// Non-capturing actions that the quiescence search must try.
pub type Forcing = SmallVec<[Action; 8]>;

/// An evaluation term that a rule counts for each side, and whose weight is learnt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feature(u8);

/// Allocates the features, in `set_up`.
#[derive(Default)]
pub struct Features {
    /// The name under which each is stored, and its initial weight.
    pub guesses: Vec<(&'static str, i32)>,
}

impl Features {
    /// `guess` is the initial weight, in centipawns.
    pub fn add(&mut self, name: &'static str, guess: i32) -> Feature {
        assert!(self.guesses.len() < MOST_FEATURES, "the tests install every rule at once");
        self.guesses.push((name, guess));
        Feature(self.guesses.len() as u8 - 1)
    }

    pub fn several<const N: usize>(&mut self, guesses: [(&'static str, i32); N]) -> [Feature; N] {
        guesses.map(|(name, guess)| self.add(name, guess))
    }
}

pub struct FeatureCounts {
    pub by_side: [[i16; MOST_FEATURES]; Side::NUM],
    /// How much more than in chess each side's attack on the king matters just now, from 0 to about 4.
    pub urgency: [u32; Side::NUM],
}

impl FeatureCounts {
    pub const NONE: Self = Self { by_side: [[0; _]; _], urgency: [0; _] };

    pub fn add(&mut self, side: Side, feature: Feature, count: u32) {
        self.by_side[side as usize][usize::from(feature.0)] += count as i16;
    }
}
