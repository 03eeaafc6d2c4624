//! What each feature of a position is worth, from `assets/weights.ron`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

/// A group of up to [`SLOTS`] features. The file says what the slots of each are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Term {
    Material,
    Mobility,
    Cramped,
    PawnRank,
    KnightRank,
    BishopRank,
    RookRank,
    QueenRank,
    KingRank,
    PawnAndKnightFile,
    BishopAndRookFile,
    QueenAndKingFile,
    Passed,
    PassedFree,
    Structure,
    Placement,
    KingAttack,
    KingAttackers,
    Threat,
}

pub const TERMS: usize = Term::Threat as usize + 1;
pub const SLOTS: usize = 8;

/// In hundredths of a pawn: with all pieces on the board, and with none.
pub type Weight = [i32; 2];
pub type Weights = [[Weight; SLOTS]; TERMS];

pub static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let written: BTreeMap<Term, Vec<(i32, i32)>> =
        ron::from_str(include_str!("../../../../assets/weights.ron"))
            .expect("the tests load the weights");
    let mut weights = [[[0; 2]; SLOTS]; TERMS];
    for (term, slots) in written {
        weights[term as usize]
            .iter_mut()
            .zip(slots)
            .for_each(|(weight, pair)| *weight = pair.into());
    }
    weights
});
