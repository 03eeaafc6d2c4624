//! Turns effects and cues into sounds.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    piece_poses::MOVE_SECONDS,
    speaker::{Note, Speaker},
};
use crate::{
    app::{
        art::sounds::Sound,
        session::{Cue, Flow, Settings},
    },
    engine::{chess::Effect, matches::Happened},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(Update, play_sounds.in_set(Flow::Table));
}

fn play_sounds(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    mut effects: MessageReader<Happened>,
    mut cues: MessageReader<Cue>,
) {
    let effects = effects
        .read()
        .filter_map(|happened| sound_of(happened.0))
        .map(|(sound, delay)| (Cue::from(sound), delay));
    let mut effects: Vec<_> = effects.collect();
    // Pieces that all move at once make one sound, and not a din.
    effects.sort_by_key(|(cue, _)| cue.sound as u8);
    effects.dedup_by_key(|(cue, _)| cue.sound);
    let cues = effects.into_iter().chain(cues.read().map(|&cue| (cue, 0.0)));
    for (Cue { sound, strength }, delay) in cues {
        let is_die = matches!(sound, Sound::DieOnFelt | Sound::DieOnWall | Sound::DieOnDie);
        let percents = [settings.volume, if is_die { settings.dice_volume } else { 100 }];
        // Squared, which is how the ear hears it.
        let loudness = strength
            * percents.map(|percent| (f32::from(percent) / 100.0).powi(2)).iter().product::<f32>();
        if loudness == 0.0 {
            continue;
        }
        // No two knocks are quite alike, and a harder one is brighter.
        let is_musical = matches!(sound, Sound::End | Sound::Change);
        let pitch = if is_musical {
            1.0
        } else {
            rand::random_range(0.88..1.0) + 0.12 * f64::from(strength)
        };
        let (decibels, delay) = (20.0 * loudness.log10(), Duration::from_secs_f32(delay));
        speaker.play(Note { sound, decibels, pitch, delay });
    }
}

/// With the seconds until the table shows the moment that makes it.
fn sound_of(effect: Effect) -> Option<(Sound, f32)> {
    match effect {
        Effect::Moved { .. } | Effect::Placed { .. } | Effect::Racked(_) => {
            Some((Sound::Move, MOVE_SECONDS * 0.8))
        }
        Effect::Captured { .. } => Some((Sound::Capture, MOVE_SECONDS * 0.6)),
        Effect::CardMoved { .. } => Some((Sound::Card, 0.0)),
        Effect::Became { piece, into } if piece.is_sick() != into.is_sick() => {
            Some((if into.is_sick() { Sound::Capture } else { Sound::Change }, MOVE_SECONDS * 0.6))
        }
        // The table sounds the rest as it shows them.
        _ => None,
    }
}
