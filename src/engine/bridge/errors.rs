//! What can be wrong with bridge as it is written.

use super::{Card, Direction, Suit};
use crate::{
    engine::{
        game::{Illegal, Named},
        text::quoted,
    },
    language::{Message, Text, ToText},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum NotationError {
    Card(String),
    Call(String),
    Seat(String),
    Action,
    Contract(String),
    Vulnerable(String),
    HandNumber,
    NoFirstSeat,
    HandCount(usize),
    UnknownHands(Direction, Direction),
    InHand(Direction, Box<Self>),
    SuitCount(usize),
    Rank(char, Suit),
    Thrice(Card),
    DealtTooOften(Card, Vec<Message>),
    HandSize { seat: Direction, size: usize, missing: Option<Card> },
}

impl ToText for NotationError {
    fn to_text(&self) -> Text {
        match self {
            Self::Card(value) => say!("bridge-notation-bad-card", text = value.escape_debug()),
            Self::Call(value) => say!("bridge-notation-bad-call", text = value.escape_debug()),
            Self::Seat(value) => say!("bridge-notation-bad-seat", text = value.escape_debug()),
            Self::Action => say!("bridge-notation-bad-action").into(),
            Self::Contract(value) => say!("bridge-notation-bad-contract", text = quoted(value)),
            Self::Vulnerable(value) => {
                say!("bridge-notation-bad-vulnerability", text = value.escape_debug())
            }
            Self::HandNumber => say!("bridge-notation-bad-hand-number").into(),
            Self::NoFirstSeat => say!("bridge-notation-no-first-seat").into(),
            Self::HandCount(value) => say!("bridge-notation-hand-count", count = value),
            Self::UnknownHands(first, second) => {
                say!(
                    "bridge-notation-two-unknown-hands",
                    seat = first.name(),
                    other_seat = second.name()
                )
            }
            Self::InHand(first, value) => {
                say!("bridge-notation-fault-in-hand", seat = first.name(), cause = value)
            }
            Self::SuitCount(value) => say!("bridge-notation-suit-count", count = value),
            Self::Rank(first, second) => {
                say!("bridge-notation-bad-rank", text = first.escape_debug(), suit = second.name())
            }
            Self::Thrice(value) => {
                say!("bridge-notation-card-thrice", card = value.name(), notation = value)
            }
            Self::DealtTooOften(value, second) => say!(
                "bridge-notation-card-dealt-too-often",
                card = value.name(),
                notation = value,
                seats = Text::all_of(second)
            ),
            Self::HandSize { seat, size, missing } => {
                say!(
                    "bridge-notation-hand-size",
                    seat = seat.name(),
                    count = size,
                    clue = clue(*missing)
                )
            }
        }
    }
}

fn clue(missing: Option<Card>) -> Text {
    missing
        .map(|card| say!("bridge-notation-missing-card", card_name = card.name(), notation = card))
        .unwrap_or_default()
}

/// In a board of PBN or LIN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum BoardError {
    Notation(#[from] NotationError),
    Illegal(#[from] Illegal),
    NoDeal,
    WrongDealer { dealer: Direction, caller: Direction },
    WrongDeclarer { stated: Direction, declarer: Direction },
    HandOver,
    StrayDash,
    WrongContract,
    Call { number: usize, word: String, cause: Box<Self> },
    Gift { word: String, cause: Box<Self> },
    Card { trick: usize, word: String, cause: Box<Self> },
}

impl ToText for BoardError {
    fn to_text(&self) -> Text {
        match self {
            Self::Notation(cause) => cause.to_text(),
            Self::Illegal(cause) => cause.to_text(),
            Self::NoDeal => say!("pbn-no-deal").into(),
            Self::WrongDealer { dealer, caller } => {
                say!("pbn-wrong-dealer", dealer = dealer.name(), caller = caller.name())
            }
            Self::WrongDeclarer { stated, declarer } => {
                say!("pbn-wrong-declarer", stated = stated.name(), declarer = declarer.name())
            }
            Self::HandOver => say!("pbn-hand-over").into(),
            Self::StrayDash => say!("pbn-misplaced-dash").into(),
            Self::WrongContract => say!("pbn-impossible-contract").into(),
            Self::Call { number, word, cause } => {
                say!("pbn-call-refused", number, call = quoted(word), cause)
            }
            Self::Gift { word, cause } => {
                say!("pbn-action-refused", action = quoted(word), cause)
            }
            Self::Card { trick, word, cause } => {
                say!("pbn-card-refused", trick, card = quoted(word), cause)
            }
        }
    }
}
