use std::str::FromStr;

use derive_more::Display;

use super::{Call, Card, NotationError};
use crate::engine::game::serialise_as_text;

serialise_as_text!(Action, Call, Card);

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Action {
    /// Chance deals a card.
    #[display("card:{_0}")]
    Deal(Card),
    /// The pile that was looked at is played first.
    #[display("keep")]
    Keep,
    #[display("swap")]
    Swap,
    Call(Call),
    #[display("give:{_0}")]
    Give(Card),
    Play(Card),
    /// Both sides agree that the declarer ends with so many tricks. Like a resignation, it is
    /// never listed among the actions.
    #[display("claim:{_0}")]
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

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.split_once(':') {
            Some(("card", card)) => card.parse().map(Self::Deal),
            Some(("give", card)) => card.parse().map(Self::Give),
            Some(("claim", tricks)) if let Ok(tricks) = tricks.parse() => Ok(Self::Claim(tricks)),
            None if text == "keep" => Ok(Self::Keep),
            None if text == "swap" => Ok(Self::Swap),
            _ if let Ok(card) = text.parse() => Ok(Self::Play(card)),
            _ => text.parse().map(Self::Call).map_err(|_| NotationError::Action),
        }
    }
}
