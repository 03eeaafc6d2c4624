//! Mouse, keyboard and gamepads, turned into controls, gestures and a pointer. Each feature says
//! for itself what its things do when they are pointed at.

mod cursor;
mod dice;
mod focus_targets;
mod keys;
mod orbit;
mod pads;
mod pointing;

#[cfg(test)]
pub use cursor::neighbour;
pub use cursor::{Cursor, Device};
#[cfg(test)]
pub use focus_targets::FocusTarget;
pub use focus_targets::{FocusId, MAIN_BUTTON, Site, Sites, has_dialog};
#[cfg(test)]
pub use pads::Claim;
pub use pointing::{Pointing, Target};

use crate::app::session::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InputStep {
    Devices,
    /// The features list their [`Sites`].
    Sites,
    Cursor,
    /// The features act on [`Pointing`].
    Picking,
}

/// The control whose new key or button is the next that is pressed.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<(Control, Device)>);

pub fn plugin(app: &mut App) {
    let has_cursor = |cursor: Res<Cursor>| cursor.device != Device::Mouse;
    let steps = (
        InputStep::Devices,
        InputStep::Sites.run_if(has_cursor),
        InputStep::Cursor,
        InputStep::Picking,
    );
    let devices = (
        (pointing::disable_egui_pointer_capture, cursor::yield_to_mouse, keys::drop_repeats),
        (pointing::follow_pointer, keys::read_keys, keys::open_dropped_files, pads::announce_pads),
        (pads::release_claims, pads::claim_seats).chain().run_if(in_state(Screen::Game)),
        pads::whose_turn.pipe(pads::read_pads),
    );
    let systems = (
        devices.chain().in_set(InputStep::Devices),
        cursor::move_cursor.in_set(InputStep::Cursor),
        (dice::handle_dice, orbit::steer_camera).in_set(InputStep::Picking),
    );
    app.init_resource::<Pointing>()
        .init_resource::<Cursor>()
        .init_resource::<Sites>()
        .init_resource::<Rebinding>()
        .configure_sets(Update, steps.chain().in_set(Flow::Input))
        .add_systems(Update, systems);
}
