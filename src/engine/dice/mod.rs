//! Solids, and the physical throw. The face that the physics leaves on top is the result.

mod contacts;
mod odds;
mod physics;
mod set;
mod solid;
mod throw;
mod toss;
mod tray;

pub use odds::{ChiSquare, odds_of_totals};
pub use physics::{Impact, Surface};
pub use rapier3d::math::{Pose, Rotation, Vector};
pub use set::{Set, SetError};
pub use solid::{Facet, Solid};
pub use throw::Throw;
pub use toss::Toss;
pub use tray::Tray;
