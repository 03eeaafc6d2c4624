//! Passes time to the match, but only while a player could be deciding something.

use super::{
    live::{Host, LiveMatch},
    prelude::*,
};

const BETWEEN_SAVES: f64 = 5.0;
/// A running clock wakes the window each second, so a longer gap means that the machine has slept.
const LONGEST_TICK: f64 = 15.0;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    let systems =
        (charge_time::<G>.in_set(Flow::Begin), note_whose_time::<G>.in_set(Flow::Keeping));
    // Each asks for itself, since another game may be set out between them.
    app.add_systems(Update, systems.distributive_run_if(is_playing::<G>));
}

/// Before anything is played, since the window sleeps between ticks.
fn charge_time<G: TableGame>(mut host: Host<G>, time: Res<Time<Real>>) {
    let seat = host.current.on_the_clock;
    if seat.is_none() || seat != host.live.director.game().clocks().running {
        return;
    }
    if time.delta_secs_f64() > LONGEST_TICK {
        return host.commands.trigger(HistoryCommand::Pause);
    }
    host.live.bypass_change_detection().director.pass_time(time.delta_secs_f64());
    host.catch_up();
    // The time is saved every few seconds, and not with each frame.
    if time.elapsed_secs_f64() % BETWEEN_SAVES < time.delta_secs_f64() {
        host.live.set_changed();
    }
}

fn note_whose_time<G: TableGame>(
    mut both: ParamSet<(Table<G>, ResMut<CurrentGame>)>,
    live: Res<LiveMatch<G>>,
) {
    use Stage::*;
    let (stage, clocks) = (both.p0().stage(), live.director.game().clocks());
    let is_stopped = both.p0().session.is_covered && stage != Elsewhere;
    let mut current = both.p1();
    let current = current.bypass_change_detection();
    current.on_the_clock = match current.is_looking_back() {
        // A person who looks back is still thinking. The computer is not.
        true => current.on_the_clock.filter(|&seat| current.is_person(seat)),
        false => clocks.running.filter(|_| match stage {
            // The pause before it plays is for the people who watch.
            Computer => live.director.is_thinking(),
            _ => matches!(stage, Choose | Throw | TurnUp | Elsewhere),
        }),
    };
    current.on_the_clock =
        current.on_the_clock.filter(|&seat| clocks.left[seat].is_some() && !is_stopped);
    current.status.clocks = clocks;
}
