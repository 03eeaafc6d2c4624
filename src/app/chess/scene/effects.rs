//! Sounds each effect. A special rule that strikes is announced with sparks and a few words too.

use super::{MOVE_SECONDS, close_ups::close_up_of, layout::centre_of};
use crate::{
    app::{
        chess::prelude::*,
        scene::SparkBurst,
        session::{Frozen, Happened},
    },
    engine::chess::{Announcement, Mood},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (react_to_effects, age_announcements).chain().in_set(Flow::Table));
}

#[derive(Component)]
#[require(InGame)]
pub struct Announced {
    pub announcement: Announcement,
    pub at: Vec3,
    /// Seconds since it struck. Negative while the piece that does it is on its way.
    pub age: f32,
    /// The age at which it goes.
    pub seconds: f32,
}

const SECONDS: f32 = 2.8;
/// The contests of one round are told one after another.
const SECONDS_OF_A_CONTEST: f32 = 1.5;

fn react_to_effects(
    mut happened: MessageReader<Happened<Ruleset>>,
    game: If<Res<Shown<Ruleset>>>,
    old: Query<Entity, With<Announced>>,
    mut commands: Commands,
) {
    let effects: Vec<_> = happened.read().map(|happened| happened.0).collect();
    let (mut sounds, mut news) = (Vec::new(), Vec::new());
    for &effect in &effects {
        match game.rules.announce(effect, &effects) {
            Some(announcement) => {
                news.extend(locate(effect, &game.view).map(|at| (announcement, at)))
            }
            None => sounds.extend(sound_of(effect)),
        }
    }
    // Pieces that all move at once make one sound, and not a din.
    sounds.sort_by_key(|&(sound, _)| sound as u8);
    sounds.dedup_by_key(|&mut (sound, _)| sound);
    if !news.is_empty() {
        old.iter().for_each(|old| commands.entity(old).despawn());
    }
    let (count, mut delay) = (news.len(), MOVE_SECONDS);
    for (index, (announcement, at)) in news.into_iter().enumerate() {
        let (mood, is_last) = (announcement.mood, index + 1 == count);
        let makes_way = mood == Mood::Clash && !is_last;
        let seconds = if makes_way { SECONDS_OF_A_CONTEST } else { SECONDS };
        commands.spawn(Announced { announcement, at, age: -delay, seconds });
        sounds.extend((makes_way || is_last).then_some((sound_of_mood(mood), delay)));
        if matches!(mood, Mood::Blast | Mood::Relief) {
            commands.trigger(close_up_of(at, MOVE_SECONDS + 1.0));
        }
        delay += if makes_way { seconds } else { 0.0 };
    }
    for (sound, delay) in sounds {
        commands.write_message(Cue { delay, ..sound.into() });
    }
}

fn locate(effect: Effect, view: &View) -> Option<Vec3> {
    Some(match effect {
        Effect::Captured { at, .. }
        | Effect::Petrified { at, .. }
        | Effect::Signal { at, .. }
        | Effect::Moved { to: at, .. } => centre_of(at),
        Effect::Became { into, .. } => centre_of(view.position.board.find(into.id)?.0),
        Effect::Revealed(Sign::Contest([a, b], _)) => centre_of(a).midpoint(centre_of(b)),
        _ => return None,
    })
}

/// With the seconds until the table shows the moment that makes it.
fn sound_of(effect: Effect) -> Option<(Sound, f32)> {
    Some(match effect {
        Effect::Moved { .. } | Effect::Placed { .. } | Effect::Racked(_) | Effect::GivenUp(_) => {
            (Sound::Move, MOVE_SECONDS * 0.8)
        }
        Effect::Captured { .. } => (Sound::Capture, MOVE_SECONDS * 0.6),
        Effect::CardMoved { .. } | Effect::HiddenCardMoved { .. } => (Sound::Card, 0.0),
        Effect::Became { piece, into } if piece.role != into.role => (Sound::Change, MOVE_SECONDS),
        // The table sounds the rest as it shows them.
        _ => return None,
    })
}

fn sound_of_mood(mood: Mood) -> Sound {
    match mood {
        Mood::Wonder => Sound::Change,
        Mood::Harm => Sound::Bite,
        Mood::Relief => Sound::Cure,
        Mood::Stealth => Sound::Spy,
        Mood::Weight => Sound::Stone,
        Mood::Clash => Sound::Clash,
        Mood::Blast => Sound::Blast,
    }
}

fn age_announcements(
    mut all: Query<(Entity, &mut Announced)>,
    time: Res<Time>,
    frozen: Option<Res<Frozen>>,
    mut commands: Commands,
) {
    for (entity, mut announced) in &mut all {
        commands.write_message(RequestRedraw);
        let before = announced.age;
        announced.age += time.delta_secs();
        if frozen.is_some() {
            announced.age = announced.age.min(SECONDS * 0.6);
        }
        let (at, mood) = (announced.at, announced.announcement.mood);
        let spots: &[Vec3] = match mood {
            Mood::Harm | Mood::Relief | Mood::Clash => &[Vec3::ZERO],
            Mood::Blast => &[Vec3::ZERO, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z],
            _ => &[],
        };
        for spot in spots.iter().filter(|_| (before..announced.age).contains(&0.0)) {
            commands.trigger(SparkBurst { at: at + spot * 0.7, is_violent: mood != Mood::Relief });
        }
        if announced.age > announced.seconds {
            commands.entity(entity).despawn();
        }
    }
}
