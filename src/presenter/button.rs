use super::Presentable;
use crate::{drawings::sprites::Sprite, engine::matches::MatchCommand, language::Text};

/// Anything that can be pressed. On a phone a card is one too.
pub struct Button<G: Presentable> {
    pub label: Text,
    pub intent: Intent<G>,
    pub picture: Option<Sprite>,
    /// A few letters in its corner.
    pub note: Text,
    /// To be agreed to before it acts.
    pub confirmation: Option<Text>,
    /// Whether it is the one thing to do next.
    pub is_main: bool,
    pub is_down: bool,
    pub is_dim: bool,
}

/// What a button does.
pub enum Intent<G: Presentable> {
    Pick(G::Pick),
    Submit(MatchCommand<G::Action>),
    /// Ends a pause that the table makes for show.
    Proceed,
    Hint,
    Rematch,
    /// Begins a new game with the last deal.
    Replay,
}

pub struct Question<G: Presentable> {
    pub title: Text,
    pub text: Text,
    pub answers: Vec<Button<G>>,
    /// Takes back what was picked.
    pub cancel: Button<G>,
}

impl<G: Presentable> Button<G> {
    pub fn new(label: impl Into<Text>, intent: Intent<G>) -> Self {
        let (picture, note, confirmation, is_main, is_down, is_dim) = Default::default();
        Self { label: label.into(), intent, picture, note, confirmation, is_main, is_down, is_dim }
    }

    pub fn main(label: impl Into<Text>, intent: Intent<G>) -> Self {
        Self { is_main: true, ..Self::new(label, intent) }
    }

    pub fn pick(label: impl Into<Text>, pick: G::Pick) -> Self {
        Self::new(label, Intent::Pick(pick))
    }

    pub fn confirmed_by(self, question: impl Into<Text>) -> Self {
        Self { confirmation: Some(question.into()), ..self }
    }
}

impl<G: Presentable> Clone for Intent<G> {
    fn clone(&self) -> Self {
        match self {
            Self::Pick(pick) => Self::Pick(*pick),
            Self::Submit(command) => Self::Submit(command.clone()),
            Self::Proceed => Self::Proceed,
            Self::Hint => Self::Hint,
            Self::Rematch => Self::Rematch,
            Self::Replay => Self::Replay,
        }
    }
}
