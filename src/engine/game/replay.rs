use std::sync::Arc;

use super::{Choices, Draw, Game, Outcome, Standing};

/// A game whose actions can be read back from a record.
pub trait Recorded: Game {
    /// The action that is written so, or why a record cannot have it here.
    fn read_action(&self, standing: &Standing<Self>, text: &str) -> Result<Self::Action, String>;
}

/// A recorded game, followed by direct calls to its rules. Unlike a [`super::Playout`], it may go on
/// past a draw by repetition, count or material, as games under older laws did.
pub struct Replay<G: Game> {
    pub rules: Arc<G>,
    pub position: G::Position,
    /// Empty once the position is an end in itself.
    pub choices: Choices<G::Action>,
    /// That end.
    pub verdict: Option<Outcome<G::Seat>>,
    history: Vec<u64>,
}

impl<G: Game> Replay<G> {
    pub fn new(rules: &Arc<G>) -> Self {
        Self::from_position(rules, rules.start())
    }

    pub fn from_position(rules: &Arc<G>, position: G::Position) -> Self {
        Self::resume(rules, position, Vec::new())
    }

    /// `history` has the keys of the positions before this one.
    pub fn resume(rules: &Arc<G>, position: G::Position, history: Vec<u64>) -> Self {
        let (rules, choices) = (rules.clone(), Choices::default());
        let mut replay = Self { rules, position, choices, verdict: None, history };
        replay.take_stock();
        replay
    }

    pub fn standing(&self) -> Standing<'_, G> {
        Standing { position: &self.position, choices: &self.choices }
    }

    /// Plays an action that has been checked, and returns the position before it.
    pub fn play(&mut self, action: G::Action) -> G::Position {
        let after = self.rules.after(&self.position, action);
        let before = std::mem::replace(&mut self.position, after);
        self.take_stock();
        before
    }

    /// The keys of the positions so far.
    pub fn history(&self) -> &[u64] {
        &self.history
    }

    pub fn draw(&self) -> Option<Draw> {
        self.rules.adjudicate(&self.standing(), &self.history)
    }

    /// How the game has ended, if it stops here.
    pub fn outcome(&self) -> Option<Outcome<G::Seat>> {
        let outcome = self.verdict.or_else(|| self.draw()?.forced())?;
        Some(self.rules.settle(&self.position, outcome))
    }

    fn take_stock(&mut self) {
        self.rules.list(&self.position, &mut self.choices);
        self.history.push(self.rules.key(&self.standing()));
        self.verdict = self.rules.judge(&self.standing());
        if self.verdict.is_some() {
            self.choices.clear();
        }
    }
}

impl<G: Recorded> Replay<G> {
    pub fn read(&self, text: &str) -> Result<G::Action, String> {
        self.rules.read_action(&self.standing(), text)
    }

    /// Plays these actions, or names the first that is refused.
    pub fn play_all(&mut self, texts: &[impl AsRef<str>]) -> Result<(), String> {
        for text in texts.iter().map(AsRef::as_ref) {
            let number = self.history.len();
            let action = self.read(text).map_err(|reason| refused(number, text, &reason))?;
            self.play(action);
        }
        Ok(())
    }
}

/// Actions count from 1.
pub fn refused(number: usize, text: &str, reason: &str) -> String {
    format!("action {number}, {}, is refused: {reason}", crate::engine::text::quoted(text))
}
