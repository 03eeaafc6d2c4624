//! What the table does by itself, each after a pause in which the players can follow it.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Control, Flow, InMotion, Screen, Session, Stage, Table, live, saving::Saver, table::Hosted,
    thinking, thinking::Thinking,
};
use crate::engine::{
    matches::{Awaiting, MatchCommand, Viewer},
    storage::Secrecy,
};

pub(super) fn plugin<G: Hosted>(app: &mut App) {
    let is_running = in_state(Screen::Game).and_then(not(resource_exists::<Frozen>));
    app.init_resource::<Waited>()
        .add_systems(Update, wait_then_go_on::<G>.in_set(Flow::Session).run_if(is_running))
        .add_observer(proceed::<G>.run_if(in_state(Screen::Game)));
}

/// While this exists, the table does nothing by itself.
#[derive(Resource)]
pub struct Frozen;

/// A stage of the family's own has been shown for long enough.
#[derive(Event, Deref)]
pub struct GoOn(pub Stage);

/// Seconds.
#[derive(Resource, Default)]
struct Waited(f32);

fn usual_pause(stage: Stage) -> Option<f32> {
    match stage {
        Stage::Shuffling | Stage::Dealing => Some(0.09),
        Stage::HandOver => Some(0.7),
        Stage::Computer => Some(0.6),
        Stage::Gathering => Some(0.9),
        Stage::Lost | Stage::Passing => Some(1.8),
        Stage::Forced => Some(0.0),
        _ => None,
    }
}

fn wait_then_go_on<G: Hosted>(
    table: If<Table<G>>,
    (time, saver): (Res<Time>, Res<Saver>),
    moving: Query<(), With<InMotion>>,
    thinking: Option<Res<Thinking<G>>>,
    mut waited: ResMut<Waited>,
    mut commands: Commands,
) {
    let stage = table.stage();
    let Some(pause) = G::pause(&table, stage).or(usual_pause(stage)) else { return waited.0 = 0.0 };
    commands.write_message(RequestRedraw);
    // It never runs ahead of the disk, so a crash costs one step at most.
    if saver.is_busy() {
        return;
    }
    if stage == Stage::Dealing || moving.is_empty() {
        waited.0 += time.delta_secs();
    }
    let is_undecided = stage == Stage::Computer
        && matches!(table.game.status.awaiting, Awaiting::Choice | Awaiting::Answer)
        && !thinking.is_some_and(|thinking| thinking.has_decided());
    if waited.0 < pause || is_undecided {
        return;
    }
    let steps = if stage == Stage::Dealing { (waited.0 / pause) as usize } else { 1 };
    (0..steps).for_each(|_| commands.run_system_cached_with(go_on::<G>, stage));
    waited.0 = 0.0;
}

fn proceed<G: Hosted>(control: On<Control>, table: If<Table<G>>, mut commands: Commands) {
    use Stage::*;
    let stage = table.stage();
    let may_hurry =
        matches!(stage, Throw | TurnUp | Curtain | Reveal | Lost | Review | Gathering | Passing);
    if *control == Control::Proceed && may_hurry {
        commands.run_system_cached_with(go_on::<G>, stage);
    }
}

fn go_on<G: Hosted>(In(stage): In<Stage>, table: Table<G>, mut commands: Commands) {
    let seat = table.actor();
    let terms = &table.current.record.terms;
    let has_curtain = terms.secrecy == Secrecy::Curtain
        || (terms.secrecy == Secrecy::Solitaire && terms.has_phones());
    match (stage, table.game.status.awaiting) {
        _ if stage != table.stage() => {}
        (Stage::HandOver, _)
            if !table.current.is_at_screen(seat) || !table.game.status.is_private =>
        {
            commands
                .queue(|world: &mut World| world.resource_mut::<Session>().viewer = Viewer::Room);
        }
        (Stage::HandOver, _) if has_curtain => {
            commands.queue(move |world: &mut World| {
                world.resource_mut::<Session>().lower_curtain_for(seat)
            });
        }
        (Stage::HandOver | Stage::Curtain, _) => {
            commands
                .queue(move |world: &mut World| world.resource_mut::<Session>().hand_over_to(seat));
        }
        (Stage::Dealing | Stage::TurnUp, _) | (Stage::Computer, Awaiting::Card) => {
            commands.trigger(table.submit(MatchCommand::DrawCard))
        }
        (Stage::Throw, _) | (Stage::Computer, Awaiting::Throw) => {
            commands.trigger(table.submit(MatchCommand::Throw(None)))
        }
        (Stage::Reveal, _) => commands.run_system_cached(live::reveal::<G>),
        (Stage::Computer, _) => commands.run_system_cached(thinking::play_decision::<G>),
        _ => commands.trigger(GoOn(stage)),
    }
}
