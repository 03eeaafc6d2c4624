//! Reads the gamepads on a thread that can wake the window. Bevy's own reader polls once a frame,
//! and a sleeping window has no frames.

use std::{sync::mpsc, thread};

use bevy::{
    input::{
        InputSystems,
        gamepad::{
            ButtonSettings, GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
    },
    platform::{
        cell::SyncCell,
        collections::{HashMap, HashSet},
    },
    window::PrimaryWindow,
};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

use crate::app::session::{Waker, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen).add_systems(PreUpdate, pass_on.before(InputSystems));
}

#[derive(Resource)]
struct Gamepads {
    events: SyncCell<mpsc::Receiver<(GamepadId, EventType)>>,
    entities: HashMap<GamepadId, Entity>,
    buttons: ButtonsDown,
}

/// Those that Bevy counts as pressed. A trigger reports every step of its way down.
#[derive(Default)]
struct ButtonsDown(HashSet<(Entity, GamepadButton)>);

impl ButtonsDown {
    /// Returns whether this change is a press.
    fn update(&mut self, change: &RawGamepadButtonChangedEvent) -> bool {
        let (thresholds, button) = (ButtonSettings::default(), (change.gamepad, change.button));
        if thresholds.is_released(change.value) {
            self.0.remove(&button);
        }
        thresholds.is_pressed(change.value) && self.0.insert(button)
    }
}

fn listen(waker: Res<Waker>, mut commands: Commands) {
    let ((outbox, inbox), waker) = (mpsc::channel(), waker.clone());
    let events = SyncCell::new(inbox);
    commands.insert_resource(Gamepads { events, entities: default(), buttons: default() });
    thread::spawn(move || -> Option<()> {
        let mut gilrs = Gilrs::new().ok()?;
        let mut events: Vec<_> =
            gilrs.gamepads().map(|(id, _)| (id, EventType::Connected)).collect();
        loop {
            for event in events.drain(..) {
                outbox.send(event).ok()?;
                waker.0();
            }
            events.extend(gilrs.next_event_blocking(None).map(|event| (event.id, event.event)));
        }
    });
}

fn pass_on(
    mut pads: ResMut<Gamepads>,
    mut raw: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut commands: Commands,
) {
    while let Ok((id, event)) = pads.events.get().try_recv() {
        if !window.focused && is_push(event) {
            continue;
        }
        let pad = *pads.entities.entry(id).or_insert_with(|| commands.spawn_empty().id());
        let Some(event) = translate(pad, event) else { continue };
        if let RawGamepadEvent::Connection(connection) = &event {
            connections.write(connection.clone());
        }
        let is_press =
            matches!(&event, RawGamepadEvent::Button(change) if pads.buttons.update(change));
        raw.write(event);
        // A frame for each press, so that a short one is seen before its release.
        if is_press {
            commands.write_message(RequestRedraw);
            return;
        }
    }
}

/// Letting go must count even while another program has the focus, or a button would stay down.
fn is_push(event: EventType) -> bool {
    matches!(event, EventType::ButtonChanged(_, value, _) | EventType::AxisChanged(_, value, _)
        if value.abs() > 0.2)
}

fn translate(pad: Entity, event: EventType) -> Option<RawGamepadEvent> {
    let connected =
        GamepadConnection::Connected { name: "Gamepad".into(), vendor_id: None, product_id: None };
    Some(match event {
        EventType::Connected => GamepadConnectionEvent::new(pad, connected).into(),
        EventType::Disconnected => {
            GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected).into()
        }
        EventType::ButtonChanged(own, value, _) => {
            RawGamepadButtonChangedEvent::new(pad, button(own)?, value).into()
        }
        EventType::AxisChanged(own, value, _) => {
            RawGamepadAxisChangedEvent::new(pad, axis(own)?, value).into()
        }
        _ => return None,
    })
}

/// Both libraries have the same names.
macro_rules! same_name {
    ($value:expr, $from:ident => $to:ident: $($name:ident)*) => {
        match $value {
            $($from::$name => Some($to::$name),)*
            _ => None,
        }
    };
}

fn button(button: Button) -> Option<GamepadButton> {
    same_name!(button, Button => GamepadButton:
        South East North West LeftTrigger LeftTrigger2 RightTrigger RightTrigger2
        Select Start LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight)
}

fn axis(axis: Axis) -> Option<GamepadAxis> {
    same_name!(axis, Axis => GamepadAxis: LeftStickX LeftStickY RightStickX RightStickY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pull_of_a_trigger_is_one_press_however_many_steps_it_reports() {
        let mut buttons = ButtonsDown::default();
        let pull = (0..=100).chain((0..100).rev()).map(|step| step as f32 / 100.0);
        let presses = pull.clone().chain(pull).filter(|&value| {
            let trigger = GamepadButton::LeftTrigger2;
            buttons.update(&RawGamepadButtonChangedEvent::new(Entity::PLACEHOLDER, trigger, value))
        });
        assert_eq!(presses.count(), 2);
    }
}
