//! What the dice in the tray have shown, against what fair ones should.

use crate::{
    app::{art::die_faces::Faces, session::PhysicalDie},
    engine::{
        chess::Face,
        dice::{ChiSquare, Die, Marks, Odds},
    },
};

#[derive(Clone, Debug)]
pub struct Histogram {
    /// The number that each bin stands for. Heraldic faces go by their index.
    pub values: Vec<i64>,
    pub is_heraldic: bool,
    pub counts: Vec<u64>,
    pub expected: Vec<f64>,
}

impl Histogram {
    /// None for dice whose faces are not comparable.
    pub fn of_faces(dice: &[Die], is_numbered: bool) -> Option<Self> {
        let bins =
            if is_numbered { dice.iter().map(|die| die.solid.sides()).max()? } else { Face::COUNT };
        let (values, is_heraldic) = ((is_numbered.into()..).take(bins).collect(), !is_numbered);
        let is_plain = dice.iter().all(|die| die.marks == Marks::Plain);
        is_plain.then(|| Self {
            values,
            is_heraldic,
            counts: vec![0; bins],
            expected: vec![0.0; bins],
        })
    }

    pub fn of_totals(totals: &[i64], odds: &Odds) -> Self {
        let mut counts = vec![0; odds.chances.len()];
        totals.iter().for_each(|total| counts[odds.place(*total)] += 1);
        let expected = odds.chances.iter().map(|&(total, it)| (total, it * totals.len() as f64));
        let (values, expected) = expected.unzip();
        Self { values, is_heraldic: false, counts, expected }
    }

    pub fn add(&mut self, die: &PhysicalDie, top: usize) {
        let bin = |face: usize| {
            if let Faces::Heraldic(faces) = &die.faces { faces[face].index() } else { face }
        };
        self.counts[bin(top)] += 1;
        let sides = die.solid.sides();
        (0..sides).for_each(|face| self.expected[bin(face)] += 1.0 / sides as f64);
    }

    pub fn test(&self) -> ChiSquare {
        let total = self.expected.iter().sum::<f64>().max(1.0);
        let chances = Vec::from_iter(self.expected.iter().map(|expected| expected / total));
        ChiSquare::of(&self.counts, &chances)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::Set;

    fn two_cubes() -> Set {
        "2d6".parse().unwrap()
    }

    #[test]
    fn totals_are_held_against_their_odds() {
        let totals = Histogram::of_totals(&[7, 12, 7], &Odds::of(&two_cubes()));
        assert_eq!((totals.values[0], totals.counts[5], totals.counts[10]), (2, 2, 1));
        assert!((totals.expected[5] - 0.5).abs() < 1e-12);
    }
}
