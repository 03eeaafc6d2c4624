//! The exact chance of each total.

mod group;
mod polynomial;
mod pool;
#[cfg(test)]
mod tests;

use itertools::{Itertools, iproduct};

use super::{Expression, Set, Tally, bounds::MOST_TOTALS, expression::Operator};

/// Anything less counts as none. Near the least that a float holds, sums become very slow.
const NEGLIGIBLE: f64 = 1e-280;
/// What is left out at each end, where dice explode.
const TAIL: f64 = 2.5e-13;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    /// The totals that can come up, from the least, each with its chance.
    pub chances: Vec<(i64, f64)>,
}

impl Odds {
    /// Of its first roll.
    pub fn of(set: &Set) -> Self {
        Self::given(&Tally::new(set, &[]))
    }

    /// Of the first roll of a set that has not been thrown yet, some of whose dice may be held.
    pub fn given(tally: &Tally) -> Self {
        let roll = tally.set.first_roll();
        let mut odds = Self::of_part(roll, &mut (0..).map(|pool| tally.values(pool)));
        for _ in (0..2).filter(|_| roll.explodes()) {
            let mut tail = 0.0;
            while let Some((_, chance)) = odds.chances.pop_if(|(_, chance)| tail + *chance < TAIL) {
                tail += chance;
            }
            odds.chances.reverse();
        }
        odds
    }

    /// `held` gives the held values of each pool in turn.
    fn of_part(part: &Expression, held: &mut impl Iterator<Item = Vec<i64>>) -> Self {
        match part {
            &Expression::Number(number) => Self::certain(number),
            &Expression::Pool(pool) => pool::odds(pool, &held.next().unwrap_or_default()),
            Expression::Negated(inner) => Self::of_part(inner, held).map(|total| -total),
            Expression::Bracketed(inner) | Expression::Labelled(inner, _) => {
                Self::of_part(inner, held)
            }
            Expression::Chain(first, rest) => {
                rest.iter().fold(Self::of_part(first, held), |left, (operator, right)| {
                    left.join(*operator, &Self::of_part(right, held))
                })
            }
            Expression::Group(members, selection) => {
                let members = members.iter().map(|member| Self::of_part(member, held));
                group::odds(&Vec::from_iter(members), *selection)
            }
        }
    }

    pub fn least(&self) -> i64 {
        self.chances.first().map_or(0, |&(total, _)| total)
    }

    pub fn greatest(&self) -> i64 {
        self.chances.last().map_or(0, |&(total, _)| total)
    }

    /// Where a total stands among them, or else the next above it.
    pub fn place(&self, total: i64) -> usize {
        self.chances.partition_point(|&(own, _)| own < total).min(self.chances.len() - 1)
    }

    pub fn at_least(&self, total: i64) -> f64 {
        self.chance_of(|own| own >= total).min(1.0)
    }

    pub fn mean(&self) -> f64 {
        self.chances.iter().map(|&(total, chance)| total as f64 * chance).sum()
    }

    /// The chance that its total is the higher of the two.
    pub fn beats(&self, other: &Self) -> f64 {
        let (mut lower, mut beaten) = (other.chances.iter().peekable(), 0.0);
        let win = |&(total, chance): &(i64, f64)| {
            beaten += lower.peeking_take_while(|it| it.0 < total).map(|it| it.1).sum::<f64>();
            chance * beaten
        };
        self.chances.iter().map(win).sum()
    }

    fn certain(total: i64) -> Self {
        Self { chances: vec![(total, 1.0)] }
    }

    fn chance_of(&self, test: impl Fn(i64) -> bool) -> f64 {
        self.chances.iter().filter(|it| test(it.0)).fold(0.0, |sum, it| sum + it.1)
    }

    fn map(&self, change: impl Fn(i64) -> i64) -> Self {
        self.chances.iter().map(|&(total, chance)| (change(total), chance)).collect()
    }

    fn join(&self, operator: Operator, other: &Self) -> Self {
        let pair = |(left, first): (i64, f64), (right, second): (i64, f64)| {
            let is_negligible = first.min(second) < 1e-140 && first < NEGLIGIBLE / second;
            (operator.apply(left, right), if is_negligible { 0.0 } else { first * second })
        };
        let pairs = iproduct!(&self.chances, &other.chances).map(|(&one, &other)| pair(one, other));
        let corners = iproduct!([self.least(), self.greatest()], [other.least(), other.greatest()]);
        let corners = corners.map(|(left, right)| operator.apply(left, right));
        let (least, greatest) = corners.minmax().into_option().unwrap_or_default();
        // The limits leave either few pairs, which can be sorted, or a short range of totals.
        if greatest.abs_diff(least) > MOST_TOTALS {
            return pairs.collect();
        }
        let mut sums = vec![None; greatest.abs_diff(least) as usize + 1];
        pairs.for_each(|(total, chance)| {
            *sums[(total - least) as usize].get_or_insert(0.0) += chance;
        });
        Self {
            chances: (least..).zip(sums).filter_map(|(total, sum)| Some((total, sum?))).collect(),
        }
    }
}

/// Adds up the chances of equal totals.
impl FromIterator<(i64, f64)> for Odds {
    fn from_iter<I: IntoIterator<Item = (i64, f64)>>(chances: I) -> Self {
        let merge = |one: (i64, f64), other: (i64, f64)| match one.0 == other.0 {
            true => Ok((one.0, one.1 + other.1)),
            false => Err((one, other)),
        };
        Self { chances: chances.into_iter().sorted_by_key(|it| it.0).coalesce(merge).collect() }
    }
}
