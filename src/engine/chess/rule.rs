//! The three traits that every rule implements: [`Rule`], [`Combine`] and [`Explain`].

use std::{any::type_name, fmt::Debug, sync::Arc};

use serde::Serialize;

use super::{
    Action, Announcement, Badge, Change, Choices, Effect, EvalHints, Goal, ListedMove, Outcome,
    Piece, Position, Ruleset, Setup, Side, Sign, StartError, Status, Token, View,
    hooks::{Hooks, Registrar},
};
use crate::{
    engine::game::{GameRng, OptionSpec, Passage},
    language::{Message, Text},
};

/// How a rule changes play. The fields of its type are its options in `variants.ron`.
pub trait Rule: Debug + Send + Sync + 'static {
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

    /// Reads a variant's extra FEN field. Returns whether it belongs to this rule.
    fn read_fen_field(&self, _note: &str, _start: &mut Position) -> bool {
        false
    }

    fn write_fen_field(&self, _position: &Position) -> Option<String> {
        None
    }

    /// Adjusts the outcome, however the game ended.
    fn settle(&self, _position: &Position, outcome: Outcome) -> Outcome {
        outcome
    }

    /// Whether a side cannot win by any series of moves, judging by material.
    fn has_insufficient_material(
        &self,
        _rules: &Ruleset,
        _position: &Position,
        _side: Side,
    ) -> bool {
        false
    }

    /// Adjusts the hints for the computer's evaluation and search.
    fn adjust_eval(&self, _hints: &mut EvalHints) {}

    /// Whether the player to act now knows or decides something that the other must not see.
    fn keeps_secrets(&self, _rules: &Ruleset, _position: &Position) -> bool {
        false
    }

    /// Whether the player to act makes secret plans, and the other's will follow.
    fn plans_first(&self, _rules: &Ruleset, _position: &Position) -> bool {
        false
    }
}

/// How a rule combines with others in one variant. The defaults suit a rule that conflicts with none.
pub trait Combine {
    /// The questions that only one rule of a variant may answer.
    fn decides(&self) -> &'static [Question] {
        &[]
    }

    /// The assumptions that this rule invalidates. Other rules rely on the rest for optimisations.
    fn breaks(&self) -> &'static [Assumption] {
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

    /// Merges different values of one option into options that cover them all, if it can.
    fn join(&self, _option: &str, _values: &[&str]) -> Option<Vec<(&'static str, String)>> {
        None
    }

    /// The rules that this one makes no sense without: one from each list.
    fn needs(&self) -> &'static [&'static [&'static str]] {
        &[]
    }
}

/// How a rule explains itself to the players. Where only one answer can be shown, the rule that
/// comes last in `KINDS` gives it.
pub trait Explain {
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
    fn prompt(&self, _rules: &Ruleset, _view: &View, _choices: &Choices) -> Option<Text> {
        None
    }

    /// The prompt while the player holds a piece that has these actions.
    fn prompt_while_holding(&self, _actions: &[Action], _is_mid_jump: bool) -> Option<Message> {
        None
    }

    /// The heading and the legend for what this rule reveals.
    fn review(&self) -> Option<[Message; 2]> {
        None
    }

    /// A sentence about `subject`, such as "Your knight", for an effect of this rule that a player may not expect.
    fn preview_effect(
        &self,
        _setup: &Setup,
        _change: &Change,
        _effect: Effect,
        _subject: &Text,
    ) -> Option<Text> {
        None
    }

    /// Names an effect of this rule as it happens. `all` are the effects that came with it.
    fn announce(&self, _setup: &Setup, _effect: Effect, _all: &[Effect]) -> Option<Announcement> {
        None
    }

    /// A tooltip for a piece that this rule has changed, on the board or captured there.
    fn describe(&self, _piece: Piece, _has_fallen: bool) -> Option<Text> {
        None
    }

    /// What the button or the hint for one of this rule's actions says.
    fn caption(&self, _rules: &Ruleset, _view: &View, _action: Action) -> Option<Text> {
        None
    }

    /// What the move list says that a side did in this change, in place of plain notation.
    fn notate(&self, _before: &Position, _change: &Change, _side: Side) -> Option<Vec<ListedMove>> {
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

    /// A warning for a side that has legally left its king in danger.
    fn peril(&self, _rules: &Ruleset, _position: &Position, _side: Side) -> Option<Message> {
        None
    }

    /// Sensible actions for a long step, such as setting out a whole army.
    fn suggest(&self, _rules: &Ruleset, _view: &View, _rng: &mut GameRng) -> Vec<Action> {
        Vec::new()
    }
}

/// A rule as a trait object.
pub trait AnyRule: Rule + Combine + Explain {
    /// Returns the rule as it is set up for one variant.
    fn install(&self, setup: &mut Setup, hooks: &mut Hooks) -> Arc<dyn AnyRule>;

    /// See [`Ruleset::traits`].
    fn traits(&self) -> Vec<String>;
}

impl<R: Rule + Combine + Explain + Clone + Serialize> AnyRule for R {
    fn install(&self, setup: &mut Setup, hooks: &mut Hooks) -> Arc<dyn AnyRule> {
        let mut rule = self.clone();
        rule.set_up(setup);
        rule.hook(&mut Registrar::new(&rule, hooks));
        Arc::new(rule)
    }

    fn traits(&self) -> Vec<String> {
        let name = type_name::<R>().rsplit("::").next().unwrap_or_default();
        let options = serde_json::to_value(self).unwrap_or_default();
        // What a piece is called changes nothing about the play.
        let options = options.as_object().into_iter().flatten();
        let options = options.filter(|(option, _)| !option.ends_with("_name"));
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
    PawnPushesStayLegal,
    /// The dice or the top card do nothing but say which pieces may make the turn's one move.
    ChanceOnlyPicksThePiece,
    /// A capture takes nothing off the board but on the two squares of the move.
    CapturesAreLocal,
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
    CapturedPieces,
}

impl Question {
    /// Completes "both decide …".
    pub fn wording(self) -> Message {
        match self {
            Self::Victory => say!("chess-conflict-victory"),
            Self::LosingEverything => say!("chess-conflict-losing-everything"),
            Self::WhichPieceMoves => say!("chess-conflict-which-piece"),
            Self::HowManyMoves => say!("chess-conflict-moves-per-turn"),
            Self::WhenTurnsAreRuled => say!("chess-conflict-ruled-turns"),
            Self::SettingOut => say!("chess-conflict-setting-out"),
            Self::FirstRank => say!("chess-conflict-first-rank"),
            Self::Racks => say!("chess-conflict-racks"),
            Self::CapturedPieces => say!("chess-conflict-captured-pieces"),
        }
    }
}
