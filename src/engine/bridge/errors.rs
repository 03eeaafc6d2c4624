//! What can be wrong with bridge as it is written.

use super::{Card, Direction, Suit};
use crate::engine::{
    game::{Illegal, Named, listed},
    text::quoted,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("{}", say!("errors-no-card-write", text = .0.escape_debug()))]
    Card(String),
    #[error("{}", say!("errors-no-call-write", text = .0.escape_debug()))]
    Call(String),
    #[error("{}", say!("errors-no-seat-write", text = .0.escape_debug()))]
    Seat(String),
    #[error("{}", say!("errors-no-action-bridge"))]
    Action,
    #[error("{}", say!("errors-text-is-no-contract", text = quoted(.0)))]
    Contract(String),
    #[error("{}", say!("errors-does-not-say", text = .0.escape_debug()))]
    Vulnerable(String),
    #[error("{}", say!("errors-only-number-hand"))]
    HandNumber,
    #[error("{}", say!("errors-deal-begins-seat"))]
    NoFirstSeat,
    #[error("{}", say!("errors-deal-four-hands", value = .0))]
    HandCount(usize),
    #[error("{}", say!("errors-hands-both-unknown", name = .0.name(), other_name = .1.name()))]
    UnknownHands(Direction, Direction),
    #[error("{}", say!("errors-in-name-hand-value", name = .0.name(), value = .1))]
    InHand(Direction, Box<Self>),
    #[error("{}", say!("errors-there-suits-not", value = .0))]
    SuitCount(usize),
    #[error("{}", say!("errors-among-no-card", text = .0.escape_debug(), name = .1.name()))]
    Rank(char, Suit),
    #[error("{}", say!("errors-written-three-times", name = .0.name(), value = .0))]
    Thrice(Card),
    #[error("{}", say!("errors-dealt-too-often", name = .0.name(), value = .0, list = listed(.1, say!("and"))))]
    DealtTooOften(Card, Vec<String>),
    #[error("{}", say!("errors-seat-size-cards", seat = seat.name(), size, clue = clue(*missing)))]
    HandSize { seat: Direction, size: usize, missing: Option<Card> },
}

fn clue(missing: Option<Card>) -> String {
    missing
        .map(|card| say!("errors-and-nobody-has-the", other_card = card.name(), card))
        .unwrap_or_default()
}

/// In a board of PBN or LIN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("{}", say!("errors-it-has-no-deal"))]
    NoDeal,
    #[error("{}", say!("errors-dealer-but-after", dealer = dealer.name(), caller = caller.name()))]
    WrongDealer { dealer: Direction, caller: Direction },
    #[error("{}", say!("board-wrong-declarer", stated = stated.name(), declarer = declarer.name()))]
    WrongDeclarer { stated: Direction, declarer: Direction },
    #[error("{}", say!("errors-hand-already-over"))]
    HandOver,
    #[error("{}", say!("errors-dash-stands-only"))]
    StrayDash,
    #[error("{}", say!("errors-auction-cannot-lead"))]
    WrongContract,
    #[error("{}", say!("errors-call-number-text", number, text = quoted(word), cause))]
    Call { number: usize, word: String, cause: Box<Self> },
    #[error("{}", say!("errors-text-is-refused-cause", text = quoted(word), cause))]
    Gift { word: String, cause: Box<Self> },
    #[error("{}", say!("errors-in-trick-is-refused", trick, text = quoted(word), cause))]
    Card { trick: usize, word: String, cause: Box<Self> },
}
