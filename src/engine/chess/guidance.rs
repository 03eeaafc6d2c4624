//! How a rule explains itself on the table.

use serde::Serialize;

use super::{Action, Move, Side, Spelled, Square, Word, serialising::as_names};
use crate::{
    engine::game::{Reason, as_text},
    language::{Message, Text},
};

/// Something that a rule wants drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    /// A move that the opponent threatens.
    Threat(Move),
    /// A move that the player should notice.
    Opening(Move),
    /// One hop of a jump that has been made.
    Hop(Move),
    Promotion(#[serde(serialize_with = "as_text")] Square),
    /// A square that wins the game for a king.
    Goal(#[serde(serialize_with = "as_text")] Square),
    /// A move that a side has decided on.
    Order(#[serde(serialize_with = "as_text")] Side, Move),
    Support(#[serde(serialize_with = "as_text")] Side, Move),
    /// The strength behind one side's move to a square.
    Total(
        #[serde(serialize_with = "as_text")] Side,
        #[serde(serialize_with = "as_text")] Square,
        u16,
    ),
    /// The strengths with which both sides met between two squares, or on one.
    Contest(#[serde(serialize_with = "as_names")] [Square; 2], [u16; Side::NUM]),
    /// A screen across the middle of the board.
    Screen,
}

/// A way to win.
pub struct Goal {
    /// The reasons of the outcomes that it stands for.
    pub reasons: &'static [Reason],
    /// The side that alone can win so.
    pub side: Option<Side>,
    pub sentence: Text,
}

impl Goal {
    /// `sentence` is given `White`, `Black` or `both`, by which a message selects its wording.
    pub fn new(
        reasons: &'static [Reason],
        side: Option<Side>,
        sentence: impl FnOnce(&str) -> Text,
    ) -> Self {
        Self { reasons, side, sentence: sentence(side.map_or("both", Side::as_str)) }
    }
}

/// A right that a player switches on before using it.
#[derive(Clone)]
pub struct Token {
    /// Identifies the token and its picture.
    pub word: Word,
    /// What its button says.
    pub label: Message,
    /// What to do while it is on.
    pub prompt: Message,
    /// How many lie before the player. None for a right that does not run out.
    pub left: Option<u8>,
    /// Whether an action uses it.
    pub covers: fn(Action) -> bool,
}

/// A marker shown on a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    TurnsLeft(u8),
    /// How far it has come toward moving freely.
    Progress {
        count: u8,
        goal: u8,
    },
    Free,
}

/// A line about the state of the game, for the side panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub label: Message,
    pub value: Text,
}

impl Status {
    pub fn new(label: Message, value: impl Into<Text>) -> Self {
        Self { label, value: value.into() }
    }
}

/// A caption shown when a special rule takes effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcement {
    pub words: Text,
    pub mood: Mood,
}

/// How an announcement looks and sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Wonder,
    Harm,
    Relief,
    Stealth,
    Weight,
    Clash,
    /// Also covers the neighbouring squares.
    Blast,
}

impl Mood {
    pub fn saying(self, words: impl Into<Text>) -> Announcement {
        Announcement { words: words.into(), mood: self }
    }
}
