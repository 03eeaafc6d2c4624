//! What every game is: seats, actions, chance and an outcome.

mod choices;
mod luck;
mod outcome;
mod perft;
mod playout;

use std::fmt::Display;

pub use choices::Choices;
pub use luck::{Dealer, Luck, Purpose};
pub use outcome::{Draw, Outcome};
pub use perft::{divide, perft};
pub use playout::{Playout, random_action};

/// A set of rules as plain functions on a small position, which is all that search needs.
pub trait Game: Sync {
    type Seat: Copy + Eq + Send;
    type Position: Copy;
    type Action: Copy + Eq + Display;

    fn start(&self) -> Self::Position;

    /// Replaces `choices` with what may happen next, were the game to go on.
    fn list(&self, position: &Self::Position, choices: &mut Choices<Self::Action>);

    /// The position after one of the listed actions.
    fn after(&self, position: &Self::Position, action: Self::Action) -> Self::Position;

    /// The end that this position is in itself, however the game came to it.
    fn judge(&self, standing: &Standing<Self>) -> Option<Outcome<Self::Seat>>;

    /// What an end counts as, in a game that gives its draws to one seat or counts points.
    fn settle(
        &self,
        position: &Self::Position,
        outcome: Outcome<Self::Seat>,
    ) -> Outcome<Self::Seat>;

    /// A draw by repetition, count or material. `history` holds the keys of the positions so far.
    fn adjudicate(&self, standing: &Standing<Self>, history: &[u64]) -> Option<Draw>;

    /// Equal for positions that count as the same in a repetition.
    fn key(&self, standing: &Standing<Self>) -> u64;
}

/// A position together with its listed actions, as a judge needs it.
pub struct Standing<'a, G: Game + ?Sized> {
    pub position: &'a G::Position,
    pub choices: &'a Choices<G::Action>,
}

/// Who makes the next action. Chance is a player like the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor<Seat> {
    Seat(Seat),
    Chance,
}
