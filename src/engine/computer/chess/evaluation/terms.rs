//! The features of a position that every game has, and a first guess at what each is worth.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use crate::engine::chess::{MOST_FEATURES, Role, Side, Square};

/// A group of up to [`SLOTS`] features. `assets/weights.ron` says what the slots of each are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Term {
    Material,
    Sick,
    Curable,
    Racked,
    WithPawns,
    AgainstPawns,
    Few,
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
    Connected,
    Structure,
    Shelter,
    Placement,
    Nearness,
    KingAttack,
    KingAttackers,
    KingRoom,
    SafeCheck,
    PawnThreat,
    MinorThreat,
    MajorThreat,
    Hanging,
    Ready,
    Prospects,
    Urgency,
}

pub const SLOTS: usize = 8;
/// After the terms come the rules' own features.
pub const FIRST_OF_RULES: usize = (Term::Urgency as usize + 1) * SLOTS;
/// Last comes a table for each kind: what each square adds to its rank and its file.
pub const FIRST_OF_TABLES: usize = FIRST_OF_RULES + MOST_FEATURES;
/// The names under which those tables are stored.
pub const TABLES: [&str; Role::NUM] =
    ["PawnTable", "KnightTable", "BishopTable", "RookTable", "QueenTable", "KingTable"];
pub const FEATURES: usize = FIRST_OF_TABLES + Role::NUM * Square::NUM;
/// It counts once for each side, and so matters only where the sides differ.
pub const BEING_THIS_SIDE: usize = Term::Placement.at(6);

/// In hundredths of a pawn: with all pieces on the board, and with none.
pub type Weight = [i32; 2];

pub static GUESSES: LazyLock<BTreeMap<Term, Vec<(i32, i32)>>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../../assets/weights.ron"))
        .expect("the tests load the weights")
});

impl Term {
    pub const fn at(self, slot: usize) -> usize {
        self as usize * SLOTS + slot
    }
}

pub fn is_material(feature: usize) -> bool {
    feature / SLOTS == Term::Material as usize
}

/// Takes the features of a position: to add up their weights, or to list them for learning.
pub trait Tally {
    fn add(&mut self, side: Side, feature: usize, count: i32);

    /// For a feature that holds only with some odds.
    fn add_part(&mut self, side: Side, feature: usize, part: f32);

    /// Notes a piece whose card is known to be held.
    fn mark_ready(&mut self, _side: Side, _square: Square) {}
}
