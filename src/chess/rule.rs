//! What a rule is.

use std::fmt::Debug;

use super::{
    Cards, Choices, Face, Position, Ruleset, View,
    hooks::{Hooks, Registrar},
    movement::Movement,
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

    /// Alters how pieces move, or brings cards or dice to the table.
    fn set_up(&self, _equipment: &mut Equipment) {}

    /// Says why a game cannot start from this position.
    fn check_start(&self, _rules: &Ruleset, _start: &Position) -> Result<(), String> {
        Ok(())
    }

    /// A question that only one rule of a variant may answer.
    fn decides(&self) -> Option<Question> {
        None
    }

    /// The names of the rules that this one makes no sense without.
    fn needs(&self) -> &'static [&'static str] {
        &[]
    }

    /// How one wins, in a sentence.
    fn goal(&self) -> Option<&'static str> {
        None
    }

    /// What the player should do now, in a sentence. The last rule with something to say is heard.
    fn prompt(&self, _rules: &Ruleset, _view: &View, _choices: &Choices) -> Option<String> {
        None
    }
}

/// A [`Rule`] whose type is forgotten, as a variant's list holds it.
pub trait AnyRule: Rule {
    fn register(&self, hooks: &mut Hooks);
}

impl<R: Rule + Clone> AnyRule for R {
    fn register(&self, hooks: &mut Hooks) {
        self.hook(&mut Registrar::new(self, hooks));
    }
}

/// What a variant is played with.
#[derive(Default)]
pub struct Equipment {
    pub movement: Movement,
    pub cards: Cards,
    /// Whether each player holds something that the other must not see.
    pub has_secrets: bool,
    /// The faces of each die.
    pub dice: Vec<Vec<Face>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Victory,
    WhichPieceMoves,
}

impl Question {
    /// Completes "both decide …".
    pub fn wording(self) -> &'static str {
        match self {
            Self::Victory => "how the game is won",
            Self::WhichPieceMoves => "which piece may move",
        }
    }
}

/// A section of the rule book.
pub struct Passage {
    pub heading: &'static str,
    pub text: String,
    /// Points that the inventor left open, and that we settled.
    pub rulings: Vec<String>,
}

impl Passage {
    pub fn new(heading: &'static str, text: impl Into<String>) -> Self {
        Self { heading, text: text.into(), rulings: Vec::new() }
    }

    pub fn ruling(mut self, text: impl Into<String>) -> Self {
        self.rulings.push(text.into());
        self
    }
}
