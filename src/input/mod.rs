//! Mouse and keyboard, turned into intents.

mod board;
mod dice;
mod keys;
mod orbit;
mod pointing;

use bevy::prelude::*;
pub use pointing::{Pointing, Target};

use crate::session::Flow;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            pointing::keep_panels_from_picking,
            pointing::follow_pointer,
            (
                board::hover,
                board::handle_board,
                dice::handle_dice,
                orbit::steer_camera,
                keys::read_keys,
            ),
        )
            .chain()
            .in_set(Flow::Input),
    );
}
