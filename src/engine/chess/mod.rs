//! The chess family: positions, actions, notation, and rules that combine into variants.

mod action;
mod basics;
mod betza;
mod board;
mod cards;
mod change;
#[cfg(test)]
mod conformance;
mod diagram;
mod effect;
mod eval_hints;
mod events;
mod explaining;
mod fen;
mod flag_fall;
#[cfg(test)]
mod goal_tests;
mod guidance;
mod hashing;
mod heraldry;
mod hooks;
mod log;
mod memory;
pub mod move_list;
mod movement;
mod notation;
mod peril;
mod piece;
mod plans;
mod position;
mod reach;
mod refusal;
mod roll;
mod rule;
pub mod rules;
mod ruleset;
mod san;
mod serialising;
mod setup;
mod tells;
#[cfg(test)]
pub mod testing;
mod throwing;
mod view;
mod words;

pub use action::{Action, Move, RackPiece, Route, Word};
pub use betza::{Betza, Purpose as MovePurpose};
pub use board::Board;
pub use cards::{Cards, HeldCard, Zone};
pub use change::{Change, PendingCapture};
pub use cozy_chess::{BitBoard, Color as Side, File, Piece as Role, Rank, Square};
pub use effect::Effect;
pub use eval_hints::{EvalHints, Feature, FeatureCounts, Forcing, MOST_FEATURES};
pub use fen::{Fen, FenError};
pub use guidance::{Announcement, Badge, Goal, Mood, Sign, Status, Token};
pub use heraldry::{Face, Identity};
pub use hooks::Mechanic;
pub use log::{Fallen, Log};
pub use move_list::{ListedMove, Turn, mark_mate, note_turn};
pub use movement::{Movement, distance};
pub use peril::odds_of_losing_king;
pub use piece::{Piece, PieceId, usual_value};
pub use plans::{Plan, Plans};
pub use position::Position;
pub use reach::{MovePattern, MoveTable};
pub use roll::{DiceSet, Roll};
pub use rule::{AnyRule, Assumption, Combine, Compromise, Explain, Question, Rule};
pub use ruleset::{Ruleset, StartError};
pub use setup::Setup;
pub use tells::Tells;
pub use view::View;

pub type Choices = crate::engine::game::Choices<Action>;
pub type Outcome = crate::engine::game::Outcome<Side>;
pub type Standing<'a> = crate::engine::game::Standing<'a, Ruleset>;
pub use words::Spelled;
