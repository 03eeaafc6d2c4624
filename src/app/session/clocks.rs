//! Chess clocks. They run only while a player could be deciding something.

use bevy::prelude::*;

use super::{
    CurrentGame, Flow, HistoryCommand, Intent, Scene, Screen, Stage, current::keep_record,
};
use crate::engine::chess::Side;

const BETWEEN_SAVES: f64 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (charge_time, pay_increments, drop_flag)
            .chain()
            .in_set(Flow::Keeping)
            .before(keep_record)
            .run_if(in_state(Screen::Game)),
    );
}

/// It belongs to the game, and so outlasts setting the table out anew for an earlier move.
#[derive(Clone, Default)]
pub struct Timekeeping {
    /// Whose time was running as the last frame ended.
    pub running: Option<Side>,
    /// So many turns have had their increment, and get no other if they are played again.
    turns_paid: Option<usize>,
}

/// Nobody's time runs before the first turn is over.
fn on_the_clock(scene: &Scene) -> Option<Side> {
    let is_deciding =
        matches!(scene.stage(), Stage::Choose | Stage::Throw | Stage::TurnUp | Stage::Computer);
    let has_begun = scene.game.turns().first().is_some_and(|turn| turn.is_over);
    (is_deciding && has_begun).then(|| scene.game.position().actor())
}

fn charge_time(scene: Scene, time: Res<Time<Real>>, mut current: ResMut<CurrentGame>) {
    let CurrentGame { record, timekeeping, is_looking_back, .. } =
        current.bypass_change_detection();
    let was_running = timekeeping.running;
    // A person who looks back is still thinking. The computer is not.
    timekeeping.running = match is_looking_back {
        true => was_running.filter(|&side| scene.sitting.is_human(side)),
        false => on_the_clock(&scene),
    };
    let Some(clock) = was_running.and_then(|side| record.terms.seats[side as usize].clock.as_mut())
    else {
        return;
    };
    clock.left = (clock.left - time.delta_secs_f64()).max(0.0);
    // The time is saved every few seconds, and not with each frame.
    if time.elapsed_secs_f64() % BETWEEN_SAVES < time.delta_secs_f64() {
        current.set_changed();
    }
}

fn pay_increments(scene: Scene, mut current: ResMut<CurrentGame>) {
    let CurrentGame { record, timekeeping, .. } = current.bypass_change_detection();
    let turns = scene.game.turns().iter().filter(|turn| turn.is_over);
    let paid = timekeeping.turns_paid.get_or_insert(turns.clone().count());
    for turn in turns.skip(*paid) {
        *paid += 1;
        let clock = record.terms.seats[turn.side as usize].clock.as_mut();
        // A move that comes after the flag has fallen does not raise it.
        if let Some(clock) = clock.filter(|clock| clock.left > 0.0) {
            clock.left += f64::from(clock.increment);
        }
    }
}

fn drop_flag(scene: Scene, current: Res<CurrentGame>, mut commands: Commands) {
    let (game, seats) = (&scene.game, &current.record.terms.seats);
    let is_out = |&side: &Side| seats[side as usize].clock.is_some_and(|clock| clock.left == 0.0);
    let Some(side) = Side::ALL.into_iter().find(is_out) else { return };
    if current.is_looking_back && current.timekeeping.running.is_some() {
        commands.trigger(Intent::HistoryCommand(HistoryCommand::Last));
    } else if !scene.sitting.is_held && game.outcome().is_none() {
        commands.trigger(Intent::Conclude(game.rules().flag_fall(game.position(), side)));
    }
}
