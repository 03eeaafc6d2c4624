//! Plays effects and cues. With no sound device it does nothing.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;
use kira::{AudioManager, AudioManagerSettings, Frame, sound::static_sound::StaticSoundData};

use super::piece_poses::MOVE_SECONDS;
use crate::{
    art::sounds::{SAMPLE_RATE, Sound, synthesize},
    chess::Effect,
    play::Happened,
    session::{Cue, Flow, Settings},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, open_speaker).add_systems(Update, play_sounds.in_set(Flow::Table));
}

/// Not `Send` on every platform.
struct Speaker {
    manager: AudioManager,
    sounds: HashMap<Sound, StaticSoundData>,
}

fn open_speaker(world: &mut World) {
    let manager = match AudioManager::new(AudioManagerSettings::default()) {
        Ok(manager) => manager,
        Err(error) => return info!("playing without sound: {error}"),
    };
    let sounds = synthesize().into_iter().map(|(sound, samples)| {
        let frames = samples.into_iter().map(Frame::from_mono).collect();
        (
            sound,
            StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: default(), slice: None },
        )
    });
    world.insert_non_send(Speaker { manager, sounds: sounds.collect() });
}

fn play_sounds(
    speaker: Option<NonSendMut<Speaker>>,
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
    let cues: Vec<_> = effects.into_iter().chain(cues.read().map(|&cue| (cue, 0.0))).collect();
    let Some(mut speaker) = speaker else { return };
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
        let sound = speaker.sounds[&sound]
            .volume(20.0 * loudness.log10())
            .playback_rate(pitch)
            .start_time(Duration::from_secs_f32(delay));
        if let Err(error) = speaker.manager.play(sound) {
            debug!("a sound was dropped: {error}");
        }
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
