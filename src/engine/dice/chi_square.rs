//! Whether what dice have shown fits their odds.

use statrs::function::gamma::checked_gamma_ur;

/// Pearson's test of counts against their odds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChiSquare {
    pub value: f64,
    pub degrees_of_freedom: usize,
}

impl ChiSquare {
    /// The test misleads when a bin expects fewer counts than this.
    const FEWEST_EXPECTED: f64 = 5.0;

    /// Neighbouring bins are pooled until each expects enough, so a few throws make no test at all.
    pub fn of(counts: &[u64], odds: &[f64]) -> Self {
        let total = counts.iter().sum::<u64>() as f64;
        let mut bins: Vec<(f64, f64)> = Vec::new();
        for (&count, odds) in counts.iter().zip(odds) {
            let open =
                bins.pop_if(|(_, expected)| *expected < Self::FEWEST_EXPECTED).unwrap_or_default();
            bins.push((open.0 + count as f64, open.1 + odds * total));
        }
        if let Some(rest) = bins.pop_if(|(_, expected)| *expected < Self::FEWEST_EXPECTED)
            && let Some(last) = bins.last_mut()
        {
            *last = (last.0 + rest.0, last.1 + rest.1);
        }
        let degrees_of_freedom = bins.len().saturating_sub(1);
        Self { value: deviation(bins.into_iter()), degrees_of_freedom }
    }

    pub fn of_uniform(counts: &[u64]) -> Self {
        Self::of(counts, &vec![1.0 / counts.len() as f64; counts.len()])
    }

    /// Whether rows and columns are independent, in a table given row by row.
    pub fn of_independence(table: &[u64], columns: usize) -> Self {
        let total = table.iter().sum::<u64>() as f64;
        if total < Self::FEWEST_EXPECTED * table.len() as f64 {
            return Self::default();
        }
        let rows: Vec<u64> = table.chunks(columns).map(|row| row.iter().sum()).collect();
        let column = |index: usize| table[index..].iter().step_by(columns).sum::<u64>() as f64;
        let cells = table.iter().enumerate().map(|(cell, &count)| {
            (count as f64, rows[cell / columns] as f64 * column(cell % columns) / total)
        });
        Self { value: deviation(cells), degrees_of_freedom: (rows.len() - 1) * (columns - 1) }
    }

    pub fn is_meaningful(self) -> bool {
        self.degrees_of_freedom > 0
    }

    /// How often fair dice stray at least this far.
    pub fn p(self) -> f64 {
        checked_gamma_ur(self.degrees_of_freedom as f64 / 2.0, self.value / 2.0).unwrap_or(1.0)
    }
}

fn deviation(bins: impl Iterator<Item = (f64, f64)>) -> f64 {
    bins.filter(|&(_, expected)| expected > 0.0)
        .map(|(seen, expected)| (seen - expected).powi(2) / expected)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn p_matches_the_printed_tables() {
        for (value, degrees_of_freedom, p) in
            [(11.070, 5, 0.05), (43.820, 19, 0.001), (0.0, 5, 1.0)]
        {
            assert!((ChiSquare { value, degrees_of_freedom }.p() - p).abs() < 1e-4, "{value}");
        }
    }

    #[test]
    fn a_loaded_die_fails() {
        assert_eq!(
            ChiSquare::of_uniform(&[10, 20, 30]),
            ChiSquare { value: 10.0, degrees_of_freedom: 2 }
        );
        assert!(ChiSquare::of_uniform(&[100, 100, 100, 100, 100, 160]).p() < 0.001);
    }

    #[test]
    fn dice_that_copy_each_other_fail() {
        assert!(ChiSquare::of_independence(&[40, 10, 10, 40], 2).p() < 0.001);
        assert_eq!(ChiSquare::of_independence(&[10, 20, 30, 20, 40, 60], 3).value, 0.0);
    }

    #[test]
    fn a_few_throws_make_no_test() {
        assert!(!ChiSquare::of_uniform(&[1, 0, 2, 0, 0, 1]).is_meaningful());
    }
}
