//! The sparks and sounds of a die that explodes, a natural and a highest total.

use crate::{
    app::{
        art::to_scene,
        scene::{SparkBurst, TargetPose, tray_transform},
        session::{Called, Glow, prelude::*},
    },
    engine::dice::{Call, Moment},
};

/// More would hide the dice.
const MOST_BURSTS: usize = 6;

/// With the dice that make it.
#[derive(Event)]
pub(super) struct Celebrate(pub Moment, pub Vec<Entity>);

pub(super) fn show_calls(
    called: On<Called>,
    throwing: Res<Throwing>,
    dice: Query<&TargetPose>,
    mut commands: Commands,
) {
    let exploding = called.0.iter().filter(|(_, call)| matches!(call, Call::Explodes(_)));
    commands.write_message(Cue::from(match exploding.clone().next() {
        Some(_) => Sound::Explosion,
        None => Sound::Card,
    }));
    for pose in dice.iter_many(exploding.map(|&(die, _)| die).take(MOST_BURSTS)) {
        let at = tray_transform(throwing.tray, true) * pose.at.translation;
        commands.trigger(SparkBurst { at, is_violent: true });
    }
}

pub(super) fn celebrate(
    event: On<Celebrate>,
    throwing: Res<Throwing>,
    mut dice: Query<&mut PhysicalDie>,
    mut commands: Commands,
) {
    let Celebrate(moment, own) = event.event();
    let (sound, glow) = match moment {
        Moment::NaturalTwenty(_) => (Sound::NaturalTwenty, Glow::Lucky),
        Moment::NaturalOne(_) => (Sound::NaturalOne, Glow::Unlucky),
        Moment::HighestTotal => (Sound::HighestTotal, Glow::Lucky),
    };
    commands.write_message(Cue::from(sound));
    for (count, &entity) in own.iter().enumerate() {
        dice.get_mut(entity).into_iter().for_each(|mut die| die.glow = Some(glow));
        let Some(flight) =
            throwing.flight.as_ref().filter(|_| glow == Glow::Lucky && count < MOST_BURSTS)
        else {
            continue;
        };
        if let Some(slot) = flight.dice.iter().position(|&die| die == entity) {
            let at = tray_transform(throwing.tray, true)
                * to_scene(flight.throw.pose(slot, f32::MAX).translation);
            commands.trigger(SparkBurst { at, is_violent: false });
        }
    }
}
