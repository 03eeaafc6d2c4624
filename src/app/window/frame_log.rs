//! With `DIVERSIONS_FRAME_LOG` set, prints a line for each frame, for `scripts/measure`.
//! If it is set to a number, every frame lasts so many milliseconds, for `scripts/film`.

use std::{
    env,
    io::{self, Write},
    time::{Duration, Instant, SystemTime},
};

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, time::TimeUpdateStrategy};

use super::idle::Compiling;
use crate::app::ui::{Panels, prelude::*};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BeforeUpdate;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterUpdate;

/// Runs during `Update` and the panels, which is where our systems are.
#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    total: Duration,
}

pub(super) fn plugin(app: &mut App) {
    let Ok(setting) = env::var("DIVERSIONS_FRAME_LOG") else { return };
    if let Ok(step) = setting.parse() {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(step)));
    }
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, BeforeUpdate);
    order.insert_after(Update, AfterUpdate);
    app.init_resource::<Stopwatch>()
        .add_systems(BeforeUpdate, start)
        .add_systems(AfterUpdate, stop)
        .add_systems(EguiPrimaryContextPass, (start.before(Panels), stop.after(Panels)))
        .add_systems(Last, print_line);
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.started = Some(Instant::now());
}

fn stop(mut watch: ResMut<Stopwatch>) {
    let lap = watch.started.take().map(|started| started.elapsed());
    watch.total += lap.unwrap_or_default();
}

/// The time of day in seconds, what the table is doing, and our systems' milliseconds.
fn print_line(mut watch: ResMut<Stopwatch>, compiling: Res<Compiling>, throwing: Res<Throwing>) {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
    let doing = match throwing.flight.as_ref().filter(|flight| !flight.is_over()) {
        _ if compiling.is_busy() => "compiling",
        Some(flight) if flight.clock <= 0.0 => "lifting",
        Some(flight) if flight.clock >= flight.throw.seconds() => "waiting",
        Some(_) => "rolling",
        None => "ready",
    };
    let own = std::mem::take(&mut watch.total).as_secs_f64() * 1e3;
    let _ = writeln!(io::stdout(), "{now:.3} {doing} {own:.3}");
}
