//! What could show a secret to the wrong person at a shared screen.

use super::Robot;
use crate::{
    app::{
        chess::ChessTable,
        session::{Frozen, Stage, Submit},
    },
    engine::{
        chess::{Ruleset, Side},
        matches::MatchCommand,
    },
};

/// White has the curtain raised, and a move to make.
fn white_holds_cards() -> Robot {
    let robot = Robot::headless();
    robot.set_up("cards-hand", "", "");
    robot.raise_curtain(Side::White);
    robot
}

fn play_first_action(robot: &Robot) {
    let first = |table: &ChessTable| Some((table.actor(), table.choices().actions[0]));
    let (seat, action) = robot.watch("a choice", first);
    let submit = move || Submit::<Ruleset> { seat, command: MatchCommand::Act(action) };
    robot.ask(move |world| world.trigger(submit()));
}

#[test]
fn a_key_that_is_held_through_the_hand_over_does_not_raise_the_curtain() {
    let robot = &white_holds_cards();
    play_first_action(robot);
    robot.hold_key("space");
    assert_eq!((robot.stage(), robot.faces_showing()), (Stage::Curtain, [0, 0]));
    robot.press_key("space");
    robot.settle();
    assert_eq!(robot.stage(), Stage::Choose);
}

#[test]
fn the_next_player_is_called_only_once_the_last_hand_is_hidden() {
    let robot = &white_holds_cards();
    play_first_action(robot);
    robot.watch("the hand-over", |table| (table.stage() == Stage::HandOver).then_some(()));
    robot.ask(|world| world.insert_resource(Frozen));
    robot.read("Only White may look");
    assert!(robot.faces_showing()[0] > 0);
    robot.ask(|world| _ = world.remove_resource::<Frozen>());
    robot.read("Black to play");
    assert_eq!(robot.faces_showing(), [0, 0]);
}

#[test]
fn a_hand_is_hidden_before_the_opponent_is_asked_about_a_draw() {
    let robot = &white_holds_cards();
    robot.click_button("Offer a draw");
    robot.click_button("Offer it");
    robot.read("do you agree");
    assert_eq!((robot.stage(), robot.faces_showing()), (Stage::Answer, [0, 0]));
}

#[test]
fn saving_a_copy_asks_first_while_there_are_secrets() {
    let robot = &white_holds_cards();
    for button in ["Save as…", "Save as PGN…"] {
        robot.click_button("More…");
        robot.click_button(button);
        robot.read("Save the secrets too?");
        robot.click_button("Play on");
        robot.settle();
    }
}
