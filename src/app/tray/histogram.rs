//! What the dice in the tray have shown, against what fair ones should.

use crate::{
    app::{art::die_faces::Faces, session::PhysicalDie},
    engine::{
        chess::Face,
        dice::{ChiSquare, Solid, odds_of_totals},
    },
};

/// What a bin stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chart {
    /// The sum of numbered dice.
    Totals,
    /// The number on one die.
    Numbers,
    /// The face of one heraldic die.
    Pieces,
}

#[derive(Clone, Debug)]
pub struct Histogram {
    pub chart: Chart,
    /// The number that the first bin stands for.
    pub first: usize,
    pub counts: Vec<u64>,
    pub expected: Vec<f64>,
    odds_of_totals: Vec<f64>,
}

impl Histogram {
    pub fn new(chart: Chart, solids: &[Solid]) -> Self {
        let odds_of_totals = odds_of_totals(solids);
        let (first, bins) = match chart {
            Chart::Totals => (solids.len(), odds_of_totals.len()),
            Chart::Numbers => {
                (1, solids.iter().map(|solid| solid.sides()).max().unwrap_or_default())
            }
            Chart::Pieces => (0, Face::COUNT),
        };
        Self { chart, first, counts: vec![0; bins], expected: vec![0.0; bins], odds_of_totals }
    }

    /// Counts a throw. Held dice were chosen for their faces, so neither they nor a total count.
    pub fn add(&mut self, dice: &[&PhysicalDie]) {
        let thrown = dice.iter().filter(|die| !die.is_held).filter_map(|die| Some((die, die.top?)));
        if self.chart != Chart::Totals {
            for (die, top) in thrown {
                let bin = |face: usize| {
                    if let Faces::Heraldic(faces) = &die.faces { faces[face].index() } else { face }
                };
                self.counts[bin(top)] += 1;
                (0..die.solid.sides())
                    .for_each(|face| self.expected[bin(face)] += 1.0 / die.solid.sides() as f64);
            }
        } else if thrown.clone().count() == dice.len() {
            self.counts[thrown.map(|(_, top)| top).sum::<usize>()] += 1;
            self.expected
                .iter_mut()
                .zip(&self.odds_of_totals)
                .for_each(|(expected, odds)| *expected += odds);
        }
    }

    pub fn test(&self) -> ChiSquare {
        let total = self.expected.iter().sum::<f64>().max(1.0);
        ChiSquare::of(
            &self.counts,
            &self.expected.iter().map(|expected| expected / total).collect::<Vec<_>>(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cube(top: usize, is_held: bool) -> PhysicalDie {
        PhysicalDie { top: Some(top), is_held, ..PhysicalDie::new(0, Solid::Cube, Faces::Numbered) }
    }

    #[test]
    fn a_total_is_counted_only_when_every_die_was_thrown() {
        let mut totals = Histogram::new(Chart::Totals, &[Solid::Cube; 2]);
        totals.add(&[&cube(2, false), &cube(3, false)]);
        totals.add(&[&cube(5, true), &cube(5, false)]);
        assert_eq!((totals.counts[7 - totals.first], totals.counts.iter().sum()), (1, 1));
        assert!((totals.expected[7 - totals.first] - 1.0 / 6.0).abs() < 1e-12);
    }

    #[test]
    fn a_held_die_is_not_counted_again() {
        let mut numbers = Histogram::new(Chart::Numbers, &[Solid::Cube; 2]);
        numbers.add(&[&cube(5, true), &cube(0, false)]);
        assert_eq!(numbers.counts, [1, 0, 0, 0, 0, 0]);
    }
}
