//! Solids, and the physical throw. The face that the physics leaves on top is the result.

mod chi_square;
mod contacts;
mod die;
mod notation;
mod odds;
mod physics;
mod set;
mod simulation;
mod solid;
mod throw;
mod toss;
mod tray;

pub use chi_square::ChiSquare;
pub use die::{Die, Kind, Marks};
pub use notation::SetError;
pub use odds::Odds;
pub use physics::{Impact, Surface};
pub use rapier3d::math::{Pose, Rotation, Vector};
pub use set::{Set, Sum, Summand};
pub use simulation::Simulation;
pub use solid::{Facet, Solid};
pub use throw::Throw;
pub use toss::Toss;
pub use tray::Tray;
