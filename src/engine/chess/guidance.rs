//! How a rule explains itself on the table.

use super::{Action, Move, Side, Square, Word};
use crate::engine::game::Named;

/// Something that a rule wants drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A move that the opponent threatens.
    Threat(Move),
    /// A move that the player should notice.
    Opening(Move),
    Promotion(Square),
    /// A square that wins the game for a king.
    Goal(Square),
    /// A move that a side has decided on.
    Order(Side, Move),
    Support(Side, Move),
    /// The strength behind one side's move to a square.
    Total(Side, Square, u16),
    /// The strengths with which both sides met between two squares, or on one.
    Contest([Square; 2], [u16; Side::NUM]),
    /// A screen across the middle of the board.
    Screen,
}

/// A way to win.
pub struct Goal {
    /// The reasons of the outcomes that it stands for.
    pub reasons: &'static [&'static str],
    /// The side that alone can win so.
    pub side: Option<Side>,
    pub sentence: String,
}

impl Goal {
    /// `sentence` is given `White`, `Black` or `both`, by which a message selects its wording.
    pub fn new(
        reasons: &'static [&'static str],
        side: Option<Side>,
        sentence: impl FnOnce(&str) -> String,
    ) -> Self {
        Self { reasons, side, sentence: sentence(side.map_or("both", Side::english_name)) }
    }
}

/// A right that a player switches on before using it.
#[derive(Clone)]
pub struct Token {
    /// Tells it from other tokens, and names its picture.
    pub word: Word,
    /// What its button says.
    pub label: &'static str,
    /// What to do while it is on.
    pub prompt: &'static str,
    /// How many lie before the player. None for a right that does not run out.
    pub left: Option<u8>,
    /// Whether an action uses it.
    pub covers: fn(Action) -> bool,
}

/// What a piece wears, besides its heraldry.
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
    pub label: &'static str,
    pub value: String,
}

/// What is said aloud when a special rule has struck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcement {
    pub words: String,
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
    /// It takes in the squares around.
    Blast,
}

impl Mood {
    pub fn saying(self, words: impl Into<String>) -> Announcement {
        Announcement { words: words.into(), mood: self }
    }
}
