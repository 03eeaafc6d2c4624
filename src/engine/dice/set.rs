use std::{fmt, iter::repeat_n, str::FromStr};

use super::Solid;

/// A handful of dice, written like `3d6+d20`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set(Vec<(Solid, usize)>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetError {
    #[error("`{0}` is not a kind of dice; write them like d20 or 3d6+2d8")]
    Unreadable(String),
    #[error("`{0}` throws no dice; the least is 1")]
    NoDice(String),
    #[error("there is no d{0}; the dice are d6, d8, d12 and d20")]
    NoSuchDie(String),
    #[error("the tray holds {} dice at most", Set::MOST)]
    TooMany,
}

impl Set {
    pub const MOST: usize = 100;

    /// Solans's box: every die of every game.
    pub fn whole() -> Self {
        Self(Solid::ALL.into_iter().zip([3, 2, 2, 1]).collect())
    }

    /// Each die, in the order written.
    pub fn solids(&self) -> Vec<Solid> {
        self.0.iter().flat_map(|&(solid, count)| repeat_n(solid, count)).collect()
    }

    pub fn count(&self, solid: Solid) -> usize {
        self.0.iter().filter(|(kind, _)| *kind == solid).map(|(_, count)| count).sum()
    }

    /// The set with another number of one solid, if that is still a set.
    pub fn with(&self, solid: Solid, count: usize) -> Option<Self> {
        let kinds =
            Solid::ALL.map(|kind| (kind, if kind == solid { count } else { self.count(kind) }));
        let set = Self(kinds.into_iter().filter(|&(_, count)| count > 0).collect());
        (1..=Self::MOST).contains(&set.total()).then_some(set)
    }

    fn total(&self) -> usize {
        self.0.iter().fold(0, |total, &(_, count)| total.saturating_add(count))
    }
}

impl FromStr for Set {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let set = Self(
            text.split(['+', ',']).map(|part| read_kind(part.trim())).collect::<Result<_, _>>()?,
        );
        if set.total() > Self::MOST { Err(SetError::TooMany) } else { Ok(set) }
    }
}

fn read_kind(text: &str) -> Result<(Solid, usize), SetError> {
    let is_number = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_digit());
    let (count, sides) = text
        .split_once(['d', 'D'])
        .map(|(count, sides)| (count.trim(), sides.trim()))
        .filter(|(count, sides)| is_number(count) && is_number(sides) && !sides.is_empty())
        .ok_or_else(|| SetError::Unreadable(text.into()))?;
    let solid = sides
        .parse()
        .ok()
        .and_then(Solid::with_sides)
        .ok_or_else(|| SetError::NoSuchDie(sides.into()))?;
    match if count.is_empty() { Ok(1) } else { count.parse() } {
        Ok(0) => Err(SetError::NoDice(text.into())),
        Ok(count) => Ok((solid, count)),
        Err(_) => Err(SetError::TooMany),
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = |&(solid, count): &(Solid, usize)| match count {
            1 => format!("d{}", solid.sides()),
            _ => format!("{count}d{}", solid.sides()),
        };
        f.write_str(&self.0.iter().map(kind).collect::<Vec<_>>().join("+"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_set_is_read_as_people_type_it() {
        for text in ["3d6+d20", "3D6 + D20", " 3 d6, 1d20 "] {
            assert_eq!(text.parse::<Set>().unwrap().to_string(), "3d6+d20");
        }
    }

    #[test]
    fn a_bad_set_is_refused_with_the_reason() {
        for (text, error) in [
            ("0d6", SetError::NoDice("0d6".into())),
            ("d7", SetError::NoSuchDie("7".into())),
            ("9999d20", SetError::TooMany),
            ("60d6+41d8", SetError::TooMany),
            ("99999999999999999999999d6", SetError::TooMany),
            ("2d6+3", SetError::Unreadable("3".into())),
            ("-1d6", SetError::Unreadable("-1d6".into())),
            ("", SetError::Unreadable(String::new())),
        ] {
            assert_eq!(text.parse::<Set>(), Err(error));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn whatever_is_accepted_fits_the_tray(text in "([0-9]{0,2} ?[dDé](6|8|12|20|0)?[+, ]?){1,3}") {
            if let Ok(set) = text.parse::<Set>() {
                prop_assert!((1..=Set::MOST).contains(&set.solids().len()));
                prop_assert_eq!(set.to_string().parse(), Ok(set));
            }
        }
    }
}
