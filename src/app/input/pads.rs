//! Gamepads: which of them may act, and what their buttons ask for.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy_egui::EguiContext;

use super::{Cursor, Device, Rebinding, cursor::CursorInput, has_dialog};
use crate::app::{
    scene::Orbit,
    session::{Bindings, PadButton, prelude::*},
};

const DEAD_ZONE: f32 = 0.55;
const RADIANS_A_SECOND: f32 = 1.6;

/// Marks a gamepad that plays for one person only.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(pub usize);

pub(super) fn announce_pads(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut notifications: ResMut<Notifications>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for connection in connections.read() {
        if connection.connected() {
            let button = Device::Gamepad.name_of(Control::ClaimSeat, &settings.bindings);
            notifications.post(Topic::NewGamepad, say!("gamepad-connected", button));
        } else {
            // Its seat is anybody's again, so that the game can go on.
            commands.entity(connection.gamepad).try_remove::<Claim>();
        }
    }
}

/// Each press moves a pad on to the next free seat of a person, and after the last to none.
pub(super) fn claim_seats(
    pads: Query<(Entity, &Gamepad, Option<&Claim>)>,
    current: If<Res<CurrentGame>>,
    mut notifications: ResMut<Notifications>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let claims = |pad| controls(pad, &settings.bindings).any(|it| it == Control::ClaimSeat);
    for (pad, _, claim) in pads.iter().filter(|(_, pad, _)| claims(pad)) {
        let seats = current.record.terms.seats.len();
        let is_free = |&person: &usize| {
            is_human(&current, person)
                && pads.iter().all(|(.., other)| other != Some(&Claim(person)))
        };
        let next = (claim.map_or(0, |claim| claim.0 + 1)..seats).find(is_free);
        let message = match next {
            Some(person) => {
                commands.entity(pad).insert(Claim(person));
                let player = current.record.name(current.person_in(person));
                say!("gamepad-seat-claimed", player)
            }
            None => {
                commands.entity(pad).remove::<Claim>();
                say!("gamepad-seat-released").into()
            }
        };
        notifications.post(Topic::SeatClaim, message);
    }
}

/// A pad whose seat the computer has in this game, or which the game does not have, is free again.
pub(super) fn release_claims(
    claims: Query<(Entity, &Claim)>,
    current: If<Res<CurrentGame>>,
    mut commands: Commands,
) {
    for (pad, _) in claims.iter().filter(|(_, claim)| !is_human(&current, claim.0)) {
        commands.entity(pad).remove::<Claim>();
    }
}

fn is_human(current: &CurrentGame, person: usize) -> bool {
    let seat = current.record.terms.seats.get(current.person_in(person));
    seat.is_some_and(|seat| seat.player == Player::Human)
}

/// The person whose turn it is at the table, unless a menu or a dialog is open for all.
pub(super) fn whose_turn(
    current: Option<Res<CurrentGame>>,
    screen: Res<State<Screen>>,
    mut panels: Single<&mut EguiContext>,
) -> Option<usize> {
    let is_playing = *screen == Screen::Game && !has_dialog(panels.get_mut());
    let current = current.filter(|current| is_playing && current.is_running())?;
    current.is_person(current.status.actor).then(|| current.person_in(current.status.actor))
}

/// The controls whose buttons have just been pressed.
fn controls(pad: &Gamepad, bindings: &Bindings) -> impl Iterator<Item = Control> {
    pad.get_just_pressed().filter_map(|&button| bindings.of_button(PadButton::of(button)?))
}

pub(super) fn read_pads(
    In(turn): In<Option<usize>>,
    pads: Query<(&Gamepad, Option<&Claim>)>,
    (mut cursor, mut orbit): (ResMut<Cursor>, ResMut<Orbit>),
    (time, mut notifications): (Res<Time>, ResMut<Notifications>),
    (mut settings, mut rebinding): (ResMut<Settings>, ResMut<Rebinding>),
    mut commands: Commands,
) {
    let is_claimed =
        pads.iter().any(|(_, claim)| claim.is_some() && claim.map(|claim| claim.0) == turn);
    for (pad, claim) in &pads {
        let pressed = pad.get_just_pressed().next().copied();
        if pressed.is_some() {
            notifications.withdraw(Topic::NewGamepad);
        }
        if let (Some((control, Device::Gamepad)), Some(button)) =
            (rebinding.0, pressed.and_then(PadButton::of))
        {
            settings.bindings.bind_button(control, button);
            rebinding.0 = None;
            return;
        }
        let must_wait = turn.is_some() && claim.map_or(is_claimed, |claim| Some(claim.0) != turn);
        for control in controls(pad, &settings.bindings) {
            use Control::{Back, Forward, More, Redo, Undo};
            // Any pad may use these, since it is the player who has just moved who wants to undo.
            if !must_wait || matches!(control, More | Undo | Redo | Back | Forward) {
                cursor.push_input(Device::Gamepad, CursorInput::Use(control));
            }
        }
        if must_wait {
            continue;
        }
        let stick = pad.dpad() + pad.left_stick();
        if stick.length() > DEAD_ZONE {
            let direction = if stick.x.abs() > stick.y.abs() {
                Vec2::X * stick.x.signum()
            } else {
                Vec2::NEG_Y * stick.y.signum()
            };
            cursor.push_input(Device::Gamepad, CursorInput::Direction(direction));
        }
        if pad.right_stick().length() > DEAD_ZONE / 2.0 {
            orbit.turn(pad.right_stick() * RADIANS_A_SECOND * time.delta_secs());
            commands.write_message(RequestRedraw);
        }
        if pad.just_pressed(GamepadButton::South) {
            cursor.push_input(Device::Gamepad, CursorInput::Click);
        }
    }
}
