//! How actions are written and read.

use std::{fmt, str::FromStr};

use arrayvec::ArrayString;
use itertools::Itertools;

use super::{
    Action, HeldCard, Move, RackPiece, Roll, Route, Word, heraldry::UnknownFace, words::letter,
};
use crate::language::{Text, ToText};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub enum ActionError {
    Unreadable,
    TooManyDice,
    Crooked,
    Face(#[from] UnknownFace),
}

impl ToText for ActionError {
    fn to_text(&self) -> Text {
        match self {
            Self::Unreadable => say!("chess-notation-error-unreadable").into(),
            Self::TooManyDice => {
                say!("chess-notation-error-too-many-dice", limit = Roll::MOST_DICE)
            }
            Self::Crooked => say!("chess-notation-error-hop").into(),
            Self::Face(cause) => cause.to_text(),
        }
    }
}

fn write_nth(nth: u8, f: &mut fmt::Formatter) -> fmt::Result {
    if nth > 0 { write!(f, "/{nth}") } else { Ok(()) }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let token = if self.spends_token { "!" } else { "" };
        write!(f, "{}{}{}{token}", self.from, self.to, self.promotion.iter().format(""))?;
        write_nth(self.nth, f)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let link = if self.is_jump() { 'x' } else { '-' };
        write!(f, "{}", self.from)?;
        self.stops().try_for_each(|stop| write!(f, "{link}{stop}"))?;
        write_nth(self.nth, f)
    }
}

impl fmt::Display for HeldCard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.face, if self.is_half_used { "*" } else { "" })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(step) => write!(f, "{step}"),
            Self::Play(card, step) => write!(f, "{card}:{step}"),
            Self::Hop(route) => write!(f, "{route}"),
            Self::Support(step) => write!(f, "support:{step}"),
            Self::Place(RackPiece { role, file }, square) => {
                write!(f, "{}{}@{square}", letter(*role), file.iter().format(""))
            }
            Self::Discard(card) => write!(f, "discard:{card}"),
            Self::Swap(card) => write!(f, "swap:{card}"),
            Self::Pass => f.write_str("pass"),
            Self::Say(word) => f.write_str(word.as_str()),
            Self::Name(word, square) => write!(f, "{}:{square}", word.as_str()),
            Self::Roll(roll) => write!(f, "roll:{roll}"),
            Self::Pips(pips) => write!(f, "die:{pips}"),
            Self::DrawCard(face) => write!(f, "card:{face}"),
            Self::Lot(word, number) => write!(f, "{}:{number}", word.as_str()),
        }
    }
}

/// A square, a file or a kind of piece.
fn read<T: FromStr>(text: &str) -> Result<T, ActionError> {
    let mut small = ArrayString::<2>::from(text).map_err(|_| ActionError::Unreadable)?;
    small.make_ascii_lowercase();
    small.parse().map_err(|_| ActionError::Unreadable)
}

fn read_digit(text: &str) -> Result<u8, ActionError> {
    match text.as_bytes() {
        [digit @ b'1'..=b'9'] => Ok(digit - b'0'),
        _ => Err(ActionError::Unreadable),
    }
}

/// With no sign, and no zero before it.
fn read_number(text: &str) -> Option<u16> {
    text.parse().ok().filter(|number: &u16| number.to_string() == text)
}

fn split_nth(text: &str) -> Result<(&str, u8), ActionError> {
    text.split_once('/').map_or(Ok((text, 0)), |(text, nth)| Ok((text, read_digit(nth)?)))
}

fn split(text: &str, at: usize) -> Result<(&str, &str), ActionError> {
    text.split_at_checked(at).ok_or(ActionError::Unreadable)
}

fn read_optional<T: FromStr>(text: &str) -> Result<Option<T>, ActionError> {
    (!text.is_empty()).then(|| read(text)).transpose()
}

fn read_word(text: &str) -> Option<Word> {
    let is_word = (1..=Word::LONGEST).contains(&text.len())
        && text.bytes().all(|letter| letter.is_ascii_lowercase());
    is_word.then(|| Word::new(text))
}

impl FromStr for Move {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        let (text, nth) = split_nth(text)?;
        let spends_token = text.ends_with('!');
        let (from, rest) = split(text.strip_suffix('!').unwrap_or(text), 2)?;
        let (to, promotion) = split(rest, 2)?;
        let (from, to, promotion) = (read(from)?, read(to)?, read_optional(promotion)?);
        Ok(Self { from, to, promotion, spends_token, nth })
    }
}

impl FromStr for Route {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        let (text, nth) = split_nth(text)?;
        let (link, reach) = if text.contains('-') { ('-', 1) } else { ('x', 2) };
        let mut squares = text.split(link).map(read);
        let mut route = Self::new(squares.next().ok_or(ActionError::Unreadable)??, nth);
        for square in squares {
            route = route.then(square?).ok_or(ActionError::Crooked)?;
        }
        let is_straight = |Move { from, to, .. }| {
            (from.file() as u8).abs_diff(to.file() as u8) == reach
                && (from.rank() as u8).abs_diff(to.rank() as u8) == reach
        };
        let is_sound = route.hops().all(is_straight) && (reach == 2 || route.stops().count() == 1);
        is_sound.then_some(route).ok_or(ActionError::Crooked)
    }
}

impl FromStr for HeldCard {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        let face = text.strip_suffix('*').unwrap_or(text).parse()?;
        Ok(Self { face, is_half_used: text.ends_with('*') })
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        Ok(match text.split_once(':') {
            None if text == "pass" => Self::Pass,
            None if let Some(word) = read_word(text) => Self::Say(word),
            None if let Some((piece, square)) = text.split_once('@') => {
                let (role, file) = split(piece, 1)?;
                let piece = RackPiece { role: read(role)?, file: read_optional(file)? };
                Self::Place(piece, read(square)?)
            }
            None if text.contains(['-', 'x']) => Self::Hop(text.parse()?),
            None => Self::Move(text.parse()?),
            Some(("support", step)) => Self::Support(step.parse()?),
            Some(("discard", card)) => Self::Discard(card.parse()?),
            Some(("swap", card)) => Self::Swap(card.parse()?),
            Some(("card", face)) => Self::DrawCard(face.parse()?),
            Some(("die", pips)) => Self::Pips(read_digit(pips)?),
            Some(("roll", faces)) if faces.split(',').count() > Roll::MOST_DICE => {
                return Err(ActionError::TooManyDice);
            }
            Some(("roll", faces)) => {
                Self::Roll(faces.split(',').map(str::parse).collect::<Result<_, _>>()?)
            }
            Some((head, tail)) => match (read_word(head), read_number(tail)) {
                (Some(word), Some(number)) => Self::Lot(word, number),
                (Some(word), None) if tail.len() == 2 => Self::Name(word, read(tail)?),
                _ => Self::Play(head.parse()?, tail.parse()?),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn near_misses_are_refused() {
        let texts = "e2 e2e9 e7e8qq é2e4 roll: roll:J,J,J,J,J,J start:07 Nc:b1c3 J: e4d5/0 e4d5/12 b2-b3 \
                     b2-c3-d4 c3xd4 c3xe5-f6 c3x die:0 Nbb@e4 é@e4 spy:d9 unheardof";
        for text in texts.split(' ').chain([""]) {
            assert!(text.parse::<Action>().is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn whatever_is_read_is_written_back_the_same(
            text in "(roll:|card:|swap:|die:|huff:|support:|J\\*?:|Nb:)?([a-i][0-8]|[NPé][a-c]|[-x@,qJ!*]|/[0-2]){0,4}",
        ) {
            if let Ok(action) = text.parse::<Action>() {
                prop_assert_eq!(action.to_string().to_lowercase(), text.to_lowercase());
            }
        }
    }
}
