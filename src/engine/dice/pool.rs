//! Dice of one kind, with all that is written after them, such as `4d6r1kh3`.

use std::fmt;

use derive_more::Display;
use itertools::Itertools;

use super::Kind;

/// Explosions are followed until they are this unlikely.
const RAREST: f64 = 1e-17;

/// Each die is first thrown again, and may then explode. The selection is among all that come of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    pub count: usize,
    pub kind: Kind,
    pub reroll: Option<Reroll>,
    pub explosion: Option<Test>,
    pub selection: Selection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reroll {
    pub test: Test,
    pub is_once: bool,
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[display("{_0}{_1}")]
pub struct Test(pub Comparison, pub i64);

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Comparison {
    #[display("<")]
    Less,
    #[display("<=")]
    AtMost,
    #[display("=")]
    Equal,
    #[display(">=")]
    AtLeast,
    #[display(">")]
    Greater,
}

/// Which of several values count, and for how much.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub choice: Option<Choice>,
    /// A value then counts for 1 if it meets this, and otherwise for 0.
    pub success: Option<Test>,
}

/// So many of the highest or the lowest are kept, or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub keeps: bool,
    pub is_highest: bool,
    pub count: usize,
}

impl Test {
    pub fn passes(self, value: i64) -> bool {
        match self.0 {
            Comparison::Less => value < self.1,
            Comparison::AtMost => value <= self.1,
            Comparison::Equal => value == self.1,
            Comparison::AtLeast => value >= self.1,
            Comparison::Greater => value > self.1,
        }
    }
}

impl Selection {
    /// How many of `count` values are kept, and whether those are the highest.
    pub fn kept(self, count: usize) -> (usize, bool) {
        match self.choice {
            None => (count, true),
            Some(Choice { keeps: true, is_highest, count }) => (count, is_highest),
            Some(choice) => (count.saturating_sub(choice.count), !choice.is_highest),
        }
    }

    pub fn suits(self, count: usize) -> bool {
        (1..=count).contains(&self.kept(count).0)
    }

    pub fn score(self, value: i64) -> i64 {
        self.success.map_or(value, |test| test.passes(value).into())
    }

    /// What each value counts for. None if it is dropped.
    pub fn scores(self, values: &[i64]) -> Vec<Option<i64>> {
        let (kept, is_highest) = self.kept(values.len());
        let rank = |&place: &usize| values[place].saturating_mul(if is_highest { -1 } else { 1 });
        let mut scores = vec![None; values.len()];
        for place in (0..values.len()).sorted_by_key(rank).take(kept) {
            scores[place] = Some(self.score(values[place]));
        }
        scores
    }
}

impl Pool {
    pub fn of(kind: Kind, count: usize) -> Self {
        Self { count, kind, reroll: None, explosion: None, selection: Selection::default() }
    }

    /// As it is first thrown.
    pub fn solids(self) -> usize {
        self.count.saturating_mul(self.kind.dice().count())
    }

    /// What a bare `r` stands for, and a bare `!`.
    pub fn usual_tests(self) -> [Test; 2] {
        let values = self.kind.values();
        [values[0], values[values.len() - 1]].map(|value| Test(Comparison::Equal, value))
    }

    pub fn explodes_on(self, value: i64) -> bool {
        self.explosion.is_some_and(|test| test.passes(value))
    }

    /// That a die's first throw does not stand.
    pub fn reroll_chance(self) -> f64 {
        let (values, Some(Reroll { test, .. })) = (self.kind.values(), self.reroll) else {
            return 0.0;
        };
        values.iter().filter(|&&value| test.passes(value)).count() as f64 / values.len() as f64
    }

    /// Each value that a die can be left with, and its weight. Weights are whole numbers, so that their
    /// sums are exact.
    pub fn weights(self) -> Vec<(i64, f64)> {
        let values = self.kind.values();
        let weight = |value| match self.reroll {
            None => 1,
            Some(Reroll { test, is_once: false }) => usize::from(!test.passes(value)),
            Some(Reroll { test, .. }) => {
                let second_throws = values.iter().filter(|&&first| test.passes(first)).count();
                second_throws + if test.passes(value) { 0 } else { values.len() }
            }
        };
        values.iter().map(|&value| (value, weight(value) as f64)).filter(|it| it.1 > 0.0).collect()
    }

    pub fn explosion_chance(self) -> f64 {
        let weights = self.weights();
        let exploding = weights.iter().filter(|it| self.explodes_on(it.0));
        exploding.map(|it| it.1).sum::<f64>() / weights.iter().map(|it| it.1).sum::<f64>().max(1.0)
    }

    /// The chance that explosions add no die, one die, and so on: a negative binomial distribution.
    pub fn additions(self) -> impl Iterator<Item = f64> {
        let (count, chance) = (self.count as f64, self.explosion_chance());
        let mean = count * chance / (1.0 - chance);
        let next = move |&(added, odds): &(f64, f64)| {
            let next = odds * chance * (count + added) / (added + 1.0);
            (added < mean || next > RAREST).then_some((added + 1.0, next))
        };
        std::iter::successors(Some((0.0, (1.0 - chance).powf(count))), next).map(|(_, odds)| odds)
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Choice { keeps, is_highest, count }) = self.choice {
            let verb = if keeps { 'k' } else { 'd' };
            write!(f, "{verb}{}{count}", if is_highest { 'h' } else { 'l' })?;
        }
        self.success.map_or(Ok(()), |test| test.fmt(f))
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let brief = |test: Test| match test {
            Test(Comparison::Equal, value @ 0..) => value.to_string(),
            _ => test.to_string(),
        };
        if self.count != 1 {
            write!(f, "{}", self.count)?;
        }
        self.kind.fmt(f)?;
        if let Some(Reroll { test, is_once }) = self.reroll {
            write!(f, "r{}{}", if is_once { "o" } else { "" }, brief(test))?;
        }
        let explosion = match self.explosion {
            None => String::new(),
            Some(test) if test == self.usual_tests()[1] => "!".into(),
            Some(test) => format!("!{}", brief(test)),
        };
        // A test that came straight after the `!` would be the explosion's.
        match self.selection.success {
            Some(_) => write!(f, "{}{explosion}", self.selection),
            None => write!(f, "{explosion}{}", self.selection),
        }
    }
}
