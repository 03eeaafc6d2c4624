//! Wakes the sleeping window for what the system does not tell it: a gamepad, or an edited file.

use std::{thread, time::Duration};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::app::session::{UserDirs, stamp};

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
/// Bevy's own reader of gamepads may hear of an event a little later than this one.
const GRACE: Duration = Duration::from_millis(4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch);
}

fn watch(alarm: Res<EventLoopProxyWrapper>, home: Option<Res<UserDirs>>) {
    let (alarm, file) = ((**alarm).clone(), home.map(|home| home.variants()));
    thread::spawn(move || {
        let (mut pads, mut seen) = (gilrs::Gilrs::new().ok(), file.as_deref().and_then(stamp));
        loop {
            let event =
                pads.as_mut().and_then(|pads| pads.next_event_blocking(Some(BETWEEN_LOOKS)));
            thread::sleep(if pads.is_some() { GRACE } else { BETWEEN_LOOKS });
            while pads.as_mut().and_then(gilrs::Gilrs::next_event).is_some() {}
            let now = file.as_deref().and_then(stamp);
            let has_news = std::mem::replace(&mut seen, now) != now || event.is_some();
            if has_news && alarm.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
        }
    });
}
