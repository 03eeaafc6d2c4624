//! The computer at the table, and in the laboratory.

use super::robot::Robot;
use crate::{
    app::{
        menu::Laboratory,
        session::{CurrentGame, NewGame, Stage, Thinking},
    },
    engine::{
        chess::Ruleset,
        computer::Player::{self, *},
        game::Seed,
        storage::Terms,
    },
};

fn open_menu(robot: &Robot) {
    robot.open_menu();
    robot.click_button("The classic");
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
    robot.click_button(Player::Level2.name());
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
    robot.wait_for("a thought", |world| {
        world.contains_resource::<Thinking<Ruleset>>().then_some(())
    });
    reseat(robot, [Human, Human]);
    assert!(!robot.ask(|world| world.contains_resource::<Thinking<Ruleset>>()));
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
