//! The bridge family: cards, the auction, play and scoring, and rules that combine into variants.

mod action;
mod auction;
mod basics;
mod call;
mod card;
#[cfg(test)]
mod conformance;
mod deal;
mod direction;
mod errors;
mod hooks;
mod position;
mod refusal;
mod rule;
pub mod rules;
mod ruleset;
mod scoring;
mod start;
#[cfg(test)]
pub mod testing;
mod view;
mod wording;

pub use action::{Action, BoardResult};
pub use auction::{Auction, Contract, Doubling, read_contract};
pub use call::{Bid, Call, Strain};
pub use card::{Card, Cards, Rank, Suit};
pub use deal::{Deal, Gift, Hands, Step, TRICKS};
pub use direction::{ByDirection, Direction};
pub use errors::{BoardError, NotationError};
pub use hooks::{Change, Phase};
pub use position::{Account, GAME, MOST_PLAYERS, Position, Rubber};
pub use rule::{AnyRule, Rule, Scoring, Setup};
pub use rules::Conventions;
pub use ruleset::Ruleset;
pub use scoring::{Credit, Entry, imps};
pub use start::{Start, read_hands, write_hands};
pub use view::View;

pub type Choices = crate::engine::game::Choices<Action>;
