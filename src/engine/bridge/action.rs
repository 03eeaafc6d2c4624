use std::{fmt, str::FromStr};

use derive_more::Display;

use super::{Call, Card, Contract, NotationError, Rubber, TRICKS, read_contract};
use crate::engine::game::serialise_as_text;

serialise_as_text!(Action, BoardResult, Call, Card);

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
    /// In a match, how the same cards came out at the other table.
    #[display("other:{_0}")]
    OtherTable(BoardResult),
}

/// The contract and the declarer's tricks, unless all four passed. Written like `4Sx:N:9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardResult(pub Option<(Contract, u8)>);

impl BoardResult {
    /// For North and South.
    pub fn duplicate_score(self, rubber: &Rubber) -> i32 {
        self.0.map_or(0, |(contract, tricks)| {
            contract.duplicate_score(tricks, rubber.is_vulnerable(contract.declarer))
        })
    }
}

impl fmt::Display for BoardResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some((Contract { bid, doubling, declarer }, tricks)) = self.0 else {
            return write!(f, "{}", Call::Pass);
        };
        let doubles = "x".repeat(doubling as usize);
        write!(f, "{}{doubles}:{}:{tricks}", Call::Bid(bid), declarer.letter())
    }
}

impl FromStr for BoardResult {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (contract, rest) = text.split_once(':').unwrap_or((text, ""));
        let Some((bid, doubling)) = read_contract(contract)? else { return Ok(Self(None)) };
        let (declarer, tricks) = rest.split_once(':').ok_or(NotationError::Action)?;
        let tricks = tricks.parse().ok().filter(|&tricks| usize::from(tricks) <= TRICKS);
        let contract = Contract { bid, doubling, declarer: declarer.parse()? };
        Ok(Self(Some((contract, tricks.ok_or(NotationError::Action)?))))
    }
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
            Some(("other", result)) => result.parse().map(Self::OtherTable),
            None if text == "keep" => Ok(Self::Keep),
            None if text == "swap" => Ok(Self::Swap),
            _ if let Ok(card) = text.parse() => Ok(Self::Play(card)),
            _ => text.parse().map(Self::Call).map_err(|_| NotationError::Action),
        }
    }
}
