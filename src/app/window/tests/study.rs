//! One who plays alone: the path, puzzles, opponents, their own mistakes and their record.

use std::sync::atomic::AtomicBool;

use bevy::prelude::*;

use super::{
    force,
    lessons::{follow_at_bridge, learners_action},
    pad::Hand,
    robot::Robot,
    written_actions,
};
use crate::{
    app::session::{
        CurrentGame, Exercise, FollowPath, KnownPlayers, PATH, PuzzleCommand, PuzzleSearch,
        Settings, Stage, Step, StrayedAt, UserDirs, WindowLanguage, change_players, lessons, today,
    },
    engine::{
        chess::Action,
        computer::{Bot, Experience, Resources},
        game::{Level, Named, Player, Seed},
        players::{PlayersFile, Profile},
        variants::Catalogue,
    },
    language::ToText,
};

/// With the pad, or else with the mouse.
#[derive(Clone, Copy)]
pub struct Learner<'a> {
    pub robot: &'a Robot,
    pub pad: Option<Hand<'a>>,
}

impl Learner<'_> {
    fn words(self, text: impl ToText) -> String {
        self.robot.ask(|world| world.resource::<WindowLanguage>().0).format(&text)
    }

    #[track_caller]
    fn press(self, text: impl ToText) {
        self.robot.settle();
        match self.pad {
            Some(hand) => hand.choose_button(&self.words(text)),
            None => self.robot.click_button(&self.words(text)),
        }
        self.robot.settle();
    }

    fn play(self, action: Action) {
        let (step, before) = (action.endpoints().unwrap(), self.robot.played());
        self.robot.settle();
        for square in [step.from, step.to] {
            match self.pad {
                Some(hand) => hand.choose_square(square),
                None => self.robot.click_square(square),
            }
        }
        step.promotion.into_iter().for_each(|role| self.press(role.name().capitalised()));
        self.robot.wait_for_action(before);
    }

    /// The lesson or the puzzle that is coming onto the table.
    fn finish_exercise(self) {
        let script = self.robot.wait_for("an exercise", |world| {
            let current = world.resource::<CurrentGame>();
            current.lesson.as_ref().filter(|_| !current.is_exercise_over()).map(Exercise::script)
        });
        while let Some(next) = learners_action(self.robot) {
            self.play(script[next].parse().unwrap());
        }
    }

    /// By the computer's advice, with as many tries as it takes.
    fn win_game(self) {
        self.robot
            .wait_for("a game", |world| world.resource::<CurrentGame>().slot.as_ref().map(drop));
        loop {
            while self.robot.stage() != Stage::Over {
                self.play(self.robot.watch("advice", |table| {
                    let (experience, stop) = (Experience::default(), AtomicBool::new(false));
                    let resources = Resources::new(&experience, Seed(1).for_player(), &stop);
                    Bot::choose(&table.game, Level::of_skill(9)?, resources).pop()
                }));
            }
            let winner = self.robot.outcome().winner;
            if self.robot.watch("the end", move |table| {
                Some(winner.is_some_and(|it| table.current.is_person(it as usize)))
            }) {
                return;
            }
            self.press(say!("path-try-again"));
        }
    }

    /// From the first launch, by the main button alone. `look` is given a name for each new sight.
    pub fn take_stages(self, stages: usize, language: &'static str, look: impl Fn(&str)) {
        self.robot.ask(move |world| {
            change_players(world, |players| *players = default());
            let mut settings = world.resource_mut::<Settings>();
            (settings.is_welcomed, settings.language) = (false, Some(language.into()));
        });
        self.robot.settle();
        look("welcome");
        self.press(say!("welcome-path"));
        for (stage, chapter) in PATH.iter().enumerate().take(stages) {
            look(&format!("{stage}-path"));
            self.press(say!("path-begin"));
            let lessons = chapter.steps().count() - 2;
            let ways_on = vec![say!("lesson-next"); lessons - 1].into_iter().chain([
                say!("path-to-puzzles"),
                say!("puzzle-next"),
                say!("puzzle-next"),
                say!("path-to-game"),
            ]);
            for (step, way_on) in ways_on.enumerate() {
                look(&format!("{stage}-{step}-set"));
                self.finish_exercise();
                look(&format!("{stage}-{step}-done"));
                self.press(way_on);
            }
            look(&format!("{stage}-game"));
            self.win_game();
            look(&format!("{stage}-won"));
            self.press(say!("path-stage-done"));
            assert_eq!(chapter.next_step(&stored_profile(self.robot)), None);
        }
        self.robot.read(&self.words(say!("path-stage", number = stages + 1)).to_uppercase());
        look("end");
    }
}

/// As a program that was killed now would find it.
fn stored_profile(robot: &Robot) -> Profile {
    let path = robot.ask(|world| world.resource::<UserDirs>().players());
    PlayersFile::open(path).unwrap().players().current().clone()
}

pub fn begin_puzzle(robot: &Robot, id: &str) {
    let command = PuzzleCommand::Easiest(Catalogue::built_in().variant(id).unwrap());
    robot.ask(move |world| command.clone().apply(world));
    robot.settle();
}

/// A move of the puzzle on the table, which is or is not its main answer.
fn move_that(robot: &Robot, is_right: bool) -> Action {
    robot.watch("the puzzle", move |table| {
        let puzzle = &table.current.lesson.as_ref()?.challenge()?.puzzle;
        let mut moves = table.choices().actions.iter().copied();
        moves.find(|action| {
            let text = action.to_string();
            text.len() == 4
                && !puzzle.also.contains(&text)
                && is_right == (text == puzzle.solution[0])
        })
    })
}

fn miss(robot: &Robot) {
    let step = move_that(robot, false).endpoints().unwrap();
    robot.click_squares(&format!("{} {}", step.from, step.to));
    robot
        .wait_for("the move to be taken back", |world| world.get_resource::<StrayedAt>().map(drop));
    robot.read("There is something better");
}

#[test]
fn the_first_stage_is_taken_with_a_gamepad_in_spanish() {
    let robot = &Robot::headless();
    Learner { robot, pad: Some(Hand::plug_in(robot)) }.take_stages(1, "es", |_| {});
}

#[test]
fn a_lost_game_of_the_path_is_tried_again_from_the_same_side() {
    let robot = &Robot::headless();
    robot.ask(|world| FollowPath(0, None).apply(world));
    robot.ask(|world| {
        change_players(world, |players| {
            let profile = players.current_mut();
            profile.lessons.extend(lessons().iter().map(|lesson| lesson.id().into()));
            (0..3).for_each(|_| profile.note_finished("chess"));
        });
        FollowPath(0, Some(Step::Game)).apply(world);
    });
    robot.click_buttons(&["Resign", "Give up", "Try again"]);
    let current = robot.watch("a new game", |table| {
        table.current.is_running().then(|| table.current.record.terms.players())
    });
    assert_eq!(current, [Player::Human, Player::Skill1]);
}

#[test]
fn the_daily_puzzle_and_the_daily_deal_are_ticked_when_they_are_over() {
    let robot = &Robot::headless();
    robot.open_menu();
    robot.click_buttons(&["Puzzles", "Solve it"]);
    robot.read("today's puzzle");
    robot.ask(|world| {
        let script = world.resource::<CurrentGame>().lesson.as_ref().unwrap().script();
        script[written_actions(world).len()..].iter().for_each(|action| force(world, action));
    });
    robot.read("Solved!");
    robot.open_menu();
    robot.click_buttons(&["Puzzles", "Play it"]);
    robot.wait_for("the cards", |world| (written_actions(world).len() >= 52).then_some(()));
    assert_eq!(stored_profile(robot).daily_deal, None);
    robot.click_buttons(&["Resign", "Give up"]);
    let profile = stored_profile(robot);
    assert_eq!((profile.streak(today()), profile.daily_deal), (1, Some(today())));
}

#[test]
fn a_missed_puzzle_costs_rating_at_once_and_its_answer_can_be_shown() {
    let robot = &Robot::headless();
    begin_puzzle(robot, "chess");
    assert!(robot.watch("the puzzle", |table| Some(table.advice().is_empty())));
    miss(robot);
    let missed = stored_profile(robot).puzzles;
    assert!(missed.losses == 1 && missed.rating() < Profile::default().puzzles.rating());
    robot.click_buttons(&["Show me"]);
    let shown = robot.watch("the answer", |table| table.advice().first().copied());
    assert_eq!(shown, move_that(robot, true));
    Learner { robot, pad: None }.finish_exercise();
    robot.read("That is the answer");
    assert_eq!(stored_profile(robot).puzzles, missed);
}

#[test]
fn a_puzzle_of_bridge_is_solved_and_gives_the_odds() {
    let robot = &Robot::headless();
    let hand = Hand::plug_in(robot);
    begin_puzzle(robot, "bridge");
    let next = learners_action(robot).unwrap();
    let script =
        robot.ask(|world| world.resource::<CurrentGame>().lesson.as_ref().unwrap().script());
    follow_at_bridge(hand, script[next].parse().unwrap());
    robot.read("Your chances: ");
    robot.settle();
    assert_eq!(stored_profile(robot).puzzles.wins, 1);
}

#[test]
fn a_mix_finds_its_own_puzzle_and_the_search_can_be_stopped() {
    let robot = &Robot::headless();
    begin_puzzle(robot, "hill+cannibal");
    robot.read("Games so far");
    robot.click_buttons(&["Stop"]);
    assert!(robot.ask(|world| !world.contains_resource::<PuzzleSearch>()));
    begin_puzzle(robot, "chicago+kwai");
    robot.read("Which card gives the best odds?");
}

#[test]
fn a_missed_turning_point_leads_back_to_the_review_and_returns_on_a_later_day() {
    let robot = &Robot::headless();
    let learner = Learner { robot, pad: None };
    robot.set_up("chess", "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w", "d1c1 a2b2 c1c2");
    robot.click_squares("b2 b1 c2 c1 b1 c1");
    robot.click_buttons(&["Review"]);
    robot.click_buttons(&["Try"]);
    robot.read("a turning point");
    miss(robot);
    learner.finish_exercise();
    robot.click_buttons(&["Back to the review"]);
    robot.read("TURNING POINTS");
    let profile = stored_profile(robot);
    assert_eq!([today(), today().tomorrow().unwrap()].map(|day| profile.due(day).count()), [0, 1]);

    robot.ask(move |world| {
        let card = &profile.flashcards()[0];
        let (game, yesterday) = (card.game().unwrap(), today().yesterday().unwrap());
        change_players(world, |all| all.current_mut().note_miss(&game, &card.puzzle, yesterday));
    });
    robot.open_menu();
    robot.click_buttons(&["Puzzles", "Try again"]);
    learner.finish_exercise();
    robot.read("Solved!");
    assert_eq!(stored_profile(robot).due(today().tomorrow().unwrap()).count(), 0);
}

#[test]
fn match_me_gives_a_weaker_opponent_after_a_loss() {
    let robot = &Robot::headless();
    let rival = || {
        let seats = robot.ask(|world| world.resource::<CurrentGame>().record.terms.players());
        seats.into_iter().find_map(Player::level).unwrap()
    };
    robot.open_menu();
    robot.click_buttons(&["Puzzles", "Opponents", "Match me", "Play Two Dodecahedra"]);
    let first = rival();
    robot.click_buttons(&["Resign"]);
    robot.click_buttons(&["Give up", "Rematch"]);
    assert!(rival() < first);
    assert_eq!(stored_profile(robot).families["Heraldic dice"].losses, 1);
}

#[test]
fn a_player_is_added_renamed_and_deleted_with_a_gamepad() {
    let robot = &Robot::headless();
    let hand = Hand::plug_in(robot);
    let press = |buttons: &[&str]| buttons.iter().for_each(|button| hand.choose_button(button));
    let names =
        || robot.ask(|world| Vec::from_iter(world.resource::<KnownPlayers>().names().cloned()));
    robot.open_menu();
    press(&["Puzzles", "Player: You", "Rename", "New name", "J", "o", "Done", "Keep this name"]);
    press(&["Add a player…", "The new player's name", "A", "l", "Done", "Keep this name"]);
    assert_eq!(names(), ["Al", "Jo"]);
    for tab in ["The path", "Lessons", "Opponents", "Player: Al"] {
        press(&[tab]);
        robot.check_all_is_within_reach();
    }
    press(&["Delete", "Delete for good"]);
    assert_eq!((names(), stored_profile(robot).name), (vec!["Jo".into()], "Jo".into()));
}
