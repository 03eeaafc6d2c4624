//! Wakes the sleeping window at a set time, for what changes only now and then.

use std::{
    sync::mpsc::{RecvTimeoutError, Sender, channel},
    thread,
    time::Duration,
};

use bevy_egui::EguiContext;

use crate::{
    app::{
        session::{Saver, Waker, prelude::*},
        ui::take_wake_delay,
    },
    engine::storage::RETRY_INTERVAL,
};

/// A flag must fall even while the window is minimised, and draws no clock.
const TICK: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Alarm::new(app.world().resource::<Waker>().clone()))
        .add_systems(Last, set_alarm);
}

/// Each delay that it is sent replaces the last.
#[derive(Resource)]
struct Alarm(Sender<Duration>);

impl Alarm {
    fn new(waker: Waker) -> Self {
        let (sender, delays) = channel();
        thread::spawn(move || {
            let mut next = delays.recv().ok();
            while let Some(delay) = next {
                next = match delays.recv_timeout(delay) {
                    Err(RecvTimeoutError::Timeout) => {
                        waker.0();
                        delays.recv().ok()
                    }
                    other => other.ok(),
                };
            }
        });
        Self(sender)
    }
}

fn set_alarm(
    alarm: Res<Alarm>,
    mut panels: Single<&mut EguiContext>,
    current: Option<Res<CurrentGame>>,
    saver: Res<Saver>,
) {
    let tick = current.and_then(|current| current.on_the_clock).map(|_| TICK);
    let retry = saver.is_failing().then_some(RETRY_INTERVAL);
    let asked = take_wake_delay(panels.get_mut());
    if let Some(delay) = [tick, retry, asked].into_iter().flatten().min() {
        _ = alarm.0.send(delay);
    }
}
