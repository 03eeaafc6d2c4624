//! The chess family: positions, actions, notation, and rules that combine into variants.

mod action;
pub mod ai;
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
pub mod move_list;
mod movement;
mod notation;
mod peril;
pub mod pgn;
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

pub use cozy_chess::{BitBoard, Color as Side, File, Piece as Role, Rank, Square};

pub use action::{Action, Move, RackPiece, Route, Word};
pub use appraisal::{Appraisal, lead};
pub use board::Board;
pub use cards::{Cards, HeldCard, Zone};
pub use change::{Change, PendingCapture};
pub use effect::Effect;
pub use fen::FenError;
pub use guidance::{Badge, Sign, Status, Token};
pub use heraldry::{Face, Identity};
pub use hooks::Routine;
pub use move_list::{Turn, mark_mate, note_turn, record};
pub use movement::Movement;
pub use peril::odds_of_losing_king;
pub use piece::{Piece, PieceId};
pub use plans::{Plan, Plans};
pub use position::Position;
pub use roll::{DiceSet, Roll};
pub use rule::{AnyRule, Question, Rule};
pub use ruleset::{Ruleset, StartError};
pub use setup::Setup;
pub use view::View;

pub type Choices = crate::engine::game::Choices<Action>;
pub type Outcome = crate::engine::game::Outcome<Side>;
pub type Standing<'a> = crate::engine::game::Standing<'a, Ruleset>;
