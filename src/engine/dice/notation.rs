//! Reads a set of dice, as role-players write it.

use std::{iter::Peekable, str::FromStr, vec::IntoIter};

use super::{
    Kind, Set, Solid,
    set::{Choice, Term},
};
use crate::language::{Text, ToText};

const GREATEST_NUMBER: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub struct SetError {
    pub text: String,
    /// From 1.
    pub place: usize,
    pub fault: Text,
}

impl ToText for SetError {
    fn to_text(&self) -> Text {
        let Self { text, place, fault } = self;
        say!("dice-error-at", column = place, text, fault)
    }
}

/// The characters that are no spaces, in small letters, each with its place.
struct Reader {
    symbols: Peekable<IntoIter<(usize, char)>>,
    end: usize,
    /// The place of the last one that was taken.
    last: usize,
}

impl Reader {
    fn place(&mut self) -> usize {
        self.symbols.peek().map_or(self.end, |&(place, _)| place)
    }

    fn take(&mut self, any: &str) -> Option<char> {
        let (place, symbol) = self.symbols.next_if(|&(_, symbol)| any.contains(symbol))?;
        self.last = place;
        Some(symbol)
    }

    fn is_after_space(&mut self) -> bool {
        self.place() > self.last + 1
    }

    /// A space ends a number.
    fn digits(&mut self) -> String {
        let mut digits = String::new();
        while (digits.is_empty() || !self.is_after_space())
            && let Some(digit) = self.take("0123456789")
        {
            digits.push(digit);
        }
        digits
    }

    fn sign(&mut self) -> Option<i64> {
        self.take("+-−–").map(|sign| if sign == '+' { 1 } else { -1 })
    }

    fn number(&mut self) -> Option<usize> {
        let digits = self.digits();
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    /// There is `room` for so many more dice.
    fn term(&mut self, sign: i64, room: usize) -> Result<Term, (usize, Text)> {
        let (start, count) = (self.place(), self.number());
        let mut term = Term { sign, count: count.unwrap_or(1), kind: None, choice: None };
        if self.take("d").is_none() {
            return match count {
                None => Err((start, say!("dice-error-expected-term").into())),
                Some(..=GREATEST_NUMBER) => Ok(term),
                Some(_) => {
                    Err((start, say!("dice-error-number-too-large", most = GREATEST_NUMBER)))
                }
            };
        }
        term.kind = Some(self.kind()?);
        let place = self.place();
        term.choice = self.choice()?;
        match term.count {
            0 => Err((start, say!("dice-error-zero-dice").into())),
            _ if term.solids() > room => {
                Err((start, say!("dice-error-too-many-dice", most = Set::MOST)))
            }
            count if !term.is_sound() => Err((place, say!("dice-error-none-kept", count))),
            _ => Ok(term),
        }
    }

    fn kind(&mut self) -> Result<Kind, (usize, Text)> {
        let place = self.place();
        let sides = String::from_iter(self.take("%f")) + &self.digits();
        match (sides.as_str(), self.symbols.peek()) {
            ("f", _) => Ok(Kind::Fudge),
            ("%" | "100", _) => Ok(Kind::Percent),
            ("", Some(&(_, next))) if next.is_alphabetic() => {
                Err((place, say!("dice-error-unknown-die", sides = next)))
            }
            ("", _) => Err((place, say!("dice-error-missing-sides").into())),
            _ => {
                let solid = sides.parse().ok().and_then(Solid::with_sides);
                solid.map(Kind::Plain).ok_or((place, say!("dice-error-unknown-die", sides)))
            }
        }
    }

    fn choice(&mut self) -> Result<Option<Choice>, (usize, Text)> {
        let (place, is_apart) = (self.place(), self.is_after_space());
        let Some(verb) = self.take("kd") else { return Ok(None) };
        let (keeps, end, count) = (verb == 'k', self.take("hl"), self.number());
        // `10d6d8` drops the lowest eight, but in `10d6 d8` the last is another die.
        if !keeps && end.is_none() && (is_apart || count.is_none()) {
            return Err((place, say!("dice-error-expected-sign").into()));
        }
        let is_highest = end.map_or(keeps, |end| end == 'h');
        Ok(Some(Choice { keeps, is_highest, count: count.unwrap_or(1) }))
    }

    fn set(&mut self) -> Result<Set, (usize, Text)> {
        let (mut terms, mut room) = (Vec::new(), Set::MOST);
        loop {
            let place = self.place();
            let sign = match self.sign() {
                Some(sign) => sign * self.sign().unwrap_or(1),
                None if terms.is_empty() => 1,
                None if self.symbols.peek().is_none() => return Ok(Set(terms)),
                None if self.take(",;").is_some() => {
                    return Err((place, say!("dice-error-several-rolls").into()));
                }
                None => return Err((place, say!("dice-error-expected-sign").into())),
            };
            let term = self.term(sign, room)?;
            room -= term.solids();
            terms.push(term);
        }
    }
}

impl FromStr for Set {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let symbols = (1..).zip(text.chars().map(|symbol| symbol.to_ascii_lowercase()));
        let symbols = Vec::from_iter(symbols.filter(|(_, symbol)| !symbol.is_whitespace()));
        let end = text.chars().count() + 1;
        let mut reader = Reader { symbols: symbols.into_iter().peekable(), end, last: 0 };
        reader.set().map_err(|(place, fault)| SetError { text: text.into(), place, fault })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_set_is_read_as_people_type_it() {
        for (text, written) in [
            ("3D6 + D20", "3d6+d20"),
            (" 3 d6 + 1d20 ", "3d6+d20"),
            ("1d20+-3", "d20-3"),
            ("1d20 - -3", "d20+3"),
            ("4d6d1", "4d6dl1"),
            ("4D6 KH 3", "4d6kh3"),
            ("2d20kl + 5", "2d20kl1+5"),
            ("4d6k3 − 1", "4d6kh3-1"),
            ("d100+4df-d4", "d%+4dF-d4"),
        ] {
            assert_eq!(text.parse::<Set>().unwrap().to_string(), written);
        }
    }

    #[test]
    fn a_mistake_names_its_place() {
        for (text, place, fault) in [
            ("", 1, say!("dice-error-expected-term").into()),
            ("d6 +", 5, say!("dice-error-expected-term").into()),
            ("d4+0d6", 4, say!("dice-error-zero-dice").into()),
            ("2d7", 3, say!("dice-error-unknown-die", sides = "7")),
            ("d6 d8", 4, say!("dice-error-expected-sign").into()),
            ("10d6 d8", 6, say!("dice-error-expected-sign").into()),
            ("4d6d", 4, say!("dice-error-expected-sign").into()),
            ("2d6+3 1d4", 7, say!("dice-error-expected-sign").into()),
            ("1 0d6", 3, say!("dice-error-expected-sign").into()),
            ("d10 0", 5, say!("dice-error-expected-sign").into()),
            ("20d6kh1 2", 9, say!("dice-error-expected-sign").into()),
            ("1d20+7, 2d6+4", 7, say!("dice-error-several-rolls").into()),
            ("3d6é", 4, say!("dice-error-expected-sign").into()),
            ("2d20kh3", 5, say!("dice-error-none-kept", count = 2)),
            ("2d20dl2", 5, say!("dice-error-none-kept", count = 2)),
            ("600d6+201d%", 7, say!("dice-error-too-many-dice", most = Set::MOST)),
            ("99999999999999999999999d6", 1, say!("dice-error-too-many-dice", most = Set::MOST)),
            (
                "d6+99999999999999999999999",
                4,
                say!("dice-error-number-too-large", most = GREATEST_NUMBER),
            ),
        ] {
            assert_eq!(text.parse::<Set>(), Err(SetError { text: text.into(), place, fault }));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn whatever_is_accepted_fits_the_tray_and_is_written_back(text in "([0-9]{0,3} ?([dDé](4|6|10|20|0|%|F)(kh|dl|k)?[0-3]?)?[-+, ]?){1,3}") {
            if let Ok(set) = text.parse::<Set>() {
                prop_assert!(set.solids().len() <= Set::MOST);
                prop_assert_eq!(set.to_string().parse(), Ok(set));
            }
        }
    }
}
