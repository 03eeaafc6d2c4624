//! The computer at the table, and in the laboratory.

use super::robot::Robot;
use crate::{
    app::session::{CurrentGame, Laboratory, Notice, Stage, Thinking},
    engine::{
        computer::Player::{self, *},
        game::Seed,
        storage::{Record, Terms},
    },
};

fn open_menu(robot: &Robot) {
    robot.open_menu();
    robot.click_button("The classic");
}

fn reseat(robot: &Robot, players: [Player; 2]) {
    let game = robot.ask(|world| world.resource::<CurrentGame>().record.afresh(Seed(1)));
    robot.begin(CurrentGame::new(Record { terms: Terms::of(&players), ..game }));
}

pub fn the_computer_answers_and_gives_a_hint(robot: &Robot) {
    open_menu(robot);
    robot.click_button("Black seat");
    robot.photograph("menu-seats");
    robot.click_button("Level 2: casual");
    robot.click_button("Play");
    robot.settle();
    robot.click_squares("e2 e4");
    assert_eq!(robot.moves().split(' ').count(), 2);
    robot.click_button("Hint");
    let advised = robot.watch("the hint", |scene| match &scene.sitting.notice {
        Some(Notice::Hint(_, actions)) => actions[0].as_move(),
        _ => None,
    });
    robot.photograph("hint");
    robot.make_move(advised, false);
    assert_eq!(robot.moves().split(' ').count(), 4);
}

pub fn thinking_stops_with_a_new_game(robot: &Robot) {
    robot.set_up("chess", "", "");
    reseat(robot, [Level5, Human]);
    robot.wait_for("a thought", |world| world.contains_resource::<Thinking>().then_some(()));
    reseat(robot, [Human, Human]);
    assert!(!robot.ask(|world| world.contains_resource::<Thinking>()));
    assert_eq!((robot.stage(), robot.moves()), (Stage::Choose, String::new()));
}

pub fn two_computers_are_watched_in_games_with_secrets(robot: &Robot) {
    for id in ["blitz", "revelation", "cards-combat", "mixed-cards-and-dice"] {
        robot.set_up(id, "", "");
        reseat(robot, [Level2, Level1]);
        robot.watch(id, |scene| (scene.game.position().round > 2).then_some(()));
    }
}

pub fn the_laboratory_runs_and_is_cancelled(robot: &Robot) {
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
    robot.photograph("laboratory");
    robot.click_button("Close");
}
