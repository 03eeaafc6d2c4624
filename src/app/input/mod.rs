//! Mouse, keyboard and gamepads, turned into intents.

mod board;
mod cards;
mod cursor;
mod dice;
mod focus_targets;
mod keys;
mod orbit;
mod pads;
mod pointing;
mod tabletop;

use bevy::prelude::*;
#[cfg(test)]
pub use {cursor::neighbour, pads::Claim};

pub use cursor::{Cursor, Device};
pub use focus_targets::{FocusTarget, MAIN_BUTTON, Thing, has_dialog};
pub use pointing::{Pointing, Target};

use crate::app::session::{Flow, Screen};

pub fn plugin(app: &mut App) {
    let devices = (
        keys::read_keys,
        keys::open_dropped_files,
        pads::greet_pads,
        (pads::release_claims, pads::claim_seats).chain().run_if(not(in_state(Screen::Menu))),
        pads::whose_turn.pipe(pads::read_pads),
    );
    app.add_systems(
        Update,
        (
            (pointing::keep_panels_from_picking, cursor::yield_to_mouse),
            (pointing::follow_pointer, devices),
            cursor::move_cursor,
            (board::hover, board::handle_board, dice::handle_dice, orbit::steer_camera),
            cards::handle_cards.run_if(in_state(Screen::Bridge)),
        )
            .chain()
            .in_set(Flow::Input),
    );
}
