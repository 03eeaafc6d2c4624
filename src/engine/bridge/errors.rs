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
            Self::Card(text) => say!("bridge-notation-bad-card", text = text.escape_debug()),
            Self::Call(text) => say!("bridge-notation-bad-call", text = text.escape_debug()),
            Self::Seat(text) => say!("bridge-notation-bad-seat", text = text.escape_debug()),
            Self::Action => say!("bridge-notation-bad-action").into(),
            Self::Contract(text) => say!("bridge-notation-bad-contract", text = quoted(text)),
            Self::Vulnerable(text) => {
                say!("bridge-notation-bad-vulnerability", text = text.escape_debug())
            }
            Self::HandNumber => say!("bridge-notation-bad-hand-number").into(),
            Self::NoFirstSeat => say!("bridge-notation-no-first-seat").into(),
            Self::HandCount(count) => say!("bridge-notation-hand-count", count),
            Self::UnknownHands(seat, other) => {
                let (seat, other_seat) = (seat.name(), other.name());
                say!("bridge-notation-two-unknown-hands", seat, other_seat)
            }
            Self::InHand(seat, cause) => {
                say!("bridge-notation-fault-in-hand", seat = seat.name(), cause)
            }
            Self::SuitCount(count) => say!("bridge-notation-suit-count", count),
            Self::Rank(letter, suit) => {
                say!("bridge-notation-bad-rank", text = letter.escape_debug(), suit = suit.name())
            }
            Self::Thrice(card) => {
                say!("bridge-notation-card-thrice", card = card.name(), notation = card)
            }
            Self::DealtTooOften(notation, holders) => {
                let (card, seats) = (notation.name(), Text::all_of(holders));
                say!("bridge-notation-card-dealt-too-often", card, notation, seats)
            }
            Self::HandSize { seat, size: count, missing: None } => {
                say!("bridge-notation-hand-size", seat = seat.name(), count)
            }
            Self::HandSize { seat, size: count, missing: Some(notation) } => {
                let (seat, card) = (seat.name(), notation.name());
                say!("bridge-notation-missing-card", seat, count, card, notation)
            }
        }
    }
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
