//! The heraldic dice, and what a throw of them shows.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Face, Identity};

/// The dice that are thrown together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DiceSet {
    #[default]
    Icosahedron,
    Dodecahedra,
    Cubes,
    Octahedra,
}

impl DiceSet {
    pub const ALL: [Self; 4] = [Self::Icosahedron, Self::Dodecahedra, Self::Cubes, Self::Octahedra];

    /// The faces of each die, in the order in which a roll is written.
    pub fn dice(self) -> Vec<Vec<Face>> {
        let die = |sides: usize, named: &dyn Fn(usize) -> bool| {
            let named = Identity::all().filter(|identity| named(identity.index())).map(Face::Piece);
            named.chain(std::iter::repeat(Face::Joker)).take(sides).collect()
        };
        let officers_and_pawns = |sides| vec![die(sides, &|n| n < 8), die(sides, &|n| n >= 8)];
        match self {
            Self::Icosahedron => vec![die(20, &|_| true)],
            Self::Dodecahedra => officers_and_pawns(12),
            Self::Octahedra => officers_and_pawns(8),
            Self::Cubes => {
                [0..3, 3..5, 5..8].map(|files| die(6, &|n| files.contains(&(n % 8)))).into()
            }
        }
    }
}

/// The faces that came up, die by die. A face that has been used is struck out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Roll([Option<Face>; Self::MOST_DICE]);

impl Roll {
    pub const MOST_DICE: usize = 5;

    /// Each roll of these dice, and in how many ways it comes about.
    pub fn all(dice: &[Vec<Face>]) -> Vec<(Self, u32)> {
        let shown = |die: &Vec<Face>| {
            let ways = |face| die.iter().filter(|&&own| own == face).count() as u32;
            Face::all().map(|face| (face, ways(face))).filter(|&(_, ways)| ways > 0).collect_vec()
        };
        let roll = |faces: Vec<(Face, u32)>| {
            let ways = faces.iter().map(|&(_, ways)| ways).product();
            (faces.into_iter().map(|(face, _)| face).collect(), ways)
        };
        dice.iter().map(shown).multi_cartesian_product().map(roll).collect()
    }

    pub fn faces(self) -> impl Iterator<Item = Face> + Clone {
        self.0.into_iter().flatten()
    }

    /// What the `die`th die shows, unless that has been used.
    pub fn face(self, die: usize) -> Option<Face> {
        self.0.get(die).copied().flatten()
    }

    /// Strikes out one such face. Returns whether there was one.
    pub fn spend(&mut self, face: Face) -> bool {
        self.0.iter_mut().find(|shown| **shown == Some(face)).and_then(Option::take).is_some()
    }
}

impl FromIterator<Face> for Roll {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let mut faces = faces.into_iter().fuse();
        Self(std::array::from_fn(|_| faces.next()))
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.faces().format(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cubes_bear_the_faces_of_the_rule_book() {
        let spell = |die: &Vec<Face>| die.iter().map(Face::to_string).collect::<Vec<_>>().join(" ");
        let cubes: Vec<_> = DiceSet::Cubes.dice().iter().map(spell).collect();
        assert_eq!(cubes, ["Ra Nb Bc Pa Pb Pc", "Qd Ke Pd Pe J J", "Bf Ng Rh Pf Pg Ph"]);
    }

    #[test]
    fn every_set_names_every_piece_once() {
        for set in DiceSet::ALL {
            let mut named: Vec<_> = set.dice().concat();
            named.retain(|&face| face != Face::Joker);
            named.sort();
            assert_eq!(named, Identity::all().map(Face::Piece).collect::<Vec<_>>(), "{set:?}");
        }
    }
}
