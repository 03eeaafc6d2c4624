//! The chess family: positions, actions, notation, and rules that combine into variants.

mod action;
mod basics;
mod board;
mod cards;
mod change;
mod fen;
mod guidance;
mod heraldry;
mod hooks;
mod memory;
mod movement;
mod position;
mod refusal;
mod roll;
mod rule;
pub mod rules;
mod ruleset;
mod san;
mod setup;
#[cfg(test)]
pub mod testing;
mod view;
mod words;

pub use action::{Action, Move};
pub use board::{Board, Piece, PieceId};
pub use cards::{Cards, Place};
pub use change::{Change, Effect};
pub use cozy_chess::{BitBoard, Color as Side, File, Piece as Role, Rank, Square};
pub use fen::FenError;
pub use guidance::{Diagram, Passage, Sign, Token};
pub use heraldry::{Face, Identity};
pub use hooks::Hook;
pub use position::Position;
pub use roll::{DiceSet, Roll};
pub use rule::Rule;
pub use ruleset::Ruleset;
pub use san::san;
pub use view::View;
pub use words::{Named, capitalised, listed};

pub type Actor = crate::game::Actor<Side>;
pub type Choices = crate::game::Choices<Action>;
pub type Outcome = crate::game::Outcome<Side>;
pub type Standing<'a> = crate::game::Standing<'a, Ruleset>;
