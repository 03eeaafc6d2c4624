//! When the director may let the computer think, and the hints that it gives.

use super::{
    live::{Host, LiveMatch},
    pace::Frozen,
    prelude::*,
};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    let systems = (think::<G>.run_if(not(resource_exists::<Frozen>)), show_hint::<G>);
    app.add_systems(Update, systems.in_set(Flow::Session).distributive_run_if(is_playing::<G>))
        .add_systems(OnExit(Screen::Game), stop_thinking::<G>)
        .add_observer(ask_for_hint::<G>.run_if(is_playing::<G>));
}

// Thinking changes nothing that is saved or shown, so these bypass change detection.

fn think<G: TableGame>(mut live: ResMut<LiveMatch<G>>, current: Res<CurrentGame>) {
    let director = &mut live.bypass_change_detection().director;
    if current.is_running() { director.think() } else { director.stop_thinking() }
}

fn stop_thinking<G: TableGame>(mut live: If<ResMut<LiveMatch<G>>>) {
    live.bypass_change_detection().director.stop_thinking();
}

fn ask_for_hint<G: TableGame>(
    control: On<Control>,
    table: Table<G>,
    mut live: ResMut<LiveMatch<G>>,
) {
    if *control == Control::Hint && table.stage() == Stage::Choose && table.current.may_hint() {
        live.bypass_change_detection().director.ask_for_hint(table.actor());
    }
}

fn show_hint<G: TableGame>(mut host: Host<G>) {
    let seat = host.current.status.actor;
    if host.current.is_at_screen(seat)
        && let Some(advice) = host.live.bypass_change_detection().director.take_hint(seat)
    {
        host.session.notice = Some(Notice::Hint(G::hint(&host.shown, &advice)));
        host.shown.advice = advice;
    }
}
