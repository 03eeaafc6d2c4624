//! Odds as generating functions: adding a die multiplies by its polynomial.

use itertools::Itertools;

use super::{NEGLIGIBLE, Odds};

#[derive(Clone, Default)]
pub struct Polynomial {
    least: i64,
    /// From the least total up, with no gaps.
    chances: Vec<f64>,
}

/// One die, as runs of neighbouring scores that are equally likely: the first, how many, and the
/// chance of each.
pub struct Runs(Vec<(i64, usize, f64)>);

impl Runs {
    /// The chances are scaled to make one.
    pub fn of(scores: impl IntoIterator<Item = (i64, f64)>) -> Self {
        let odds = Odds::from_iter(scores);
        let all = odds.chance_of(|_| true);
        let extend = |run: (i64, usize, f64), next: (i64, usize, f64)| {
            let goes_on = run.0 + run.1 as i64 == next.0 && run.2 == next.2;
            if goes_on { Ok((run.0, run.1 + 1, run.2)) } else { Err((run, next)) }
        };
        Self(
            odds.chances.iter().map(|&(score, it)| (score, 1, it / all)).coalesce(extend).collect(),
        )
    }
}

impl Polynomial {
    pub fn certain(total: i64) -> Self {
        Self { least: total, chances: vec![1.0] }
    }

    /// The sum of none, one, two or more such dice, each number with its weight, by Horner's rule.
    pub fn mixture(weights: &[f64], die: &Runs) -> Self {
        weights.iter().rev().skip_while(|&&it| it == 0.0).fold(Self::default(), |sum, &weight| {
            let mut sum = sum.with_dice(1, die);
            sum.add(&Self::certain(0), 0, weight);
            sum
        })
    }

    pub fn chance(&self, total: i64) -> f64 {
        let place = usize::try_from(total - self.least).ok();
        place.and_then(|place| self.chances.get(place)).copied().unwrap_or_default()
    }

    /// Those that have a chance.
    pub fn totals(&self) -> impl Iterator<Item = (i64, f64)> {
        (self.least..).zip(self.chances.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    /// Adds the other's chances times `weight`, with its totals raised by `shift`.
    pub fn add(&mut self, other: &Self, shift: i64, weight: f64) {
        if other.chances.is_empty() {
            return;
        }
        let first = other.least + shift;
        if self.chances.is_empty() {
            self.least = first;
        } else if first < self.least {
            self.chances.splice(..0, (first..self.least).map(|_| 0.0));
            self.least = first;
        }
        let start = (first - self.least) as usize;
        self.chances.resize(self.chances.len().max(start + other.chances.len()), 0.0);
        let least = NEGLIGIBLE / weight;
        for (sum, &chance) in self.chances[start..].iter_mut().zip(&other.chances) {
            *sum += weight * if chance < least { 0.0 } else { chance };
        }
    }

    pub fn with_dice(self, count: usize, Runs(runs): &Runs) -> Self {
        (0..count).fold(self, |before, _| {
            let mut after = Self::default();
            for &(first, length, chance) in runs.iter().filter(|_| !before.chances.is_empty()) {
                after.add(&before.window_sums(length), first, chance);
            }
            after
        })
    }

    /// A running sum would lose the small odds at the far end, so every window is the end of one
    /// block and the start of the next.
    fn window_sums(&self, length: usize) -> Self {
        let mut sums = vec![0.0; self.chances.len() + length - 1];
        for (block, first) in self.chances.chunks(length).zip((0..).step_by(length)) {
            let (mut start, mut end) = (0.0, 0.0);
            for offset in 0..length {
                start += block.get(offset).unwrap_or(&0.0);
                sums[first + offset] += start;
            }
            for (offset, chance) in block.iter().enumerate().skip(1).rev() {
                end += chance;
                sums[first + length - 1 + offset] += end;
            }
        }
        Self { least: self.least, chances: sums }
    }
}
