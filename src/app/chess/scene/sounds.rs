//! The sound of each effect.

use bevy::prelude::*;

use super::MOVE_SECONDS;
use crate::{
    app::{
        art::sounds::Sound,
        session::{Cue, Flow, Happened},
    },
    engine::chess::{Effect, Ruleset},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sound_effects.in_set(Flow::Table));
}

fn sound_effects(mut happened: MessageReader<Happened<Ruleset>>, mut cues: MessageWriter<Cue>) {
    let mut sounds: Vec<_> = happened.read().filter_map(|effect| sound_of(effect.0)).collect();
    // Pieces that all move at once make one sound, and not a din.
    sounds.sort_by_key(|&(sound, _)| sound as u8);
    sounds.dedup_by_key(|&mut (sound, _)| sound);
    cues.write_batch(sounds.into_iter().map(|(sound, delay)| Cue { delay, ..sound.into() }));
}

/// With the seconds until the table shows the moment that makes it.
fn sound_of(effect: Effect) -> Option<(Sound, f32)> {
    match effect {
        Effect::Moved { .. } | Effect::Placed { .. } | Effect::Racked(_) => {
            Some((Sound::Move, MOVE_SECONDS * 0.8))
        }
        Effect::Captured { .. } => Some((Sound::Capture, MOVE_SECONDS * 0.6)),
        Effect::CardMoved { .. } | Effect::HiddenCardMoved { .. } => Some((Sound::Card, 0.0)),
        Effect::Became { piece, into } if piece.is_sick() != into.is_sick() => {
            Some((if into.is_sick() { Sound::Capture } else { Sound::Change }, MOVE_SECONDS * 0.6))
        }
        // The table sounds the rest as it shows them.
        _ => None,
    }
}
