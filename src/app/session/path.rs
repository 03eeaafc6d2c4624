//! The path from ordinary chess through Wright's book and Solans's. The players call a chapter a
//! stage: its lessons, a few puzzles, and a game to win.

use super::{KnownPlayers, Lesson, PuzzleCommand, lessons, prelude::*};
use crate::engine::{players::Profile, storage::Persona, variants::Catalogue};

const PUZZLES_A_CHAPTER: usize = 3;

pub struct Chapter {
    /// The heading that begins with it.
    pub part: Option<Message>,
    pub game: &'static str,
    /// In the place of the game's own name and summary.
    words: Option<[Message; 2]>,
    /// The ids of those that come before the game's own, or in its place if there is a `start`.
    basic_lessons: &'static [&'static str],
    /// An easier position to win from, and the actions that are played in it first.
    start: Option<(&'static str, &'static str)>,
    opponent: Player,
}

/// In the order in which they are taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Lesson(&'static Lesson),
    Puzzles,
    Game,
}

/// The chapter that the player is working through, until they are back at the menu.
#[derive(Resource, Clone, Copy)]
pub struct FollowedPath(pub usize);

/// Takes this step of a chapter, or else its first that is not done. With none left, it shows the
/// path.
#[derive(Clone, Copy)]
pub struct FollowPath(pub usize, pub Option<Step>);

const fn chapter(game: &'static str, opponent: Player) -> Chapter {
    Chapter { part: None, game, words: None, basic_lessons: &[], start: None, opponent }
}

pub static PATH: [Chapter; 30] = {
    use Player::{Level1, Level2, Skill1, Skill3, Skill4};
    const EASY_DEAL: &str =
        "S None 1 N:AK4.K43.K654.K32 T987.762.J98.T98 QJ2.AQ5.AQ3.A654 653.JT98.T72.QJ7";
    [
        Chapter {
            part: Some(say!("path-part-chess")),
            words: Some([say!("path-pieces"), say!("path-pieces-summary")]),
            basic_lessons: &["lesson-lines-title", "lesson-steps-title", "lesson-check-title"],
            start: Some(("4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1", "")),
            ..chapter("chess", Skill1)
        },
        Chapter { basic_lessons: &["lesson-castling-title"], ..chapter("chess", Skill1) },
        Chapter { part: Some(say!("family-wrights-chess")), ..chapter("cannibal", Skill1) },
        chapter("all-knight", Skill1),
        chapter("kamikaze", Level1),
        chapter("obstacle", Level1),
        chapter("suicide", Level1),
        chapter("monster", Level1),
        chapter("revolution", Level1),
        chapter("corner", Level1),
        chapter("rabid", Skill3),
        chapter("revelation", Skill3),
        chapter("go", Skill3),
        chapter("blitz", Skill3),
        chapter("chesseckers", Skill3),
        Chapter {
            part: Some(say!("family-wrights-bridge")),
            words: Some([say!("path-tricks"), say!("path-tricks-summary")]),
            basic_lessons: &["lesson-tricks-title"],
            start: Some((EASY_DEAL, "1N pass 3N pass pass pass")),
            ..chapter("club-board", Level1)
        },
        chapter("bridge", Level1),
        chapter("double-decker", Level1),
        chapter("suspension", Level1),
        chapter("kwai", Level2),
        Chapter { part: Some(say!("path-part-solans")), ..chapter("dice-2d12", Skill3) },
        chapter("dice-d20", Skill3),
        chapter("dice-3d6", Skill3),
        chapter("dice-combat", Skill3),
        chapter("dice-release", Skill3),
        chapter("cards-draw", Skill4),
        chapter("cards-hand", Skill4),
        chapter("cards-combat", Skill4),
        chapter("cards-release", Skill4),
        chapter("cards-deploy", Skill4),
    ]
};

impl Chapter {
    /// On the built-in rules, as its lessons are.
    pub fn variant(&self) -> Variant {
        Catalogue::built_in().variant(self.game).expect("the tests play every chapter")
    }

    /// Its title and what it is about. `variant` is its own.
    pub fn words(&self, variant: &Variant) -> [Text; 2] {
        self.words
            .map_or_else(|| [variant.title(), variant.description()], |own| own.map(Text::from))
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let basic = lessons().iter().filter(|lesson| self.basic_lessons.contains(&lesson.id()));
        let own = Lesson::of_game(self.game).filter(|_| self.start.is_none());
        basic.chain(own).map(Step::Lesson).chain([Step::Puzzles, Step::Game])
    }

    /// How many are done, and how many it asks for. Earlier chapters of the same game come first.
    pub fn puzzles(&self, profile: &Profile) -> [usize; 2] {
        let earlier = PATH.iter().take_while(|&other| !std::ptr::eq(other, self));
        let spent = PUZZLES_A_CHAPTER * earlier.filter(|other| other.game == self.game).count();
        let done = profile.puzzles_finished(self.game).saturating_sub(spent);
        [done.min(PUZZLES_A_CHAPTER), PUZZLES_A_CHAPTER]
    }

    pub fn is_done(&self, step: Step, profile: &Profile) -> bool {
        match step {
            Step::Lesson(lesson) => lesson.is_done_by(profile),
            Step::Puzzles => self.puzzles(profile)[0] == PUZZLES_A_CHAPTER,
            Step::Game => profile.has_won(self.game, self.start.map(|(start, _)| start)),
        }
    }

    pub fn next_step(&self, profile: &Profile) -> Option<Step> {
        self.steps().find(|&step| !self.is_done(step, profile))
    }

    /// The game to win. At bridge, the learner has a good partner.
    pub fn game(&self) -> Record {
        let (start, actions) = self.start.unzip();
        let record = Record::new(self.variant(), start.map(String::from));
        let mut record = record.expect("the tests play every chapter").with_players(self.opponent);
        let (own, seats) = (record.rules.usual_seat(), &mut record.terms.seats);
        let partner = (own + 2) % seats.len();
        seats[partner].player = Player::Level3;
        seats.iter_mut().for_each(|seat| seat.persona = Persona::Chosen);
        (seats[own].player, seats[own].persona) = (Player::Human, Persona::None);
        record.with_actions(actions.unwrap_or_default().split_whitespace()).seeded()
    }
}

/// The first chapter that is not done, from this one on and then from the beginning.
pub fn next_chapter(profile: &Profile, from: usize) -> Option<usize> {
    (from..PATH.len()).chain(0..from).find(|&index| PATH[index].next_step(profile).is_some())
}

impl Command for FollowPath {
    type Out = ();

    fn apply(self, world: &mut World) {
        let (chapter, profile) = (&PATH[self.0], world.resource::<KnownPlayers>().current());
        let step = self.1.or_else(|| chapter.next_step(profile));
        world.insert_resource(FollowedPath(self.0));
        match step {
            Some(Step::Lesson(lesson)) => lesson.game().apply(world),
            Some(Step::Puzzles) => PuzzleCommand::Easiest(chapter.variant()).apply(world),
            Some(Step::Game) => NewGame::saved(chapter.game()).apply(world),
            None => world.resource_mut::<NextState<Screen>>().set(Screen::Menu),
        }
        world.write_message(RequestRedraw);
    }
}

#[test]
fn every_chapter_has_a_lesson_and_a_game_for_one_person() {
    for chapter in &PATH {
        let lessons = chapter.steps().filter(|step| matches!(step, Step::Lesson(_))).count();
        assert_eq!(lessons, chapter.basic_lessons.len() + usize::from(chapter.start.is_none()));
        let game = chapter.game().replayed().unwrap();
        assert!(
            game.result().is_none() && game.record.terms.people().count() == 1,
            "{}",
            chapter.game
        );
    }
}
