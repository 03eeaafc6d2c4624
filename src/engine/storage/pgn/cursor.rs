//! Follows written moves, and lists all that is legal only where it has to.

use std::sync::Arc;

use super::{language::Language, spelling};
use crate::engine::{
    chess::{Action, Choices, Position, Role, Ruleset, Standing},
    game::{Game, Illegal, Replay},
};

pub struct Cursor<'a> {
    pub rules: &'a Arc<Ruleset>,
    pub position: Position,
    /// The keys of the positions before.
    history: Vec<u64>,
    /// A buffer reused for each move.
    choices: Choices,
}

impl<'a> Cursor<'a> {
    pub fn new(rules: &'a Arc<Ruleset>, position: Position) -> Self {
        Self { rules, position, history: Vec::new(), choices: Choices::default() }
    }

    fn standing(&self) -> Standing<'_> {
        Standing { position: &self.position, choices: &self.choices }
    }

    pub fn resolve(&mut self, text: &str, language: &Language) -> Result<Action, Illegal> {
        if let Some(action) = self.resolve_quickly(text, language) {
            return Ok(action);
        }
        self.rules.list(&self.position, &mut self.choices);
        match self.rules.judge(&self.standing()) {
            Some(outcome) => Err(Illegal(say!("pgn-game-over", reason = outcome.reason))),
            None => spelling::resolve(self.rules, &self.standing(), text, language),
        }
    }

    /// For a move in standard notation that only one legal move fits.
    fn resolve_quickly(&mut self, text: &str, language: &Language) -> Option<Action> {
        let (description, role, to) = spelling::standard(text, language)?;
        self.rules.list_moves_to(&self.position, role, to, &mut self.choices).then_some(())?;
        let step = description.only_move(&self.standing())?;
        self.rules.judge(&self.standing()).is_none().then_some(Action::Move(step))
    }

    pub fn play(&mut self, action: Action) {
        // A key depends on whether a pawn can be taken en passant.
        if let Some(crossed) = self.position.en_passant.next_square()
            && !self.rules.list_moves_to(&self.position, Role::Pawn, crossed, &mut self.choices)
        {
            self.rules.list(&self.position, &mut self.choices);
        }
        self.history.push(self.rules.key(&self.standing()));
        self.position = self.rules.applied(&self.position, action).position;
    }

    pub fn into_replay(self) -> Replay<Ruleset> {
        Replay::resume(self.rules, self.position, self.history)
    }
}
