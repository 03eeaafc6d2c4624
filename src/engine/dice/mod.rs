//! Dice: their notation, their odds, and the physical throw. The face that the physics leaves on top
//! is the result.

mod bounds;
mod chi_square;
mod contacts;
mod cup;
mod die;
mod expression;
mod launch;
mod notation;
mod odds;
mod physics;
mod pool;
mod set;
mod simulation;
mod solid;
mod sum;
mod tally;
mod throw;
mod toss;
mod tower;
mod tray;

pub use chi_square::ChiSquare;
pub use cup::Cup;
pub use die::{Die, Kind, Marks};
pub use expression::Expression;
pub use launch::{Launch, Thrower};
pub use notation::SetError;
pub use odds::Odds;
pub use physics::{Impact, Slab, Surface};
pub use rapier3d::math::{Pose, Rotation, Vector};
pub use set::{NoDice, Set};
pub use simulation::Simulation;
pub use solid::{Facet, Solid};
pub use sum::{Moment, Sum, Token, TokenKind, Verdict, signed};
pub use tally::{Call, Tally};
pub use throw::{Entrance, Throw};
pub use toss::Toss;
pub use tower::Tower;
pub use tray::Tray;
