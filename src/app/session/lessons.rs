//! Prepared positions in which a newcomer makes a game's special move.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Demonstration, Exercise, prelude::*};
use crate::engine::{players::Profile, variants::Catalogue};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub variant: String,
    /// This, `moral` and `say` are the ids of messages.
    title: String,
    /// Whether the learner must find the moves, with no arrow to show them.
    #[serde(default)]
    pub is_puzzle: bool,
    /// Whether it is for somebody who has never played chess, or never taken a trick.
    #[serde(default)]
    pub is_basic: bool,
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
    moral: String,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    say: String,
    /// The learner's actions, and then those of the others and of chance.
    play: String,
}

fn message(id: &str) -> Message {
    Message::find(id).unwrap_or_default()
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/lessons.ron"))
            .expect("the tests play every lesson")
    });
    &LESSONS
}

impl Lesson {
    /// Players' files know it by this, so it must not change.
    pub fn id(&self) -> &str {
        &self.title
    }

    pub fn is_done_by(&self, profile: &Profile) -> bool {
        profile.lessons.contains(self.id())
    }

    pub fn title(&self) -> Message {
        message(&self.title)
    }

    pub fn moral(&self) -> Message {
        message(&self.moral)
    }

    pub fn script(&self) -> impl Iterator<Item = &str> {
        self.before
            .split_whitespace()
            .chain(self.steps.iter().flat_map(|step| step.play.split_whitespace()))
    }

    /// How many actions are played before the learner sits down.
    fn lead_in(&self) -> usize {
        self.before.split_whitespace().count()
    }

    /// What to say after so many actions, and after how many that step began.
    pub fn step_at(&self, actions: usize) -> Option<(Message, usize)> {
        let mut begins = self.lead_in();
        self.steps.iter().find_map(|step| {
            let (own, length) = (begins, step.play.split_whitespace().count());
            begins += length;
            (actions < begins).then_some((message(&step.say), own))
        })
    }

    /// The number of the step after so many actions, and how many there are.
    pub fn progress(&self, actions: usize) -> (usize, usize) {
        let ends = self.steps.iter().scan(self.lead_in(), |end, step| {
            *end += step.play.split_whitespace().count();
            Some(*end)
        });
        (1 + ends.take_while(|&end| end <= actions).count(), self.steps.len())
    }

    /// The lesson of a game, or of the nearest that it is built on.
    pub fn of(variant: &Variant) -> Option<&'static Self> {
        let mut ids = variant.id.split('+').chain(variant.lineage.iter().map(String::as_str));
        ids.find_map(Self::of_game)
    }

    pub fn of_game(id: &str) -> Option<&'static Self> {
        lessons().iter().find(|it| it.variant == id && !it.is_puzzle && !it.is_basic)
    }

    /// Its script played out under these rules, if they allow it.
    pub fn demonstration(&'static self, variant: &Variant) -> Option<Demonstration> {
        let record = Record::new(variant.clone(), self.start.clone()).ok()?;
        let game =
            record.with_players(Player::Random).with_actions(self.script()).replayed().ok()?;
        Some(Demonstration::new(game.record, self.script().collect(), self.lead_in()))
    }

    pub fn next(&self) -> Option<&'static Self> {
        lessons().iter().skip_while(|&other| other != self).nth(1)
    }

    /// The game that it teaches, against a beginner.
    pub fn real_game(&'static self) -> NewGame {
        let lesson = self.record();
        let record = Record::new(lesson.variant.clone(), None).unwrap_or(lesson);
        NewGame::saved(self.seated(record, Player::Level1).seeded())
    }

    pub fn game(&'static self) -> NewGame {
        self.game_after(self.lead_in())
    }

    pub(super) fn game_after(&'static self, actions: usize) -> NewGame {
        let record =
            self.seated(self.record(), Player::Random).with_actions(self.script().take(actions));
        NewGame { lesson: Some(Exercise::Lesson(self)), ..NewGame::unsaved(record) }
    }

    /// On the built-in rules, whatever the player has made of them since.
    fn record(&self) -> Record {
        const CHECKED: &str = "the tests play every lesson";
        let variant = Catalogue::built_in().variant(&self.variant).expect(CHECKED);
        Record::new(variant, self.start.clone()).expect(CHECKED)
    }

    fn seated(&self, record: Record, others: Player) -> Record {
        let mut record = record.with_players(others);
        record.terms.seats[self.seat].player = Player::Human;
        record
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_can_be_played_to_its_end() {
        for lesson in lessons() {
            let record = lesson.record().with_actions(lesson.script());
            let game =
                record.replayed().unwrap_or_else(|fault| panic!("{}: {fault}", lesson.variant));
            assert!(
                game.record.plies() > lesson.before.split_whitespace().count(),
                "{}",
                lesson.variant
            );
        }
    }

    #[test]
    fn each_game_of_the_menu_has_a_lesson_of_its_own() {
        let catalogue = Catalogue::built_in();
        for game in catalogue.games().filter(|game| game.variation_of.is_none() && !game.is_extra) {
            assert_eq!(Lesson::of(&game).map(|lesson| &lesson.variant), Some(&game.id));
        }
    }
}
