//! The computer at the table, and in the laboratory.

use bevy::prelude::Command;

use super::robot::Robot;
use crate::{
    app::{
        menu::Laboratory,
        session::{CurrentGame, FileCommand, NewGame, Stage, testing::is_thinking},
    },
    engine::{
        chess::Ruleset,
        game::{
            Player::{self, *},
            Seed,
        },
        storage::Terms,
    },
    language::ToText,
};

fn open_menu(robot: &Robot) {
    robot.open_menu();
    robot.click_button("The classics");
}

fn reseat(robot: &Robot, players: [Player; 2]) {
    let game = robot.ask(|world| world.resource::<CurrentGame>().record.afresh(Seed(1)));
    robot.begin(NewGame::saved(game.with_terms(Terms::of(&players))));
}

#[test]
fn the_computer_answers_and_gives_a_hint() {
    let robot = &Robot::headless();
    open_menu(robot);
    robot.click_button("Black seat");
    robot.settle();
    robot.click_button(&Player::Level2.name().english());
    robot.click_button("Play");
    robot.settle();
    robot.click_squares("e2 e4");
    assert_eq!(robot.moves().split(' ').count(), 2);
    robot.click_button("Hint");
    let advised = robot.watch("the hint", |table| table.advice().first()?.as_move());
    robot.settle();
    robot.make_move(advised, false);
    assert_eq!(robot.moves().split(' ').count(), 4);
}

#[test]
fn thinking_stops_with_a_new_game() {
    let robot = &Robot::headless();
    robot.set_up("chess", "", "");
    reseat(robot, [Level5, Human]);
    robot.wait_for("a thought", |world| is_thinking::<Ruleset>(world).then_some(()));
    reseat(robot, [Human, Human]);
    assert!(!robot.ask(|world| is_thinking::<Ruleset>(world)));
    assert_eq!((robot.stage(), robot.moves()), (Stage::Choose, String::new()));
}

#[test]
fn two_computers_are_watched_in_games_with_secrets() {
    let robot = &Robot::headless();
    for id in ["blitz", "revelation", "cards-combat", "mixed-cards-and-dice"] {
        robot.set_up(id, "", "");
        reseat(robot, [Level2, Level1]);
        robot.watch(id, |table| (table.position().round > 2).then_some(()));
    }
}

#[test]
fn the_laboratory_runs_and_is_cancelled() {
    let robot = &Robot::headless();
    let games = || {
        robot.wait_for("the run to end", |world| {
            let laboratory = world.resource::<Laboratory>();
            Some(laboratory.runs.last()?.findings().games).filter(|_| !laboratory.is_busy())
        })
    };
    open_menu(robot);
    for button in ["Laboratory", "10,000", "Run", "Cancel"] {
        robot.click_button(button);
    }
    assert!(games() < 10_000);
    for button in ["20", "Run"] {
        robot.click_button(button);
    }
    assert_eq!(games(), 20);
    robot.settle();
    robot.click_button("Close");
}

#[test]
fn the_laboratory_reports_by_level_and_its_practice_can_be_cancelled() {
    let robot = &Robot::headless();
    open_menu(robot);
    robot.click_buttons(&["Laboratory", "By level", "20"]);
    robot.click_button("Run");
    robot.read("Level 4");
    robot.click_button("Cancel");
    robot.wait_for("the run to end", |world| {
        (!world.resource::<Laboratory>().is_busy()).then_some(())
    });
    robot.click_button("Practise");
    robot.click_button("Run");
    robot.read("It has practised");
    robot.click_button("Cancel");
    robot.read("beats its old self");
}

#[test]
fn a_review_leads_to_the_turning_point_and_shows_the_better_move() {
    let robot = &Robot::headless();
    robot.set_up("chess", "", "e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7");
    robot.click_buttons(&["Review"]);
    robot.read("Nf6?");
    let (at, loss) = robot.watch("the review", |table| {
        let mistake = table.state.review.as_ref()?.review.as_ref()?.mistakes.last()?;
        Some((mistake.at, mistake.loss))
    });
    robot.click_buttons(&[&format!("3… Nf6?  −{:.0}%", 100.0 * loss)]);
    robot.read("was better");
    assert_eq!((at, robot.actions().split(' ').count()), (5, 5));
    assert_eq!(robot.watch("the arrow", |table| Some(table.signs().len())), 1);
}

#[test]
fn an_opened_game_is_reviewed_with_the_result_that_its_file_gives() {
    let robot = &Robot::headless();
    let moves = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 {Careless} (3... g6) 4. a3 Nxh5";
    for (result, last_point) in [("0-1", 8), ("*", 7)] {
        let file = format!("[Result \"{result}\"]\n\n{moves} {result}");
        robot.ask(move |world| FileCommand::Paste(file.clone()).apply(world));
        robot.click_buttons(&["Review"]);
        let review = robot.watch("the review", |table| table.state.review.clone()?.review);
        assert!(review.chances.last().is_some_and(|&(at, share)| at == last_point && share < 0.1));
        let mistake = review.mistakes.iter().find(|mistake| mistake.at == 5).unwrap();
        robot.click_buttons(&[&format!("3… Nf6?  −{:.0}%", 100.0 * mistake.loss)]);
        robot.read("was better");
        assert_eq!(robot.actions(), "e2e4 e7e5 d1h5 b8c6 f1c4");
        robot.click_buttons(&["Hide the review"]);
        assert!(robot.watch("the table", |table| Some(table.signs().is_empty())));
    }
}
