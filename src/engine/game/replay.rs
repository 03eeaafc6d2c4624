use std::sync::Arc;

use super::{Choices, Draw, Game, MatchResult, Outcome, Standing};
use crate::{
    engine::text::quoted,
    language::{Text, ToText},
};

/// Why an action cannot be played, in the words of the rule that forbids it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub struct Illegal(pub Text);

impl ToText for Illegal {
    fn to_text(&self) -> Text {
        self.0.to_text()
    }
}

/// One of a list of written actions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub struct RefusedAction {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub reason: Illegal,
}

impl ToText for RefusedAction {
    fn to_text(&self) -> Text {
        let Self { number, text, reason } = self;
        say!("record-action-refused", number, action = quoted(text), cause = reason)
    }
}

/// A game whose actions can be read back from a record.
pub trait Recorded: Game {
    fn parse_action(text: &str) -> Result<Self::Action, Illegal>;

    /// Why a record cannot have this action here.
    fn check_recorded(
        &self,
        standing: &Standing<Self>,
        action: Self::Action,
    ) -> Result<(), Illegal>;

    fn result(&self, position: &Self::Position, outcome: Outcome<Self::Seat>) -> MatchResult;

    /// What an ending that is no action counts as.
    fn settle_ending(&self, _position: &Self::Position, result: MatchResult) -> MatchResult {
        result
    }
}

/// A recorded game, followed by direct calls to its rules. Unlike a [`super::Playout`], it may go on
/// past a draw by repetition, count or material, as games under older laws did.
pub struct Replay<G: Game> {
    pub rules: Arc<G>,
    pub position: G::Position,
    /// Empty once the position is terminal.
    pub choices: Choices<G::Action>,
    /// The outcome, if the position is terminal.
    pub verdict: Option<Outcome<G::Seat>>,
    keys: Vec<u64>,
}

impl<G: Game> Replay<G> {
    pub fn new(rules: &Arc<G>) -> Self {
        Self::from_position(rules, rules.start())
    }

    pub fn from_position(rules: &Arc<G>, position: G::Position) -> Self {
        Self::resume(rules, position, Vec::new())
    }

    /// `keys` has the keys of the positions before this one.
    pub fn resume(rules: &Arc<G>, position: G::Position, keys: Vec<u64>) -> Self {
        let (rules, choices) = (rules.clone(), Choices::default());
        let mut replay = Self { rules, position, choices, verdict: None, keys };
        replay.refresh();
        replay
    }

    /// For a position whose choices and verdict have been found already.
    pub fn judged(
        rules: Arc<G>,
        position: G::Position,
        choices: Choices<G::Action>,
        verdict: Option<Outcome<G::Seat>>,
        keys: Vec<u64>,
    ) -> Self {
        let mut replay = Self { rules, position, choices, verdict, keys };
        replay.conclude();
        replay
    }

    /// For the state that follows this one.
    pub fn take_keys(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.keys)
    }

    pub fn standing(&self) -> Standing<'_, G> {
        Standing { position: &self.position, choices: &self.choices }
    }

    /// Plays an action that has been checked, and returns the position before it.
    pub fn play(&mut self, action: G::Action) -> G::Position {
        let after = self.rules.after(&self.position, action);
        let before = std::mem::replace(&mut self.position, after);
        self.refresh();
        before
    }

    /// The keys of the positions so far.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    pub fn draw(&self) -> Option<Draw> {
        self.rules.adjudicate(&self.standing(), &self.keys)
    }

    /// How the game has ended, if it stops here.
    pub fn outcome(&self) -> Option<Outcome<G::Seat>> {
        let outcome = self.verdict.or_else(|| self.draw()?.forced())?;
        Some(self.rules.settle(&self.position, outcome))
    }

    fn refresh(&mut self) {
        self.rules.list(&self.position, &mut self.choices);
        self.verdict = self.rules.judge(&self.standing());
        self.conclude();
    }

    fn conclude(&mut self) {
        self.keys.push(self.rules.key(&self.standing()));
        if self.verdict.is_some() {
            self.choices.clear();
        }
    }
}

impl<G: Recorded> Replay<G> {
    pub fn read(&self, text: &str) -> Result<G::Action, Illegal> {
        let action = G::parse_action(text)?;
        self.rules.check_recorded(&self.standing(), action).map(|()| action)
    }

    /// Plays these actions, or names the first that is refused.
    pub fn play_all(&mut self, texts: &[impl AsRef<str>]) -> Result<(), RefusedAction> {
        for text in texts.iter().map(AsRef::as_ref) {
            let refused =
                |reason| RefusedAction { number: self.keys.len(), text: text.into(), reason };
            self.play(self.read(text).map_err(refused)?);
        }
        Ok(())
    }
}
