//! What a rule is.

use std::{fmt::Debug, sync::Arc};

use super::{
    Choices, Passage, Position, Ruleset, Sign, Token, View,
    hooks::{Hooks, Registrar},
    setup::Setup,
};

/// One rule of a game. Its fields are its options in `variants.ron`.
pub trait Rule: Debug + Send + Sync + 'static {
    /// Registers this rule's functions with the phases that it takes part in.
    fn hook(&self, _hooks: &mut Registrar<Self>)
    where
        Self: Sized,
    {
    }

    /// The rule in the rule book's words, with its options filled in.
    fn passage(&self) -> Passage;

    /// Alters how pieces move, brings cards or dice to the table, or claims memory.
    fn set_up(&mut self, _setup: &mut Setup) {}

    /// Says why a game cannot start from this position.
    fn check_start(&self, _rules: &Ruleset, _start: &Position) -> Result<(), String> {
        Ok(())
    }

    /// The questions that only one rule of a variant may answer.
    fn decides(&self) -> &'static [Question] {
        &[]
    }

    /// The names of the rules that this one makes no sense without.
    fn needs(&self) -> &'static [&'static str] {
        &[]
    }

    /// How one wins, in a sentence. The last rule with something to say is heard.
    fn goal(&self) -> Option<&'static str> {
        None
    }

    /// What the player should do now, in a sentence. The last rule with something to say is heard.
    fn prompt(&self, _rules: &Ruleset, _view: &View, _choices: &Choices) -> Option<String> {
        None
    }

    /// What to draw on the board for the player to move.
    fn signs(&self, _rules: &Ruleset, _view: &View, _choices: &Choices) -> Vec<Sign> {
        Vec::new()
    }

    fn token(&self, _view: &View) -> Option<Token> {
        None
    }
}

/// A [`Rule`] whose type is forgotten, as a variant's list holds it.
pub trait AnyRule: Rule {
    /// Returns the rule as it is set up for one variant.
    fn install(&self, setup: &mut Setup, hooks: &mut Hooks) -> Arc<dyn AnyRule>;
}

impl<R: Rule + Clone> AnyRule for R {
    fn install(&self, setup: &mut Setup, hooks: &mut Hooks) -> Arc<dyn AnyRule> {
        let mut rule = self.clone();
        rule.set_up(setup);
        rule.hook(&mut Registrar::new(&rule, hooks));
        Arc::new(rule)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Victory,
    WhichPieceMoves,
    LosingEverything,
}

impl Question {
    /// Completes "both decide …".
    pub fn wording(self) -> &'static str {
        match self {
            Self::Victory => "how the game is won",
            Self::WhichPieceMoves => "which piece may move",
            Self::LosingEverything => "what it means to lose every piece",
        }
    }
}
