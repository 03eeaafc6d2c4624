//! What the whole room is told and asked. All of it comes from the room's own snapshot.

use std::{cmp::Reverse, ops::Range};

use serde::{Deserialize, Serialize};

use crate::{
    drawings::sprites::Sprite,
    engine::{
        computer::{Bot, Experience},
        game::Seat,
        matches::{Finished, Snapshot},
        storage::Record,
    },
    language::Text,
};

/// `room` is always the snapshot of [`Viewer::Room`](crate::engine::matches::Viewer::Room).
pub trait Commentator: Bot {
    /// What has just happened and why it matters, in the players' names. It advises nobody.
    fn commentary(room: &Snapshot<Self>, record: &Record) -> Text;

    /// What the audience may guess now, the most pressing first.
    fn polls(room: &Snapshot<Self>, record: &Record) -> Vec<Poll>;

    /// What a guess has earned, once that is known.
    fn points(room: &Snapshot<Self>, poll: PollId, guess: &str) -> Option<u32>;

    /// The guess at the next move that a touch on the table makes of an earlier one.
    fn guess_by_touch(_room: &Snapshot<Self>, _earlier: &str, _touch: &str) -> Option<String> {
        None
    }

    /// What is worth telling again at the end of an evening.
    fn highlights(room: &Snapshot<Self>) -> Vec<(Seat, Highlight)>;

    /// The actions to be shown again when the game is over.
    fn turning_point(_game: &Finished<Self>, _experience: &Experience) -> Option<Range<usize>> {
        None
    }

    /// The share of the points that the first seat can expect.
    fn winning_chance(_room: &Snapshot<Self>, _experience: &Experience) -> Option<f32> {
        None
    }
}

#[derive(Clone)]
pub struct Poll {
    pub id: PollId,
    pub question: Text,
    /// None, if it is answered on the board.
    pub guesses: Vec<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PollId {
    pub kind: PollKind,
    /// The turn, the trick or the hand that it asks about.
    pub number: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PollKind {
    Winner,
    Bluff,
    Throw,
    Move,
    Contract,
}

#[derive(Clone)]
pub struct Guess {
    /// The same in every language.
    pub value: String,
    pub label: Text,
    pub picture: Option<Sprite>,
}

/// Of two of a kind, the greater is the better story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Highlight {
    /// A king was left attacked for so many turns running, and lived.
    Nerve {
        turns: usize,
    },
    /// A win from so far behind, in pawns.
    Comeback {
        pawns: u32,
    },
    QuickWin {
        rounds: Reverse<u16>,
    },
    /// The most that one hand of bridge scored.
    BigHand {
        points: u32,
    },
}

impl Poll {
    pub fn new(
        kind: PollKind,
        number: usize,
        question: impl Into<Text>,
        guesses: Vec<Guess>,
    ) -> Self {
        Self { id: PollId { kind, number }, question: question.into(), guesses }
    }
}

impl Guess {
    pub fn new(value: impl ToString, label: impl Into<Text>) -> Self {
        Self { value: value.to_string(), label: label.into(), picture: None }
    }
}
