//! Prepared positions in which a newcomer makes a game's special move.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    Begin, Cue, CurrentGame, Flow, Standstill,
    bridge::{CardScene, CardStage},
    current::{hold, keep_record},
};
use crate::{
    app::art::sounds::Sound,
    engine::{
        computer::Player,
        game::Seed,
        storage::{Record, Terms},
        variants::Catalogue,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HasStrayed>()
        .add_systems(Update, keep_to_script.in_set(Flow::Keeping).after(keep_record));
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub variant: String,
    pub title: String,
    #[serde(default)]
    start: Option<String>,
    /// The learner's place among the players.
    #[serde(default)]
    seat: usize,
    /// Played before the learner sits down.
    #[serde(default)]
    before: String,
    steps: Vec<Step>,
    /// What to take away from it.
    pub moral: String,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    say: String,
    /// The learner's actions, and then those of the others and of chance.
    play: String,
}

/// Whether the learner's last try was taken back.
#[derive(Resource, Default)]
pub struct HasStrayed(pub bool);

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/lessons.ron"))
            .expect("the tests play every lesson")
    });
    &LESSONS
}

impl Lesson {
    pub fn script(&self) -> impl Iterator<Item = &str> {
        self.before
            .split_whitespace()
            .chain(self.steps.iter().flat_map(|step| step.play.split_whitespace()))
    }

    /// What to say after so many actions, and after how many that step began.
    pub fn step_at(&self, actions: usize) -> Option<(&str, usize)> {
        let mut begins = self.before.split_whitespace().count();
        self.steps.iter().find_map(|step| {
            let (own, length) = (begins, step.play.split_whitespace().count());
            begins += length;
            (actions < begins).then_some((&*step.say, own))
        })
    }

    pub fn next(&self) -> Option<&'static Self> {
        lessons().iter().skip_while(|&other| other != self).nth(1)
    }

    /// The game that it teaches, against a beginner.
    pub fn real_game(&'static self) -> CurrentGame {
        let lesson = self.current().record;
        let mut record = Record::new(lesson.variant.clone(), None)
            .unwrap_or(lesson)
            .afresh(Seed::or_random(None));
        for (seat, occupant) in record.terms.seats.iter_mut().enumerate() {
            occupant.player = if seat == self.seat { Player::Human } else { Player::Level1 };
        }
        CurrentGame::new(record)
    }

    /// On the built-in rules, whatever the player has made of them since.
    pub fn current(&'static self) -> CurrentGame {
        const CHECKED: &str = "the tests play every lesson";
        let variant = Catalogue::built_in().variant(&self.variant).expect(CHECKED);
        let mut record = Record::new(variant, self.start.clone()).expect(CHECKED);
        let player = |seat| if seat == self.seat { Player::Human } else { Player::Random };
        record.terms = Terms::of(&(0..record.terms.seats.len()).map(player).collect::<Vec<_>>());
        record.follow(self.script().map(String::from).collect(), None);
        record.actions.truncate(self.before.split_whitespace().count());
        CurrentGame { lesson: Some(self), ..CurrentGame::unsaved(record) }
    }
}

fn keep_to_script(
    current: If<Res<CurrentGame>>,
    (standstill, cards): (Standstill, Option<CardScene>),
    mut has_strayed: ResMut<HasStrayed>,
    mut kept: Local<usize>,
    mut commands: Commands,
) {
    let Some(lesson) = current.lesson.filter(|_| !standstill.is_held()) else { return };
    let actions = &current.record.actions;
    let agreed = lesson.script().zip(actions).take_while(|(wanted, done)| wanted == done).count();
    if std::mem::replace(&mut *kept, agreed) != agreed && agreed == actions.len() {
        has_strayed.0 = false;
    }
    match lesson.step_at(agreed) {
        // The last trick is still to be gathered, or the passed cards to be taken up.
        None if cards.is_some_and(|scene| {
            matches!(scene.stage(), CardStage::Gathering | CardStage::Passing)
        }) => {}
        None => commands.queue(|world: &mut World| hold(world, true)),
        Some((_, begins)) if agreed < actions.len() => {
            let mut again = lesson.current();
            again.record.actions = actions[..begins].to_vec();
            (has_strayed.0, *kept) = (true, begins);
            commands.write_message(Cue::from(Sound::Refusal));
            commands.queue(Begin(again));
        }
        Some(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_can_be_played_to_its_end() {
        for lesson in lessons() {
            let record = Record {
                actions: lesson.script().map(String::from).collect(),
                ..lesson.current().record
            };
            let game =
                record.replayed().unwrap_or_else(|fault| panic!("{}: {fault}", lesson.variant));
            assert!(
                game.record.actions.len() > lesson.before.split_whitespace().count(),
                "{}",
                lesson.variant
            );
        }
    }

    #[test]
    fn each_of_wrights_games_has_a_lesson() {
        let catalogue = Catalogue::built_in();
        let his: Vec<_> = catalogue
            .games()
            .filter(|game| game.inventors == ["Erik Olin Wright"] && game.variation_of.is_none())
            .collect();
        assert_eq!(his.len(), 13 + 3);
        assert!(his.iter().all(|game| lessons().iter().any(|lesson| lesson.variant == game.id)));
    }
}
