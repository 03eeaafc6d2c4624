//! The sound of each effect.

use bevy::prelude::*;

use super::MOVE_SECONDS;
use crate::{
    app::{
        art::sounds::Sound,
        session::{Cue, Flow, Happened, Shown},
    },
    engine::chess::{Effect, Ruleset},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sound_effects.in_set(Flow::Table));
}

fn sound_effects(
    mut happened: MessageReader<Happened<Ruleset>>,
    game: If<Res<Shown<Ruleset>>>,
    mut cues: MessageWriter<Cue>,
) {
    let effects: Vec<_> = happened.read().map(|happened| happened.0).collect();
    // An announcement has a sound of its own.
    let plain = effects.iter().filter(|&&effect| game.rules.announce(effect, &effects).is_none());
    let mut sounds: Vec<_> = plain.copied().filter_map(sound_of).collect();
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
        Effect::Became { piece, into } if piece.role != into.role => {
            Some((Sound::Change, MOVE_SECONDS))
        }
        // The table sounds the rest as it shows them.
        _ => None,
    }
}
