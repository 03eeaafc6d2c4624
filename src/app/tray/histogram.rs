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
    /// The number that the first bin stands for. None if the bins are heraldic faces.
    pub first: Option<i64>,
    pub counts: Vec<u64>,
    pub expected: Vec<f64>,
}

impl Histogram {
    /// None for dice whose faces are not comparable.
    pub fn of_faces(dice: &[Die], is_numbered: bool) -> Option<Self> {
        let bins =
            if is_numbered { dice.iter().map(|die| die.solid.sides()).max()? } else { Face::COUNT };
        let first = is_numbered.then_some(1);
        let is_plain = dice.iter().all(|die| die.marks == Marks::Plain);
        is_plain.then(|| Self { first, counts: vec![0; bins], expected: vec![0.0; bins] })
    }

    pub fn of_totals(totals: &[i64], odds: &Odds) -> Self {
        let mut counts = vec![0; odds.chances.len()];
        totals.iter().for_each(|total| counts[(total - odds.least) as usize] += 1);
        let expected = odds.chances.iter().map(|chance| chance * totals.len() as f64).collect();
        Self { first: Some(odds.least), counts, expected }
    }

    /// Counts the faces of a throw. Held dice were chosen for theirs, and do not count.
    pub fn add(&mut self, dice: &[&PhysicalDie]) {
        for die in dice.iter().filter(|die| !die.is_held) {
            let Some(top) = die.top else { continue };
            let bin = |face: usize| {
                if let Faces::Heraldic(faces) = &die.faces { faces[face].index() } else { face }
            };
            self.counts[bin(top)] += 1;
            (0..die.solid.sides())
                .for_each(|face| self.expected[bin(face)] += 1.0 / die.solid.sides() as f64);
        }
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
    use crate::engine::dice::{Set, Solid};

    fn two_cubes() -> Set {
        "2d6".parse().unwrap()
    }

    #[test]
    fn totals_are_held_against_their_odds() {
        let totals = Histogram::of_totals(&[7, 12, 7], &Odds::of(&two_cubes()));
        assert_eq!((totals.first, totals.counts[5], totals.counts[10]), (Some(2), 2, 1));
        assert!((totals.expected[5] - 0.5).abs() < 1e-12);
    }

    #[test]
    fn a_held_die_is_not_counted_again() {
        let cube = |top, is_held| PhysicalDie {
            top: Some(top),
            is_held,
            ..PhysicalDie::new(0, Solid::Cube, Faces::Numbered(Marks::Plain))
        };
        let mut numbers = Histogram::of_faces(&two_cubes().dice(), true).unwrap();
        numbers.add(&[&cube(5, true), &cube(0, false)]);
        assert_eq!(numbers.counts, [1, 0, 0, 0, 0, 0]);
    }
}
