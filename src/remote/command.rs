//! What a phone sends.

use serde::{Deserialize, Serialize};

use super::tray::RollCommand;
use crate::{
    engine::matches::{Family, MatchCommand},
    evening::Request,
};

#[derive(Deserialize)]
pub(super) struct Envelope {
    /// Of the snapshot that it answers.
    pub seq: u64,
    /// It may come with a name.
    pub emblem: Option<usize>,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    /// An action in our notation, or a [`Verb`].
    Act(String),
    /// A touch on a piece, a card or a button, which may be only a part of an action.
    Pick(String),
    /// Throws the dice, so far right and up.
    Flick([f32; 2]),
    /// In the dice tray.
    Roll(RollCommand),
    Name(String),
    Evening(Request),
}

/// What a seat can do that has no notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Throw,
    TurnUp,
    Accept,
    Decline,
    Resume,
    OfferDraw,
    ClaimDraw,
    Resign,
    Undo,
    Hint,
    Rematch,
    Replay,
}

impl Verb {
    const ALL: [(Self, &str); 12] = [
        (Self::Throw, "throw"),
        (Self::TurnUp, "turn-up"),
        (Self::Accept, "accept"),
        (Self::Decline, "decline"),
        (Self::Resume, "resume"),
        (Self::OfferDraw, "offer-draw"),
        (Self::ClaimDraw, "claim-draw"),
        (Self::Resign, "resign"),
        (Self::Undo, "undo"),
        (Self::Hint, "hint"),
        (Self::Rematch, "rematch"),
        (Self::Replay, "replay"),
    ];

    pub fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find_map(|(verb, word)| (word == text).then_some(verb))
    }

    pub fn word(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn of<G: Family>(command: &MatchCommand<G::Action>) -> Option<Self> {
        let mut verbs = Self::ALL.into_iter().map(|(verb, _)| verb);
        verbs.find(|verb| verb.command::<G>().as_ref() == Some(command))
    }

    /// A hint and a new game are no commands to the match.
    pub fn command<G: Family>(self) -> Option<MatchCommand<G::Action>> {
        Some(match self {
            Self::Throw => MatchCommand::Throw(None),
            Self::TurnUp => MatchCommand::DrawCard,
            Self::Accept => MatchCommand::Answer(true),
            Self::Decline => MatchCommand::Answer(false),
            Self::Resume => MatchCommand::Resume,
            Self::OfferDraw => MatchCommand::OfferDraw,
            Self::ClaimDraw => MatchCommand::ClaimDraw,
            Self::Resign => MatchCommand::Resign,
            Self::Undo => MatchCommand::AskToUndo,
            Self::Hint | Self::Rematch | Self::Replay => return None,
        })
    }
}

impl From<Verb> for Command {
    fn from(verb: Verb) -> Self {
        Self::Act(verb.word().into())
    }
}
