//! A handful of dice, and how their faces make a total.

use std::{fmt, iter::repeat_n, ops::Range};

use super::{Die, Kind, Marks, Solid};

/// Written like `3d6+d20` or `4d6kh3-1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set(pub(super) Vec<Term>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Term {
    /// 1 or -1.
    pub sign: i64,
    /// Of dice, or else the number itself.
    pub count: usize,
    pub kind: Option<Kind>,
    pub choice: Option<Choice>,
}

/// So many of the highest or the lowest are kept, or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub keeps: bool,
    pub is_highest: bool,
    pub count: usize,
}

impl Term {
    fn of(kind: Kind, count: usize) -> Self {
        Self { sign: 1, count, kind: Some(kind), choice: None }
    }

    /// How many dice count, and whether those are the highest.
    pub fn kept(self) -> (usize, bool) {
        match self.choice {
            None => (self.count, true),
            Some(Choice { keeps: true, is_highest, count }) => (count, is_highest),
            Some(Choice { is_highest, count, .. }) => {
                (self.count.saturating_sub(count), !is_highest)
            }
        }
    }

    pub fn is_sound(self) -> bool {
        (1..=self.count).contains(&self.kept().0)
    }

    pub fn solids(self) -> usize {
        self.kind.map_or(0, |kind| self.count.saturating_mul(kind.dice().count()))
    }
}

/// A total, and how it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub total: i64,
    /// Term by term.
    pub terms: Vec<Vec<Summand>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summand {
    pub sign: i64,
    pub value: i64,
    /// None for a plain number.
    pub kind: Option<Kind>,
    /// The places of its dice in the set.
    pub dice: Range<usize>,
    pub is_dropped: bool,
}

impl Summand {
    pub fn share(&self) -> i64 {
        if self.is_dropped { 0 } else { self.sign * self.value }
    }
}

impl Set {
    pub const MOST: usize = 1000;

    /// Solans's box: every die of every game.
    pub fn whole() -> Self {
        use Solid::*;
        let kinds = [(Cube, 3), (Octahedron, 2), (Dodecahedron, 2), (Icosahedron, 1)];
        Self(kinds.map(|(solid, count)| Term::of(Kind::Plain(solid), count)).into())
    }

    /// Each die, in the order written.
    pub fn dice(&self) -> Vec<Die> {
        let kinds = self.0.iter().filter_map(|term| Some(repeat_n(term.kind?, term.count)));
        kinds.flatten().flat_map(Kind::dice).collect()
    }

    /// The places of the dice that make one value with the die at this place: two for `d%`.
    pub fn read_with(&self, place: usize) -> Range<usize> {
        match self.dice().get(place).map(|die| die.marks) {
            Some(Marks::Tens) => place..place + 2,
            Some(Marks::Units) => place - 1..place + 1,
            _ => place..place + 1,
        }
    }

    pub fn solids(&self) -> Vec<Solid> {
        self.dice().iter().map(|die| die.solid).collect()
    }

    /// Whether it is nothing but such solids as Solans's, so that they can bear his pieces.
    pub fn may_be_heraldic(&self) -> bool {
        let is_his = |kind| Self::whole().0.iter().any(|term| term.kind == kind);
        self.0.iter().all(|term| term.sign > 0 && term.choice.is_none() && is_his(term.kind))
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.0.iter().filter(|term| term.kind == Some(kind)).map(|term| term.count).sum()
    }

    /// The set with one die of a kind more, or one less, if that is still a set of dice.
    pub fn stepped(&self, kind: Kind, step: isize) -> Option<Self> {
        let mut terms = self.0.clone();
        let index = terms.iter().rposition(|term| term.kind == Some(kind)).unwrap_or_else(|| {
            let place =
                terms.iter().rposition(|term| term.kind.is_some()).map_or(0, |last| last + 1);
            terms.insert(place, Term::of(kind, 0));
            place
        });
        let term = &mut terms[index];
        term.count = term.count.checked_add_signed(step)?;
        term.choice = term.choice.filter(|_| term.is_sound());
        terms.retain(|term| term.count > 0);
        let solids = terms.iter().map(|term| term.solids()).sum();
        (1..=Self::MOST).contains(&solids).then_some(Self(terms))
    }

    /// `faces` has the top face of each of [`Self::dice`].
    pub fn sum(&self, faces: &[usize]) -> Sum {
        let mut next = 0;
        let summands = |term: &Term| {
            let Term { sign, count, kind, .. } = *term;
            let summand = |value, dice| Summand { sign, value, kind, dice, is_dropped: false };
            let Some(kind) = kind else { return vec![summand(count as i64, 0..0)] };
            let mut all = Vec::from_iter((0..count).map(|_| {
                let dice = next..next + kind.dice().count();
                next = dice.end;
                summand(kind.value(&faces[dice.clone()]), dice)
            }));
            let (kept, is_highest) = term.kept();
            let mut best_first = Vec::from_iter(&mut all);
            best_first
                .sort_by_key(|summand| if is_highest { -summand.value } else { summand.value });
            best_first.into_iter().skip(kept).for_each(|summand| summand.is_dropped = true);
            all
        };
        let terms: Vec<_> = self.0.iter().map(summands).collect();
        Sum { total: terms.iter().flatten().map(Summand::share).sum(), terms }
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, &Term { sign, count, kind, choice }) in self.0.iter().enumerate() {
            if sign < 0 || index > 0 {
                f.write_str(if sign < 0 { "-" } else { "+" })?;
            }
            if count != 1 || kind.is_none() {
                write!(f, "{count}")?;
            }
            kind.map_or(Ok(()), |kind| kind.fmt(f))?;
            if let Some(Choice { keeps, is_highest, count }) = choice {
                let verb = if keeps { 'k' } else { 'd' };
                write!(f, "{verb}{}{count}", if is_highest { 'h' } else { 'l' })?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sum(set: &str, faces: &[usize]) -> Sum {
        set.parse::<Set>().unwrap().sum(faces)
    }

    #[test]
    fn dice_are_kept_dropped_and_taken_away() {
        let four = [2, 0, 5, 3];
        let totals = ["4d6", "4d6kh3", "4d6kl1", "4d6dl", "4d6dh2", "3d6-d6+10"]
            .map(|set| sum(set, &four).total);
        assert_eq!(totals, [14, 13, 1, 13, 4, 16]);
        let dropped =
            sum("4d6kh3", &four).terms.concat().into_iter().map(|summand| summand.is_dropped);
        assert!(dropped.eq([false, true, false, false]));
    }

    #[test]
    fn two_zeros_are_a_hundred_and_fudge_dice_count_by_sign() {
        assert_eq!(
            [[0, 0], [0, 1], [1, 0], [9, 9]].map(|faces| sum("d%", &faces).total),
            [100, 1, 10, 99]
        );
        assert_eq!(sum("4dF", &[0, 5, 1, 2]).total, -1);
    }

    #[test]
    fn one_die_more_or_less_keeps_the_rest_of_the_set() {
        let stepped = |set: &str, solid, step| {
            Some(set.parse::<Set>().unwrap().stepped(Kind::Plain(solid), step)?.to_string())
        };
        assert_eq!(stepped("4d6kh3+2", Solid::Tetrahedron, 1).unwrap(), "4d6kh3+d4+2");
        assert_eq!(stepped("3d6kh3", Solid::Cube, -1).unwrap(), "2d6");
        assert_eq!(
            [stepped("d6+1", Solid::Cube, -1), stepped("1000d6", Solid::Cube, 1)],
            [None, None]
        );
    }
}
