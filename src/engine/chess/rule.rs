//! What a rule is.

use std::{any::type_name, fmt::Debug, sync::Arc};

use serde::Serialize;

use super::{
    Action, Announcement, Appraisal, Badge, Change, Choices, Effect, Goal, Outcome, Piece,
    Position, Ruleset, Setup, Side, Sign, StartError, Status, Token, View,
    hooks::{Hooks, Registrar},
};
use crate::engine::game::{GameRng, OptionSpec, Passage};

/// One rule of a game. Its fields are its options in `variants.ron`.
///
/// Where several rules answer one question, the last in `KINDS` is heard.
pub trait Rule: Debug + Send + Sync + 'static {
    // How it is played.

    /// Alters how pieces move, brings cards or dice to the table, or claims memory.
    fn set_up(&mut self, _setup: &mut Setup) {}

    /// Registers this rule's functions with the phases that it takes part in.
    fn hook(&self, _hooks: &mut Registrar<Self>)
    where
        Self: Sized,
    {
    }

    /// Says why a game cannot start from this position.
    fn check_start(&self, _rules: &Ruleset, _start: &Position) -> Result<(), StartError> {
        Ok(())
    }

    /// Alters the start position, once it has been checked.
    fn arrange(&self, _start: &mut Position) {}

    /// Takes in a field that FEN has only in some variants. Returns whether it is this rule's.
    fn read_note(&self, _note: &str, _start: &mut Position) -> bool {
        false
    }

    fn write_note(&self, _position: &Position) -> Option<String> {
        None
    }

    /// What an end counts as, however it came about.
    fn settle(&self, _position: &Position, outcome: Outcome) -> Outcome {
        outcome
    }

    /// Whether the pieces on the board show that a side can never win, whatever is played.
    fn rules_out_win(&self, _rules: &Ruleset, _position: &Position, _side: Side) -> bool {
        false
    }

    /// Tells a computer player what the rule changes about good play.
    fn appraise(&self, _appraisal: &mut Appraisal) {}

    // How it mixes.

    /// The questions that only one rule of a variant may answer.
    fn decides(&self) -> &'static [Question] {
        &[]
    }

    /// What is true of chess, and no longer with this rule. Other rules take shortcuts by the rest.
    fn upsets(&self) -> &'static [Assumption] {
        &[]
    }

    /// The pairs of rules that would clash, and that this one makes work together.
    fn reconciles(&self) -> &'static [[&'static str; 2]] {
        &[]
    }

    /// As [`Self::reconciles`], but only for a mix that asks for both, and never for a default.
    fn compromises(&self) -> &'static [Compromise] {
        &[]
    }

    /// The options that stand for these different values of one, if a mix can have them all.
    fn join(&self, _option: &str, _values: &[&str]) -> Option<Vec<(&'static str, String)>> {
        None
    }

    /// The rules that this one makes no sense without: one from each list.
    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[]
    }

    // How it explains itself.

    /// The rule in the rule book's words, with its options filled in.
    fn passage(&self, setup: &Setup) -> Passage;

    /// How to play well under it, for the end of the rule book.
    fn advice(&self, _setup: &Setup) -> Option<Passage> {
        None
    }

    /// The options that the new-game screen offers.
    fn option_specs(&self, _setup: &Setup) -> Vec<OptionSpec> {
        Vec::new()
    }

    /// The way to win that this rule adds, if the other rules of the game leave it open.
    fn goal(&self, _setup: &Setup) -> Option<Goal> {
        None
    }

    /// What the player should do now, in a sentence.
    fn prompt(&self, _rules: &Ruleset, _view: &View, _choices: &Choices) -> Option<String> {
        None
    }

    /// The same, while they hold a piece that has these actions, and may be part of the way along.
    fn prompt_while_holding(
        &self,
        _actions: &[Action],
        _is_under_way: bool,
    ) -> Option<&'static str> {
        None
    }

    /// The heading and the key for what this rule reveals.
    fn review(&self) -> Option<[&'static str; 2]> {
        None
    }

    /// Completes "Your knight …", for an effect of this rule that a player may not expect.
    fn foretell(&self, _change: &Change, _effect: Effect) -> Option<String> {
        None
    }

    /// Names an effect of this rule as it happens. `all` are the effects that came with it.
    fn announce(&self, _effect: Effect, _all: &[Effect]) -> Option<Announcement> {
        None
    }

    /// What this rule has made of a piece that stands on the board, or has fallen there.
    fn describe(&self, _piece: Piece, _has_fallen: bool) -> Option<String> {
        None
    }

    /// What the button or the hint for one of this rule's actions says.
    fn caption(&self, _rules: &Ruleset, _view: &View, _action: Action) -> Option<String> {
        None
    }

    /// What the move list says that a side did in this change, in place of plain notation.
    fn notate(&self, _before: &Position, _change: &Change, _side: Side) -> Option<Vec<String>> {
        None
    }

    /// What to draw on the board.
    fn signs(&self, _rules: &Ruleset, _view: &View, _choices: &Choices) -> Vec<Sign> {
        Vec::new()
    }

    fn token(&self, _rules: &Ruleset, _view: &View, _side: Side) -> Option<Token> {
        None
    }

    fn badge(&self, _rules: &Ruleset, _view: &View, _piece: Piece) -> Option<Badge> {
        None
    }

    fn status(&self, _view: &View, _outcome: Option<Outcome>) -> Vec<Status> {
        Vec::new()
    }

    /// The danger in which a side has lawfully left its king, as a sentence.
    fn peril(&self, _rules: &Ruleset, _position: &Position, _side: Side) -> Option<&'static str> {
        None
    }

    /// Whether the player to act now knows or decides something that the other must not see.
    fn keeps_secrets(&self, _rules: &Ruleset, _position: &Position) -> bool {
        false
    }

    /// Whether the player to act makes secret plans, and the other's will follow.
    fn plans_first(&self, _rules: &Ruleset, _position: &Position) -> bool {
        false
    }

    /// Sensible actions for a long step, such as setting out a whole army.
    fn suggest(&self, _rules: &Ruleset, _view: &View, _rng: &mut GameRng) -> Vec<Action> {
        Vec::new()
    }
}

/// A [`Rule`] whose type is forgotten, as a variant's list holds it.
pub trait AnyRule: Rule {
    /// Returns the rule as it is set up for one variant.
    fn install(&self, setup: &mut Setup, hooks: &mut Hooks) -> Arc<dyn AnyRule>;

    /// See [`Ruleset::traits`].
    fn traits(&self) -> Vec<String>;
}

impl<R: Rule + Clone + Serialize> AnyRule for R {
    fn install(&self, setup: &mut Setup, hooks: &mut Hooks) -> Arc<dyn AnyRule> {
        let mut rule = self.clone();
        rule.set_up(setup);
        rule.hook(&mut Registrar::new(&rule, hooks));
        Arc::new(rule)
    }

    fn traits(&self) -> Vec<String> {
        let name = type_name::<R>().rsplit("::").next().unwrap_or_default();
        let options = serde_json::to_value(self).unwrap_or_default();
        let options = options.as_object().into_iter().flatten();
        let spelled =
            options.map(|(option, value)| format!("{name}.{option}={value}").replace('"', ""));
        [name.into()].into_iter().chain(spelled).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// Only promotion changes the kind of a piece.
    PiecesKeepTheirKind,
    /// One move takes away the forward steps of two of its side's pawns at most.
    PawnStepsStayOpen,
    /// The dice or the top card do nothing but say which pieces may make the turn's one move.
    ChanceOnlyPicksThePiece,
    /// A capture takes nothing off the board but on the two squares of the move.
    CapturesStayPut,
}

/// Two rules that would clash, in the order of `KINDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compromise {
    Both([&'static str; 2]),
    /// The second is dropped.
    First([&'static str; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Victory,
    LosingEverything,
    WhichPieceMoves,
    HowManyMoves,
    WhenTurnsAreRuled,
    SettingOut,
    FirstRank,
    Racks,
    TheFallen,
}

impl Question {
    /// Completes "both decide …".
    pub fn wording(self) -> &'static str {
        match self {
            Self::Victory => say!("rule-how-game-won"),
            Self::LosingEverything => say!("rule-what-means-lose"),
            Self::WhichPieceMoves => say!("rule-which-piece-may-move"),
            Self::HowManyMoves => say!("rule-how-many-moves"),
            Self::WhenTurnsAreRuled => say!("rule-which-turns-ruled"),
            Self::SettingOut => say!("rule-how-pieces-set"),
            Self::FirstRank => say!("rule-where-the-officers-start"),
            Self::Racks => say!("rule-what-racks"),
            Self::TheFallen => say!("rule-what-becomes-captured"),
        }
    }
}
