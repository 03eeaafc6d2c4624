//! Makes a small event of each special rule that strikes: a sound, sparks, and a few words.

use bevy::{prelude::*, window::RequestRedraw};

use super::{MOVE_SECONDS, layout};
use crate::{
    app::{
        art::sounds::Sound,
        scene::SparkBurst,
        session::{Cue, Flow, Frozen, Happened, InGame, Shown},
    },
    engine::chess::{Announcement, Effect, Mood, Ruleset, Sign},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (announce, age).chain().in_set(Flow::Table));
}

#[derive(Component)]
#[require(InGame)]
pub struct Announced {
    pub announcement: Announcement,
    pub at: Vec3,
    /// Seconds since it struck. Negative while the piece that does it is on its way.
    pub age: f32,
}

impl Announced {
    pub const SECONDS: f32 = 2.8;
}

fn announce(
    mut happened: MessageReader<Happened<Ruleset>>,
    game: If<Res<Shown<Ruleset>>>,
    old: Query<Entity, With<Announced>>,
    mut commands: Commands,
) {
    let effects: Vec<_> = happened.read().map(|happened| happened.0).collect();
    let place = |effect: Effect| match effect {
        Effect::Captured { at, .. }
        | Effect::Petrified { at, .. }
        | Effect::Signal { at, .. }
        | Effect::Moved { to: at, .. } => Some(layout::centre_of(at)),
        Effect::Became { into, .. } => {
            Some(layout::centre_of(game.view.position.board.find(into.id)?.0))
        }
        Effect::Revealed(Sign::Contest([one, other], _)) => {
            Some(layout::centre_of(one).midpoint(layout::centre_of(other)))
        }
        _ => None,
    };
    let struck = |&effect: &Effect| Some((game.rules.announce(effect, &effects)?, place(effect)?));
    let news: Vec<_> = effects.iter().filter_map(struck).collect();
    let Some((last, _)) = news.last() else { return };
    commands.write_message(Cue { delay: MOVE_SECONDS, ..sound_of(last.mood).into() });
    old.iter().for_each(|old| commands.entity(old).despawn());
    for (announcement, at) in news {
        commands.spawn(Announced { announcement, at, age: -MOVE_SECONDS });
    }
}

fn sound_of(mood: Mood) -> Sound {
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

fn age(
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
            announced.age = announced.age.min(Announced::SECONDS / 2.0);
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
        if announced.age > Announced::SECONDS {
            commands.entity(entity).despawn();
        }
    }
}
