use std::str::FromStr;

use derive_more::Display;

use super::{NotationError, Suit};
use crate::{
    engine::game::Named,
    language::{Message, Text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Strain {
    Trump(Suit),
    NoTrump,
}

impl Strain {
    /// From the lowest.
    pub fn all() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().map(Self::Trump).chain([Self::NoTrump])
    }

    pub fn trump(self) -> Option<Suit> {
        match self {
            Self::Trump(suit) => Some(suit),
            Self::NoTrump => None,
        }
    }
}

impl From<Suit> for Strain {
    fn from(suit: Suit) -> Self {
        Self::Trump(suit)
    }
}

impl Named for Strain {
    fn name(self) -> Message {
        self.trump().map_or(say!("strain-no-trump"), Suit::name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bid {
    /// From 1 to 7.
    pub level: u8,
    pub strain: Strain,
}

impl Bid {
    /// From the lowest.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=7).flat_map(|level| Strain::all().map(move |strain| Self { level, strain }))
    }

    /// How many it undertakes to win.
    pub fn tricks(self) -> u8 {
        self.level + 6
    }

    /// As players write it, like 4♠ or 3NT.
    pub fn label(self) -> Text {
        match self.strain {
            Strain::Trump(suit) => text!(self.level, suit.symbol()),
            Strain::NoTrump => text!(self.level, say!("strain-no-trump-short")),
        }
    }
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Call {
    #[display("pass")]
    Pass,
    #[display("double")]
    Double,
    #[display("redouble")]
    Redouble,
    #[display("{}{}", _0.level, _0.strain.trump().map_or('N', Suit::letter))]
    Bid(Bid),
}

impl Call {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Pass, Self::Double, Self::Redouble].into_iter().chain(Bid::all().map(Self::Bid))
    }

    pub fn bid(self) -> Option<Bid> {
        if let Self::Bid(bid) = self { Some(bid) } else { None }
    }

    /// For a narrow column.
    pub fn short_label(self) -> Text {
        match self {
            Self::Double => "X".into(),
            Self::Redouble => "XX".into(),
            _ => self.label(),
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Bid(bid) => bid.label(),
            Self::Pass => say!("call-pass").into(),
            Self::Double => say!("bridge-button-double").into(),
            Self::Redouble => say!("call-redouble").into(),
        }
    }
}

impl FromStr for Call {
    type Err = NotationError;

    /// Also as PBN and people write it: `3NT`, `X`, `XX`, `P`, `4♠`.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let is_it = |call: &Self| {
            let others = match call {
                Self::Pass => vec!["p".into()],
                Self::Double => vec!["x".into(), "dbl".into()],
                Self::Redouble => vec!["xx".into(), "rdbl".into()],
                Self::Bid(Bid { level, strain }) => vec![match strain.trump() {
                    Some(suit) => format!("{level}{}", suit.symbol()),
                    None => format!("{level}NT"),
                }],
            };
            others.iter().chain([&call.to_string()]).any(|own| own.eq_ignore_ascii_case(text))
        };
        Self::all().find(is_it).ok_or_else(|| NotationError::Call(text.into()))
    }
}
