//! All that differs between chess and bridge, for a match.

use std::{fmt::Debug, str::FromStr};

use bevy_ecs::schedule::Schedule;
use serde::Serialize;

use super::{Awaiting, Sight};
use crate::engine::{
    dice::{Throw, Toss},
    game::{Choices, GameRng, Illegal, MatchResult, Outcome, Recorded, Seat, Standing},
    storage::{Cause, Format, Terms},
};

/// What can go into a snapshot.
pub trait Shared: Clone + Debug + PartialEq + Serialize + Send + Sync {}

impl<T: Clone + Debug + PartialEq + Serialize + Send + Sync> Shared for T {}

pub trait Family:
    Recorded<Position: Send + Sync, Action: Shared + FromStr, Seat: Sync> + Send + Sized + 'static
{
    /// An action on its way through the rules.
    type Change: Send + Sync;
    /// A position with its secrets taken out.
    type View: Shared;
    /// Something that everybody sees happen.
    type Effect: Shared;
    /// What everybody has seen so far, such as the move list.
    type Log: Shared + Default;

    /// In which other programs read its games.
    const FORMAT: Format;
    /// Whether the players trade seats for a rematch.
    const SWAPS_SEATS: bool;

    // How an action is played.

    /// Runs an [`super::InProgress`] through one system for each hook.
    fn schedule(&self) -> Schedule;

    fn begin(position: &Self::Position, action: Self::Action) -> Self::Change;

    /// The same as the schedule does, by direct calls.
    fn apply(&self, position: &Self::Position, action: Self::Action) -> Self::Change;

    fn position_after(change: &Self::Change) -> &Self::Position;

    fn check(&self, standing: &Standing<Self>, action: Self::Action) -> Result<(), Illegal>;

    fn is_chance(action: Self::Action) -> bool;

    /// Throws the dice that chance is waiting for. They land on `known`, if that is given.
    fn throw(
        &self,
        _choices: &Choices<Self::Action>,
        _toss: Option<Toss>,
        _known: Option<Self::Action>,
        _rng: &mut GameRng,
    ) -> Option<(Throw, Self::Action)> {
        None
    }

    // Who does what.

    fn turn_state(&self, standing: &Standing<Self>, terms: &Terms) -> TurnState;

    /// The seat that must agree before this action is played.
    fn needs_consent(
        &self,
        _position: &Self::Position,
        _action: Self::Action,
        _terms: &Terms,
    ) -> Option<Seat> {
        None
    }

    /// While the seats choose in secret and at once: an action to suppose of the one in turn, so
    /// that the next need not wait. The last of them has none.
    fn stand_in(&self, standing: &Standing<Self>) -> Option<Self::Action>;

    /// Whether the seat that made this secret choice has more of them to make.
    fn goes_on_planning(before: &Self::Position, change: &Self::Change) -> bool;

    /// Shows a seat what its last secret choice does to its own cards, and nothing that follows.
    fn show_own_choice(_position: &mut Self::Position, _action: Self::Action) {}

    /// The seat to which this one can offer a draw.
    fn draw_partner(&self, _seat: Seat) -> Option<Seat> {
        None
    }

    // Who sees what.

    fn view(&self, position: &Self::Position, sight: &Sight) -> Self::View;

    /// Adds to the log what everybody sees of a change. `verdict` is the end that it brings.
    fn summarise(
        &self,
        log: &mut Self::Log,
        before: &Standing<Self>,
        change: &Self::Change,
        verdict: Option<Outcome<Self::Seat>>,
        terms: &Terms,
    ) -> ActionSummary<Self>;

    /// With nothing hidden.
    fn describe(position: &Self::Position, result: Option<&MatchResult>) -> Description;

    // How it ends.

    /// Who wins when a seat resigns or runs out of time.
    fn winners_against(&self, position: &Self::Position, loser: Seat, cause: Cause) -> Vec<Seat>;

    /// Where the next game starts, if that follows from how this one ended.
    fn next_start(&self, _end: &Self::Position) -> Option<String> {
        None
    }
}

/// What a position waits for.
pub struct TurnState {
    pub actor: Seat,
    pub awaiting: Awaiting,
    /// Whether anybody holds a secret.
    pub has_secrets: bool,
    /// Whether the actor needs to see theirs now.
    pub is_private: bool,
    /// Whether the listed actions give nothing away, so that anybody may see them.
    pub are_choices_public: bool,
    /// Whether the last action of this unfinished turn may be taken back.
    pub allows_take_back: bool,
}

pub struct ActionSummary<G: Family> {
    pub effects: Vec<G::Effect>,
    /// Whether it only made a secret plan, which its player may still change.
    pub is_plan: bool,
    /// Whether it was a choice worth going back to.
    pub is_decision: bool,
    /// The seat whose turn it ended, and who gets an increment for that.
    pub ended_turn_of: Option<Seat>,
}

/// A position in the words of `trace`.
#[derive(Default)]
pub struct Description {
    pub to_act: &'static str,
    pub outcome: Option<&'static str>,
    pub board: Option<String>,
    pub scores: Option<Vec<u32>>,
    pub hands: Option<String>,
}
