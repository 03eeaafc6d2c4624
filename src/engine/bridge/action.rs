use std::{fmt, str::FromStr};

use super::{Call, Card, NotationError};
use crate::engine::game::serialise_as_text;

serialise_as_text!(Action, Call, Card);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Chance deals a card.
    Deal(Card),
    /// The pile that was looked at is played first.
    Keep,
    Swap,
    Call(Call),
    Give(Card),
    Play(Card),
    /// Both sides agree that the declarer ends with so many tricks. Like a resignation, it is
    /// never listed among the actions.
    Claim(u8),
}

impl Action {
    pub fn is_chance(self) -> bool {
        matches!(self, Self::Deal(_))
    }

    /// The card that a player picks for it.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Give(card) | Self::Play(card) => Some(card),
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Deal(card) => write!(f, "card:{card}"),
            Self::Keep => f.write_str("keep"),
            Self::Swap => f.write_str("swap"),
            Self::Call(call) => write!(f, "{call}"),
            Self::Give(card) => write!(f, "give:{card}"),
            Self::Play(card) => write!(f, "{card}"),
            Self::Claim(tricks) => write!(f, "claim:{tricks}"),
        }
    }
}

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.split_once(':') {
            Some(("card", card)) => card.parse().map(Self::Deal),
            Some(("give", card)) => card.parse().map(Self::Give),
            Some(("claim", tricks)) if let Ok(tricks) = tricks.parse() => Ok(Self::Claim(tricks)),
            None if text == "keep" => Ok(Self::Keep),
            None if text == "swap" => Ok(Self::Swap),
            _ => text
                .parse()
                .map(Self::Play)
                .or_else(|_| text.parse().map(Self::Call))
                .map_err(|_| NotationError::Action),
        }
    }
}
