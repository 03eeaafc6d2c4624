//! All that is thrown at once: one roll, or several.

use std::{fmt, iter::repeat_n};

use itertools::Itertools;

use super::{Die, Expression, Kind, Solid, bounds::Bounds, expression::Operator, pool::Pool};
use crate::language::{Text, ToText};

/// Written like `3d6+d20`, `d20+7, 2d6+4` or `6x4d6kh3 # Abilities`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    /// Each with the number of times that it is made. There is at least one.
    pub(super) rolls: Vec<(usize, Expression)>,
    pub remark: String,
}

/// A sum such as `3+4` is sound notation, but cannot be thrown.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub struct NoDice(String);

impl ToText for NoDice {
    fn to_text(&self) -> Text {
        say!("dice-error-only-a-number", number = self.0)
    }
}

impl Set {
    pub const MOST: usize = 1000;

    /// Solans's box: every die of every game.
    pub fn whole() -> Self {
        "3d6+2d8+2d12+d20".parse().expect("it is sound notation")
    }

    pub fn rolls(&self) -> impl Iterator<Item = &Expression> {
        self.rolls.iter().flat_map(|(times, roll)| repeat_n(roll, *times))
    }

    pub fn first_roll(&self) -> &Expression {
        &self.rolls[0].1
    }

    pub fn has_several_rolls(&self) -> bool {
        self.rolls().nth(1).is_some()
    }

    pub(super) fn pools(&self) -> impl Iterator<Item = Pool> {
        self.rolls().flat_map(Expression::pools).map(|(pool, _)| pool)
    }

    /// Each die that is first thrown, in the order written.
    pub fn dice(&self) -> Vec<Die> {
        self.pools().flat_map(|pool| repeat_n(pool.kind, pool.count)).flat_map(Kind::dice).collect()
    }

    /// How many there are of [`Self::dice`].
    pub fn dice_to_throw(&self) -> Result<usize, NoDice> {
        Some(self.dice().len()).filter(|&count| count > 0).ok_or_else(|| NoDice(self.to_string()))
    }

    pub fn solids(&self) -> Vec<Solid> {
        self.dice().iter().map(|die| die.solid).collect()
    }

    /// For each of [`Self::dice`], the number of its roll, and its label.
    pub fn origins(&self) -> Vec<(usize, Option<&str>)> {
        let of_roll = |(index, roll)| {
            let pools = Expression::pools(roll).into_iter();
            pools.flat_map(move |(pool, label)| repeat_n((index, label), pool.solids()))
        };
        self.rolls().enumerate().flat_map(of_roll).collect()
    }

    /// How many dice a tray must be made for. It takes about three times as many in a crush, which
    /// explosions call for once in billions of throws.
    pub fn room(&self) -> usize {
        let counts = self.rolls().filter_map(|roll| Some(Bounds::of(roll).ok()?.dice));
        counts.map(|dice| dice.at_first + dice.added / 5).sum()
    }

    /// Whether it is nothing but such solids as Solans's, so that they can bear his pieces.
    pub fn may_be_heraldic(&self) -> bool {
        let his = Self::whole();
        let is_his = |kind| his.pools().any(|pool| pool.kind == kind);
        let is_plain = |term: &(Operator, Expression)| match *term {
            (Operator::Plus, Expression::Pool(pool)) => {
                pool == Pool::of(pool.kind, pool.count) && is_his(pool.kind)
            }
            _ => false,
        };
        !self.has_several_rolls() && self.first_roll().terms().iter().all(is_plain)
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.pools().filter(|pool| pool.kind == kind).map(|pool| pool.count).sum()
    }

    /// The set with one die of a kind more, or one less, if that is still a set of dice. It changes
    /// only what the last roll adds up.
    pub fn stepped(&self, kind: Kind, step: isize) -> Option<Self> {
        let mut set = self.clone();
        let (_, roll) = set.rolls.last_mut()?;
        let mut terms = roll.terms();
        let is_alike = |term: &_| matches!(term, (_, Expression::Pool(pool)) if pool.kind == kind);
        let index = terms.iter().rposition(is_alike).unwrap_or_else(|| {
            let last = terms.iter().rposition(|(_, term)| !term.pools().is_empty());
            let place = last.map_or(0, |last| last + 1);
            terms.insert(place, (Operator::Plus, Expression::Pool(Pool::of(kind, 0))));
            place
        });
        let Expression::Pool(pool) = &mut terms[index].1 else { return None };
        pool.count = pool.count.checked_add_signed(step)?;
        pool.selection.choice = pool.selection.choice.filter(|_| pool.selection.suits(pool.count));
        if pool.count == 0 {
            terms.remove(index);
        }
        let text = terms.iter().map(|(operator, term)| format!("{operator}{term}")).join("");
        *roll = Self::parse_one(&text).ok()?.first_roll().clone();
        // Reading it again holds the whole to the limits.
        set.to_string().parse().ok().filter(|set: &Self| !set.dice().is_empty())
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rolls = self.rolls.iter().format_with(", ", |(times, roll), write| match times {
            1 => write(roll),
            _ => write(&format_args!("{times}x{roll}")),
        });
        match self.remark.as_str() {
            "" => rolls.fmt(f),
            remark => write!(f, "{rolls} # {remark}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_die_more_or_less_keeps_the_rest_of_the_set() {
        let stepped = |set: &str, solid, step| {
            Some(set.parse::<Set>().unwrap().stepped(Kind::Plain(solid), step)?.to_string())
        };
        assert_eq!(stepped("4d6kh3+2", Solid::Tetrahedron, 1).unwrap(), "4d6kh3+d4+2");
        assert_eq!(stepped("3d6kh3", Solid::Cube, -1).unwrap(), "2d6");
        assert_eq!(stepped("d20, 2d6!+4 # Axe", Solid::Cube, 1).unwrap(), "d20, 3d6!+4 # Axe");
        assert_eq!(stepped("d6-d4", Solid::Cube, -1).unwrap(), "-d4");
        assert_eq!(
            [stepped("d6+1", Solid::Cube, -1), stepped("1000d6", Solid::Cube, 1)],
            [None, None]
        );
    }

    #[test]
    fn each_die_knows_its_roll_and_its_nearest_label() {
        let set: Set = "d20, (d6[fire]+d%)[spell]".parse().unwrap();
        let spell = (1, Some("spell"));
        assert_eq!(set.origins(), [(0, None), (1, Some("fire")), spell, spell]);
    }
}
