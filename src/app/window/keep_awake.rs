//! Keeps the screen and the machine awake while people play or watch without touching them.

use crate::{
    app::{
        input::{Cursor, Device},
        session::prelude::*,
        tray::Film,
    },
    remote::KeepAwake,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, is_wanted.pipe(keep_awake));
}

/// The system counts only its keys and its mouse as activity.
pub(super) fn is_wanted(
    screen: Res<State<Screen>>,
    current: Option<Res<CurrentGame>>,
    film: Option<Res<Film>>,
    (phones, cursor): (Res<Phones>, Res<Cursor>),
    pads: Query<(), With<Gamepad>>,
) -> bool {
    match screen.get() {
        _ if phones.evening().is_some_and(|evening| !evening.is_over()) => true,
        Screen::Menu => false,
        Screen::Game => current.is_some_and(|current| {
            let is_by_pad = cursor.device == Device::Gamepad && !pads.is_empty();
            current.is_running() && (current.record.terms.has_phones() || is_by_pad)
        }),
        Screen::Tray => film.is_some() || phones.is_throwing_dice(),
    }
}

fn keep_awake(In(is_wanted): In<bool>, mut request: Local<Option<KeepAwake>>) {
    if is_wanted != request.is_some() {
        *request = is_wanted.then(KeepAwake::screen_and_machine);
    }
}
