//! Mouse, keyboard and gamepads, turned into intents.

mod board;
mod cards;
mod cursor;
mod dice;
mod keys;
mod orbit;
mod pads;
mod perches;
mod pointing;
mod tabletop;

use bevy::prelude::*;
pub use cursor::{Cursor, Device};
pub use perches::{MAIN_BUTTON, has_dialog};
pub use pointing::{Pointing, Target};
#[cfg(all(test, target_os = "linux"))]
pub use {
    cursor::neighbour,
    pads::Claim,
    perches::{Perch, Thing},
};

use crate::session::{Flow, Screen};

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
