//! Gamepads: which of them may act, and what their buttons ask for.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::RequestRedraw};
use bevy_egui::EguiContext;

use super::{Cursor, Device, cursor::Nudge, has_dialog};
use crate::{
    app::{
        scene::Orbit,
        session::{CurrentGame, HistoryCommand, Intent, Notifications, Screen, Standstill},
    },
    engine::computer::Player,
};

const DEAD_ZONE: f32 = 0.55;
const RADIANS_A_SECOND: f32 = 1.6;
const GREETING: &str =
    "A gamepad is ready. Hand it round, or press Select to claim a seat with it.";

/// On a gamepad that answers for one person alone.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(pub usize);

pub(super) fn greet_pads(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut notifications: ResMut<Notifications>,
    mut commands: Commands,
) {
    for connection in connections.read() {
        if connection.connected() {
            notifications.post(GREETING.into());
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
    mut told: Local<String>,
    mut commands: Commands,
) {
    for (pad, _, claim) in pads.iter().filter(|(_, pad, _)| pad.just_pressed(GamepadButton::Select))
    {
        let seats = &current.record.terms.seats;
        let is_free = |&person: &usize| {
            seats[current.person_in(person)].player == Player::Human
                && pads.iter().all(|(.., other)| other != Some(&Claim(person)))
        };
        let next = (claim.map_or(0, |claim| claim.0 + 1)..seats.len()).find(is_free);
        notifications.withdraw(&told);
        *told = match next {
            Some(person) => {
                commands.entity(pad).insert(Claim(person));
                format!(
                    "This gamepad now plays for {} alone.",
                    current.record.name(current.person_in(person))
                )
            }
            None => {
                commands.entity(pad).remove::<Claim>();
                "This gamepad now plays for any seat that no other has claimed.".into()
            }
        };
        notifications.post(told.clone());
    }
}

/// A pad whose seat the computer has in this game, or which the game does not have, is free again.
pub(super) fn release_claims(
    claims: Query<(Entity, &Claim)>,
    current: If<Res<CurrentGame>>,
    mut commands: Commands,
) {
    for (pad, &Claim(person)) in &claims {
        if current
            .record
            .terms
            .seats
            .get(current.person_in(person))
            .is_none_or(|seat| seat.player != Player::Human)
        {
            commands.entity(pad).remove::<Claim>();
        }
    }
}

/// The person whose turn it is at the table, unless a menu or a dialog is open for all.
pub(super) fn whose_turn(
    current: Option<Res<CurrentGame>>,
    standstill: Standstill,
    screen: Res<State<Screen>>,
    mut panels: Single<&mut EguiContext>,
) -> Option<usize> {
    let is_playing = matches!(screen.get(), Screen::Game | Screen::Bridge)
        && !standstill.is_held()
        && standstill.winners().is_none();
    let has_dialog = has_dialog(panels.get_mut());
    let (current, seat) = current.zip(standstill.actor()).filter(|_| is_playing && !has_dialog)?;
    (current.record.terms.seats[seat].player == Player::Human).then(|| current.person_in(seat))
}

pub(super) fn read_pads(
    In(turn): In<Option<usize>>,
    pads: Query<(&Gamepad, Option<&Claim>)>,
    (mut cursor, mut orbit): (ResMut<Cursor>, ResMut<Orbit>),
    (time, mut notifications): (Res<Time>, ResMut<Notifications>),
    mut commands: Commands,
) {
    use GamepadButton::*;
    let is_claimed =
        pads.iter().any(|(_, claim)| claim.is_some() && claim.map(|claim| claim.0) == turn);
    for (pad, claim) in &pads {
        if pad.get_just_pressed().next().is_some()
            && notifications.0.iter().any(|text| text == GREETING)
        {
            notifications.withdraw(GREETING);
        }
        // These are for anyone: it is the one who has just moved who wants it back.
        for button in pad.get_just_pressed() {
            let intent = match button {
                Start => Intent::More,
                LeftTrigger => Intent::HistoryCommand(HistoryCommand::Undo),
                RightTrigger => Intent::HistoryCommand(HistoryCommand::Redo),
                LeftTrigger2 => Intent::HistoryCommand(HistoryCommand::Back),
                RightTrigger2 => Intent::HistoryCommand(HistoryCommand::Forward),
                _ => continue,
            };
            cursor.ask(Device::Gamepad, Nudge::Intend(intent));
        }
        if turn.is_some() && claim.map_or(is_claimed, |claim| Some(claim.0) != turn) {
            continue;
        }
        let lean = pad.dpad() + pad.left_stick();
        if lean.length() > DEAD_ZONE {
            let direction = if lean.x.abs() > lean.y.abs() {
                Vec2::X * lean.x.signum()
            } else {
                Vec2::NEG_Y * lean.y.signum()
            };
            cursor.ask(Device::Gamepad, Nudge::Lean(direction));
        }
        if pad.right_stick().length() > DEAD_ZONE / 2.0 {
            orbit.turn(pad.right_stick() * RADIANS_A_SECOND * time.delta_secs());
            commands.write_message(RequestRedraw);
        }
        for button in pad.get_just_pressed() {
            let nudge = match button {
                South => Nudge::Click,
                East => Nudge::Back,
                West => Nudge::Intend(Intent::Proceed),
                North => Nudge::Intend(Intent::Hint),
                RightThumb => {
                    *orbit = default();
                    continue;
                }
                _ => continue,
            };
            cursor.ask(Device::Gamepad, nudge);
        }
    }
}
