//! What a roll can come to, and the limits within which it can be thrown and its odds worked out.

use itertools::{Itertools, iproduct};

use super::{
    Expression, Set,
    expression::Operator,
    pool::{Pool, Selection},
};
use crate::language::Text;

/// With those that explosions may add.
const MOST_DICE: usize = 2000;
/// The same, where some of them are kept or dropped.
const MOST_RANKED_DICE: usize = 200;
/// A die that goes again more often than 19 times in 20 would keep the table waiting.
const MOST_LIKELY_AGAIN: f64 = 0.951;
const GREATEST_TOTAL: i64 = 1_000_000_000_000;
pub(super) const MOST_TOTALS: u64 = 100_000;
/// Of totals to be multiplied or divided.
const MOST_PAIRS: u64 = 10_000_000;
/// Of different totals in a group that keeps one of its members, and in one that keeps several.
const MOST_RANKED_TOTALS: [u64; 2] = [10_000, 100];
const MOST_RANKED_MEMBERS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub least: i64,
    pub greatest: i64,
    /// There are no more different totals than this.
    totals: u64,
    pub dice: DiceCount,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DiceCount {
    pub at_first: usize,
    /// The most that explosions add, short of a chance that nobody will meet.
    pub added: usize,
}

impl DiceCount {
    pub fn plus(self, other: Self) -> Result<Self, Text> {
        let at_first = self.at_first.saturating_add(other.at_first);
        let added = self.added + other.added;
        match () {
            _ if at_first > Set::MOST => Err(say!("dice-error-too-many-dice", most = Set::MOST)),
            _ if at_first + added > MOST_DICE => {
                Err(say!("dice-error-too-many-explosions", most = MOST_DICE))
            }
            _ => Ok(Self { at_first, added }),
        }
    }
}

impl Bounds {
    pub fn of(expression: &Expression) -> Result<Self, Text> {
        match expression {
            &Expression::Number(number) => Self::new([number], 1, DiceCount::default()),
            &Expression::Pool(pool) => Self::of_pool(pool),
            Expression::Negated(inner) => {
                let inner = Self::of(inner)?;
                Ok(Self { least: -inner.greatest, greatest: -inner.least, ..inner })
            }
            Expression::Bracketed(inner) | Expression::Labelled(inner, _) => Self::of(inner),
            Expression::Chain(first, rest) => {
                rest.iter().try_fold(Self::of(first)?, |left, (operator, right)| {
                    left.join(*operator, Self::of(right)?)
                })
            }
            Expression::Group(members, selection) => Self::of_group(
                &members.iter().map(Self::of).try_collect::<_, Vec<_>, _>()?,
                *selection,
            ),
        }
    }

    pub fn join(self, operator: Operator, other: Self) -> Result<Self, Text> {
        let pairs = self.totals * other.totals;
        if operator == Operator::Over && (other.least..=other.greatest).contains(&0) {
            return Err(say!("dice-error-division-by-zero").into());
        }
        if !operator.is_additive() && pairs > MOST_PAIRS {
            return Err(say!("dice-error-too-many-pairs", most = MOST_PAIRS));
        }
        let corners = iproduct!([self.least, self.greatest], [other.least, other.greatest]);
        let corners = corners.map(|(left, right)| operator.apply(left, right));
        Self::new(corners, pairs, self.dice.plus(other.dice)?)
    }

    /// `ends` holds the least total and the greatest.
    fn new(
        ends: impl IntoIterator<Item = i64>,
        totals: u64,
        dice: DiceCount,
    ) -> Result<Self, Text> {
        let (least, greatest) = ends.into_iter().minmax().into_option().unwrap_or_default();
        if least < -GREATEST_TOTAL || greatest > GREATEST_TOTAL {
            return Err(say!("dice-error-total-too-large").into());
        }
        match totals.min(greatest.abs_diff(least) + 1) {
            totals @ ..=MOST_TOTALS => Ok(Self { least, greatest, totals, dice }),
            _ => Err(say!("dice-error-too-many-totals", most = MOST_TOTALS)),
        }
    }

    fn of_pool(pool: Pool) -> Result<Self, Text> {
        let dice = DiceCount::default().plus(DiceCount { at_first: pool.solids(), added: 0 })?;
        let is_once = pool.reroll.is_some_and(|reroll| reroll.is_once);
        let again = pool.explosion_chance().max(if is_once { 0.0 } else { pool.reroll_chance() });
        let weights = pool.weights();
        if weights.iter().all(|&(value, _)| pool.explodes_on(value)) {
            return Err(say!("dice-error-endless").into());
        } else if again > MOST_LIKELY_AGAIN {
            return Err(say!("dice-error-nearly-endless").into());
        }
        let added = pool.additions().skip(1).take(MOST_DICE).count();
        let dice =
            dice.plus(DiceCount { at_first: 0, added: Pool { count: added, ..pool }.solids() })?;
        let is_ranked = added > 0 && pool.selection.choice.is_some();
        if is_ranked && dice.at_first + dice.added > MOST_RANKED_DICE {
            return Err(say!("dice-error-too-many-ranked-dice", most = MOST_RANKED_DICE));
        }
        let kept =
            [pool.count, pool.count + added].map(|count| pool.selection.kept(count).0 as i64);
        let scores = weights.iter().map(|&(value, _)| pool.selection.score(value));
        Self::new(iproduct!(scores, kept).map(|(score, kept)| score * kept), u64::MAX, dice)
    }

    fn of_group(members: &[Self], selection: Selection) -> Result<Self, Text> {
        let dice = members.iter().try_fold(DiceCount::default(), |all, it| all.plus(it.dice))?;
        let kept = selection.kept(members.len()).0;
        if kept < members.len() {
            let ends = members.iter().flat_map(|it| [it.least, it.greatest]);
            let among = Self::new(ends, members.iter().map(|it| it.totals).sum(), dice)?.totals;
            let most = MOST_RANKED_TOTALS[usize::from(kept > 1)];
            if among > most {
                return Err(say!("dice-error-too-many-ranked-totals", most));
            } else if kept > 1 && members.len() > MOST_RANKED_MEMBERS {
                return Err(say!("dice-error-too-many-members", most = MOST_RANKED_MEMBERS));
            }
        }
        let total = |end: fn(&Self) -> i64| {
            let scores = selection.scores(&Vec::from_iter(members.iter().map(end)));
            scores.into_iter().flatten().fold(0, i64::saturating_add)
        };
        let ends = match selection.success {
            Some(_) => [0, kept as i64],
            None => [total(|it| it.least), total(|it| it.greatest)],
        };
        Self::new(ends, members.iter().map(|it| it.totals).fold(1, u64::saturating_mul), dice)
    }
}
