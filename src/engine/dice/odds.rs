//! The exact chance of each total.

use statrs::distribution::{Binomial, Discrete, DiscreteCDF};

use super::{Set, set::Term};

/// Anything less counts as none. Near the least that a float holds, sums become very slow.
const NEGLIGIBLE: f64 = 1e-280;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub least: i64,
    /// From the least total up.
    pub chances: Vec<f64>,
}

impl Odds {
    pub fn of(set: &Set) -> Self {
        set.0.iter().fold(Self { least: 0, chances: vec![1.0] }, |so_far, &term| {
            so_far.plus(&Self::of_term(term))
        })
    }

    pub fn totals(&self) -> impl Iterator<Item = (i64, f64)> {
        (self.least..).zip(self.chances.iter().copied())
    }

    pub fn greatest(&self) -> i64 {
        self.least + self.chances.len() as i64 - 1
    }

    pub fn at_least(&self, total: i64) -> f64 {
        self.totals()
            .filter(|&(own, _)| own >= total)
            .fold(0.0, |sum, (_, chance)| sum + chance)
            .min(1.0)
    }

    pub fn mean(&self) -> f64 {
        self.totals().map(|(total, chance)| total as f64 * chance).sum()
    }

    fn of_term(term: Term) -> Self {
        let Some(kind) = term.kind else {
            return Self { least: term.sign * term.count as i64, chances: vec![1.0] };
        };
        let ((least, sides), (kept, is_highest)) = (kind.range(), term.kept());
        let mut chances = match kept == term.count {
            true => (0..kept).fold(vec![1.0], |chances, _| with_die(&chances, sides)),
            false => of_highest(term.count, kept, sides),
        };
        // The lowest are the highest, seen from the other end. So is what is taken away.
        if is_highest != (term.sign > 0) {
            chances.reverse();
        }
        let odds = Self { least: least * kept as i64, chances };
        Self { least: if term.sign > 0 { odds.least } else { -odds.greatest() }, ..odds }
    }

    fn plus(&self, other: &Self) -> Self {
        let mut chances = vec![0.0; self.chances.len() + other.chances.len() - 1];
        for (shift, &first) in self.chances.iter().enumerate().filter(|&(_, &first)| first > 0.0) {
            let least = NEGLIGIBLE / first;
            let pairs = chances[shift..].iter_mut().zip(&other.chances);
            pairs.for_each(|(sum, &second)| {
                *sum += first * if second < least { 0.0 } else { second }
            });
        }
        Self { least: self.least + other.least, chances }
    }
}

/// Each total is the sum of a window of the earlier ones. A running sum would lose the small odds at
/// the far end, so every window is the end of one block and the start of the next.
fn with_die(chances: &[f64], sides: usize) -> Vec<f64> {
    let mut next = vec![0.0; chances.len() + sides - 1];
    for (block, first) in chances.chunks(sides).zip((0..).step_by(sides)) {
        let (mut start, mut end) = (0.0, 0.0);
        for offset in 0..sides {
            start += block.get(offset).unwrap_or(&0.0);
            next[first + offset] += start;
        }
        for (offset, chance) in block.iter().enumerate().skip(1).rev() {
            end += chance;
            next[first + sides - 1 + offset] += end;
        }
    }
    next.iter_mut()
        .for_each(|sum| *sum = if *sum < NEGLIGIBLE { 0.0 } else { *sum / sides as f64 });
    next
}

/// By the face of the least die that is kept, and by how many dice beat that.
fn of_highest(count: usize, kept: usize, sides: usize) -> Vec<f64> {
    let binomial = |trials: usize, ways: usize, of: usize| {
        Binomial::new(ways as f64 / of as f64, trials as u64)
            .expect("there are no more ways than faces")
    };
    let mut all = vec![0.0; kept * (sides - 1) + 1];
    for cut in 0..sides {
        let higher = sides - 1 - cut;
        let weight = |above: usize| {
            let enough_on_the_cut =
                binomial(count - above, 1, cut + 1).sf((kept - above - 1) as u64);
            binomial(count, higher, sides).pmf(above as u64) * enough_on_the_cut
        };
        // Horner's rule, in which a die that beats the cut adds from 1 to `higher`.
        let most_above = if higher == 0 { 0 } else { kept - 1 };
        let excess = (0..most_above).rev().fold(vec![weight(most_above)], |excess, above| {
            [vec![weight(above)], with_die(&excess, higher)].concat()
        });
        all[kept * cut..].iter_mut().zip(excess).for_each(|(sum, chance)| *sum += chance);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_are_those_of_counting_every_throw() {
        for text in [
            "2d6",
            "4d6kh3",
            "2d20kl1+5",
            "4d6dh1",
            "d%",
            "2d%kh1",
            "4dF",
            "3dFdl1",
            "d10-3d4kh2-2",
            "d8-2d6kl1",
            "7",
        ] {
            let set: Set = text.parse().unwrap();
            let (odds, sides) =
                (Odds::of(&set), Vec::from_iter(set.solids().iter().map(|solid| solid.sides())));
            let (throws, mut counted) =
                (sides.iter().product::<usize>(), vec![0.0; odds.chances.len()]);
            for throw in 0..throws {
                let faces = sides.iter().scan(throw, |rest, sides| {
                    Some(std::mem::replace(rest, *rest / sides) % sides)
                });
                counted[(set.sum(&Vec::from_iter(faces)).total - odds.least) as usize] +=
                    1.0 / throws as f64;
            }
            assert!(
                counted.iter().zip(&odds.chances).all(|(a, b)| *a > 0.0 && (a - b).abs() < 1e-12),
                "{text}"
            );
        }
    }

    #[test]
    fn a_thousand_dice_add_up_too() {
        for (text, mean) in [("1000d6", 3500.0), ("1000d6dl1", 3499.0), ("1000d4kh3", 12.0)] {
            let odds = Odds::of(&text.parse().unwrap());
            assert!(
                (odds.at_least(odds.least) - 1.0).abs() < 1e-9 && (odds.mean() - mean).abs() < 1e-5,
                "{text}"
            );
        }
    }
}
