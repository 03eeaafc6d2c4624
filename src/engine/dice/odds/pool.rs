//! The odds of a pool. Where dice explode, the number that are added is independent of their values,
//! and as many as were first thrown end on a value that does not explode.

use itertools::Itertools;
use statrs::distribution::{Binomial, Discrete, DiscreteCDF};

use super::{
    Odds,
    polynomial::{Polynomial, Runs},
};
use crate::engine::dice::{
    Kind,
    pool::{Pool, Selection},
};

/// `held` has the values of those of its dice that are not thrown.
pub fn odds(pool: Pool, held: &[i64]) -> Odds {
    let (exploding, others): (Vec<_>, Vec<_>) =
        pool.weights().into_iter().partition(|&(value, _)| pool.explodes_on(value));
    let (count, selection) = (pool.count - held.len(), pool.selection);
    let last = Dice { count, values: &others, fixed: held, selection };
    let (kept, is_highest) = selection.kept(pool.count);
    let additions = Vec::from_iter(Pool { count, ..pool }.additions());
    let added = Dice { count: 0, values: &exploding, fixed: &[], selection };
    let sum = match selection.choice {
        _ if exploding.is_empty() => last.keeping(kept, is_highest),
        None => last.added_to(Polynomial::mixture(&additions, &added.runs())),
        Some(_) => {
            let mut sum = Polynomial::default();
            for (count, &chance) in additions.iter().enumerate() {
                sum.add(&ranked_with(last, Dice { count, ..added }), 0, chance);
            }
            sum
        }
    };
    // Such a pool lists even the totals whose chance is too small to hold.
    let has_no_gaps = pool.reroll.is_none() && exploding.is_empty() && selection.success.is_none();
    if has_no_gaps && held.is_empty() && pool.kind != Kind::SixtySix {
        let [least, greatest] = pool.usual_tests().map(|test| test.1 * kept as i64);
        return (least..=greatest).map(|total| (total, sum.chance(total))).collect();
    }
    sum.totals().collect()
}

/// What is kept of both. Dice explode on one value, or else on all at one end.
fn ranked_with(last: Dice, added: Dice) -> Polynomial {
    let (kept, is_highest) = last.selection.kept(last.len() + added.count);
    if let [(value, _)] = *added.values {
        let fixed = &[last.fixed, &vec![value; added.count]].concat();
        return Dice { fixed, ..last }.keeping(kept, is_highest);
    }
    let are_added_best = (added.values[0].0 > last.values[0].0) == is_highest;
    let (best, rest) = if are_added_best { (added, last) } else { (last, added) };
    let from_best = kept.min(best.len());
    let (best, mut sum) = (best.keeping(from_best, is_highest), Polynomial::default());
    for (total, chance) in rest.keeping(kept - from_best, is_highest).totals() {
        sum.add(&best, total, chance);
    }
    sum
}

/// So many that are thrown, and some whose values are known.
#[derive(Clone, Copy)]
struct Dice<'a> {
    count: usize,
    /// With their weights.
    values: &'a [(i64, f64)],
    fixed: &'a [i64],
    selection: Selection,
}

impl Dice<'_> {
    fn len(self) -> usize {
        self.count + self.fixed.len()
    }

    fn runs(self) -> Runs {
        Runs::of(self.values.iter().map(|&(value, it)| (self.selection.score(value), it)))
    }

    fn added_to(self, others: Polynomial) -> Polynomial {
        let mut sum = Polynomial::default();
        sum.add(&others, self.fixed.iter().map(|&it| self.selection.score(it)).sum(), 1.0);
        sum.with_dice(self.count, &self.runs())
    }

    /// It goes by the value of the worst die that is kept, and by how many dice beat that.
    fn keeping(self, kept: usize, is_highest: bool) -> Polynomial {
        match kept {
            0 => return Polynomial::certain(0),
            _ if kept == self.len() => return self.added_to(Polynomial::certain(0)),
            _ => {}
        }
        let Self { count, values, fixed, selection } = self;
        let binomial = |trials: usize, part: f64, rest: f64| {
            let chance = if part > 0.0 { part / (part + rest) } else { 0.0 };
            Binomial::new(chance, trials as u64).expect("a part is no more than the whole")
        };
        let mut sum = Polynomial::default();
        for cut in values.iter().map(|it| it.0).chain(fixed.iter().copied()).unique() {
            let beats = |value: i64| value != cut && (value > cut) == is_highest;
            let excess = |value| selection.score(value) - selection.score(cut);
            let chance = |test: &dyn Fn(i64) -> bool| -> f64 {
                values.iter().filter(|it| test(it.0)).map(|it| it.1).sum()
            };
            let [above, on] = [chance(&beats), chance(&|value| value == cut)];
            let below = chance(&|value| value != cut && !beats(value));
            let fixed_above = fixed.iter().copied().filter(|&value| beats(value));
            let fixed_on = fixed.iter().filter(|&&value| value == cut).count();
            let Some(room) = (kept - 1).checked_sub(fixed_above.clone().count()) else { continue };
            let weight = |better: usize| {
                let enough_on_the_cut = match (room - better).checked_sub(fixed_on) {
                    Some(too_few) => binomial(count - better, on, below).sf(too_few as u64),
                    None => 1.0,
                };
                binomial(count, above, on + below).pmf(better as u64) * enough_on_the_cut
            };
            let weights = Vec::from_iter((0..=room.min(count)).map(weight));
            let better = values.iter().filter(|it| beats(it.0));
            let better = Runs::of(better.map(|&(value, chance)| (excess(value), chance)));
            let base = kept as i64 * selection.score(cut) + fixed_above.map(excess).sum::<i64>();
            sum.add(&Polynomial::mixture(&weights, &better), base, 1.0);
        }
        sum
    }
}
