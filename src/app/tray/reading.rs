//! The result of a throw.

use std::collections::VecDeque;

use super::OpenTray;
use crate::{
    app::{art::die_faces::Faces, session::prelude::*},
    engine::{
        chess::Face,
        dice::{Kind, Sum, Summand},
    },
};

const MOST_KEPT: usize = 20;
/// With more dice than this, each term of a sum is given as a whole.
const MOST_SPELLED_OUT: usize = 12;

pub enum Reading {
    Sum(Sum),
    Pieces(Vec<Face>),
}

/// Recent results, each with its dice notation. They survive a change of dice or of screen.
#[derive(Resource, Default)]
pub struct PastThrows(VecDeque<(String, Reading)>);

impl PastThrows {
    pub(super) fn add(&mut self, set: String, reading: Reading) {
        self.0.push_front((set, reading));
        self.0.truncate(MOST_KEPT);
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &(String, Reading)> {
        self.0.iter()
    }
}

impl Reading {
    pub(super) fn of(tray: &OpenTray, dice: &[&PhysicalDie]) -> Self {
        let tops = dice.iter().map(|die| die.top.unwrap_or_default());
        if tray.is_numbered {
            return Self::Sum(tray.set.sum(&Vec::from_iter(tops)));
        }
        let piece = |(die, top): (&&PhysicalDie, usize)| match &die.faces {
            Faces::Heraldic(faces) => Some(faces[top]),
            Faces::Numbered(_) => None,
        };
        Self::Pieces(dice.iter().zip(tops).filter_map(piece).collect())
    }

    /// The result, and how it was made. A dropped die is in brackets.
    pub(super) fn words(&self) -> [Text; 2] {
        match self {
            Self::Pieces(faces) => {
                let names: Vec<_> =
                    faces.iter().take(MOST_SPELLED_OUT).map(|face| face.name(false)).collect();
                let rest = if faces.len() > names.len() { "…" } else { "" };
                [Text::EMPTY, text!(Text::join(", ", names), rest)]
            }
            Self::Sum(sum) => {
                let word = |(index, part): (usize, &Summand)| match part.is_dropped {
                    true => format!(" ({})", figure(part)),
                    false => format!(" {} {}", sign(index, part), figure(part)),
                };
                let words: String = parts(sum).iter().enumerate().map(word).collect();
                [signed(sum.total).into(), words.trim().into()]
            }
        }
    }
}

/// Die by die while they are few, and otherwise term by term.
pub(super) fn parts(sum: &Sum) -> Vec<Summand> {
    if sum.terms.iter().map(Vec::len).sum::<usize>() <= MOST_SPELLED_OUT {
        return sum.terms.concat();
    }
    let whole = |term: &Vec<Summand>| {
        let (first, last) = (term.first()?, term.last()?);
        let value = first.sign * term.iter().map(Summand::share).sum::<i64>();
        Some(Summand { value, dice: first.dice.start..last.dice.end, is_dropped: false, ..*first })
    };
    sum.terms.iter().filter_map(whole).collect()
}

/// What stands before the part at this place.
pub(super) fn sign(index: usize, part: &Summand) -> &'static str {
    match index {
        _ if part.sign < 0 => "−",
        0 => "",
        _ => "+",
    }
}

pub(super) fn figure(part: &Summand) -> String {
    let plus = if part.kind == Some(Kind::Fudge) && part.value > 0 { "+" } else { "" };
    format!("{plus}{}", signed(part.value))
}

pub(super) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::Set;

    #[test]
    fn a_sum_is_told_as_it_was_made() {
        let words = |set: &str, faces: &[usize]| {
            Reading::Sum(set.parse::<Set>().unwrap().sum(faces)).words()
        };
        assert_eq!(words("4d6kh3-2", &[2, 0, 5, 3]), ["11", "3 (1) + 6 + 4 − 2"]);
        assert_eq!(words("d4-20d6dl10", &[1; 21]), ["−18", "2 − 20"]);
    }
}
