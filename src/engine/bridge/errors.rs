//! What can be wrong with bridge as it is written.

use super::{Card, Direction, Suit};
use crate::engine::{
    game::{Illegal, Named, listed},
    text::quoted,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("`{}` is no card: write it like SA or HT", .0.escape_debug())]
    Card(String),
    #[error("`{}` is no call: write 1C to 7N, pass, double or redouble", .0.escape_debug())]
    Call(String),
    #[error("`{}` is no seat: write N, E, S or W", .0.escape_debug())]
    Seat(String),
    #[error("this is no action of bridge; write it like card:SA, 1C, pass, SA or give:SA")]
    Action,
    #[error("{} is no contract", quoted(.0))]
    Contract(String),
    #[error("`{}` does not say who is vulnerable: write None, NS, EW or All", .0.escape_debug())]
    Vulnerable(String),
    #[error("only the number of the hand, from 1, may stand before the deal")]
    HandNumber,
    #[error("a deal begins with a seat and a colon, like N:")]
    NoFirstSeat,
    #[error("a deal has four hands, and this one has {0}")]
    HandCount(usize),
    #[error("the hands of both {} and {} are unknown", .0.name(), .1.name())]
    UnknownHands(Direction, Direction),
    #[error("in {}'s hand, {}", .0.name(), .1)]
    InHand(Direction, Box<Self>),
    #[error("there are {0} suits, not four with dots between")]
    SuitCount(usize),
    #[error("`{}` among the {} is no card", .0.escape_debug(), .1.name())]
    Rank(char, Suit),
    #[error("the {} ({}) is written three times", .0.name(), .0)]
    Thrice(Card),
    #[error("the {} ({}) is dealt too often: to {}", .0.name(), .0, listed(.1, "and"))]
    DealtTooOften(Card, Vec<String>),
    #[error("{} has {size} cards{}", seat.name(), clue(*missing))]
    HandSize { seat: Direction, size: usize, missing: Option<Card> },
}

fn clue(missing: Option<Card>) -> String {
    missing.map(|card| format!(", and nobody has the {} ({card})", card.name())).unwrap_or_default()
}

/// In a board of PBN or LIN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("it has no Deal")]
    NoDeal,
    #[error("the dealer is {}, but after its dashes the auction begins with {}", dealer.name(), caller.name())]
    WrongDealer { dealer: Direction, caller: Direction },
    #[error("the hand is already over")]
    HandOver,
    #[error("a dash stands only before the dealer; write Pass for a pass")]
    StrayDash,
    #[error("the auction cannot lead to its Contract and Declarer")]
    WrongContract,
    #[error("call {number}, {}, is refused: {cause}", quoted(word))]
    Call { number: usize, word: String, cause: Box<Self> },
    #[error("{} is refused: {cause}", quoted(word))]
    Gift { word: String, cause: Box<Self> },
    #[error("in trick {trick}, {} is refused: {cause}", quoted(word))]
    Card { trick: usize, word: String, cause: Box<Self> },
}
