//! Plays a throw's recording, with its sounds, as fast as the simulation hands it over.

use std::sync::Arc;

use super::{Flight, Showing};
use crate::{
    app::session::{Speed, prelude::*, sound_allowance::SoundAllowance},
    engine::dice::{Call, Impact, Surface},
};

/// The dice have come to rest, and each knows its top face.
#[derive(Event)]
pub struct Landed;

/// The roll calls for these dice to go again, or to explode.
#[derive(Event)]
pub struct Called(pub Vec<(Entity, Call)>);

pub(super) fn await_simulation(
    mut throwing: ResMut<Throwing>,
    mut redraw: MessageWriter<RequestRedraw>,
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    if !throwing.is_resting() {
        redraw.write(RequestRedraw);
    }
    let Throwing { parts, flight: Some(flight), .. } = throwing.bypass_change_detection() else {
        return;
    };
    for part in parts.iter_mut().flat_map(|parts| parts.get().try_iter()) {
        Arc::make_mut(&mut flight.throw).join(part);
    }
    if flight.next_caller().is_none() {
        return;
    }
    // A die that an explosion adds is like the one that calls it, once that is there.
    for index in dice.count().. {
        let Some(like) = flight.next_caller().and_then(|caller| dice.get(caller).ok()) else {
            break;
        };
        flight.dice.push(commands.spawn(PhysicalDie { index, top: None, ..like.clone() }).id());
    }
}

pub(super) fn play_throw(
    mut throwing: ResMut<Throwing>,
    time: Res<Time>,
    settings: Res<Settings>,
    mut dice: Query<&mut PhysicalDie>,
    mut cues: MessageWriter<Cue>,
    mut allowance: Local<SoundAllowance>,
    mut commands: Commands,
) {
    if throwing.flight.as_ref().is_none_or(Flight::is_over) {
        return;
    }
    let Some(flight) = &mut throwing.flight else { return };
    let before = flight.clock;
    let speed = settings.throw_speed();
    flight.clock += time.delta_secs() * flight.rate(speed);
    if flight.next_caller().is_some() {
        flight.clock = before;
    } else if !flight.throw.is_whole {
        // Only what is poured takes so long to simulate that it is shown as it comes.
        let is_shown = flight.is_poured() && (speed == Speed::Full || flight.pace.is_some());
        flight.clock = flight.clock.min(if is_shown { flight.throw.seconds() } else { before });
    }

    let until = |time: f32| flight.throw.impacts.partition_point(|impact| impact.time < time);
    let mut heard = Vec::from_iter(&flight.throw.impacts[until(before)..until(flight.clock)]);
    heard.sort_by(|a, b| b.force.total_cmp(&a.force));
    heard.truncate(allowance.grant(heard.len(), time.delta_secs()));
    cues.write_batch(heard.into_iter().map(cue));

    let due = flight.throw.calls.iter().filter(|(time, _)| (before..flight.clock).contains(time));
    let calls = Vec::from_iter(due.map(|&(_, call)| (flight.dice[call.die()], call)));
    if !calls.is_empty() {
        commands.trigger(Called(calls));
    }

    if flight.is_over() {
        for (&entity, face) in flight.dice.iter().zip(flight.throw.faces()) {
            if let Ok(mut die) = dice.get_mut(entity) {
                die.top = Some(face);
            }
        }
        if flight.showing == Showing::News {
            commands.trigger(Landed);
        }
    }
}

fn cue(impact: &Impact) -> Cue {
    let sound = match impact.surface {
        Surface::Felt => Sound::DieOnFelt,
        Surface::Wall => Sound::DieOnWall,
        Surface::Die => Sound::DieOnDie,
    };
    Cue { strength: (impact.force / 20.0).min(1.0), ..sound.into() }
}
