//! The chess family: positions, actions, notation, and rules that combine into variants.

mod action;
mod appraisal;
mod basics;
mod board;
mod cards;
mod change;
mod diagram;
mod effect;
mod explaining;
mod fen;
mod fingerprint;
mod flag_fall;
mod guidance;
mod heraldry;
mod hooks;
mod memory;
mod movement;
mod notation;
mod peril;
mod piece;
mod plans;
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

pub use action::{Action, Move, Recruit, Route, Word};
pub use appraisal::{Appraisal, lead};
pub use board::Board;
pub use cards::{Cards, Holding, Place};
pub use change::{Blow, Change};
pub use cozy_chess::{BitBoard, Color as Side, File, Piece as Role, Rank, Square};
pub use effect::Effect;
pub use fen::FenError;
pub use guidance::{Badge, Sign, Status, Token};
pub use heraldry::{Face, Identity};
pub use hooks::Routine;
pub use movement::Movement;
pub use peril::odds_of_losing_king;
pub use piece::{Piece, PieceId};
pub use plans::{Plan, Plans};
pub use position::Position;
pub use roll::{DiceSet, Roll};
pub use rule::Rule;
pub use ruleset::Ruleset;
pub use setup::Setup;
pub use view::View;

pub use crate::game::{Knob, Named, Passage, capitalised, listed};

pub type Choices = crate::game::Choices<Action>;
pub type Outcome = crate::game::Outcome<Side>;
pub type Standing<'a> = crate::game::Standing<'a, Ruleset>;
