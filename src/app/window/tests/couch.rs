//! An evening without a mouse, and all that keeps and teaches games.

use std::fs;

use bevy::{
    input::gamepad::{GamepadButton::*, GamepadConnection},
    prelude::*,
};

use super::{
    lessons::follow_at_bridge,
    pad::Hand,
    robot::{Robot, xdotool},
};
use crate::{
    app::{
        input::{Claim, Thing},
        session::{Settings, Stage, UserDirs, lessons},
    },
    engine::chess::{Side, Square},
};

fn take_turn(hand: Hand) {
    assert_eq!(hand.robot.stage(), Stage::Curtain);
    hand.press(West, "space");
    hand.robot.settle();
    let (action, before) = hand.robot.watch("a choice", |scene| {
        Some((*scene.options().actions.first()?, scene.game.actions().len()))
    });
    match action.as_move() {
        Some(step) => {
            [step.from, step.to].into_iter().for_each(|square| hand.choose_square(square))
        }
        None => hand.choose("a card", |_, focus| matches!(focus.thing, Thing::Entity(_))),
    }
    hand.robot.watch("the move", move |scene| (scene.game.actions().len() > before).then_some(()));
}

fn note(robot: &Robot) -> std::path::PathBuf {
    robot.ask(|world| world.resource::<UserDirs>().config.join("as it was left"))
}

/// It ends by quitting the program.
pub fn a_gamepad_starts_a_card_game_and_quits(robot: &Robot) {
    let hand = Hand::plug_in(robot);
    for button in [
        "The classic",
        "Heraldic cards",
        "The Hidden Hand",
        "Players and clocks",
        "White's name",
        "Z",
        "o",
        "é",
    ] {
        hand.choose_button(button);
    }
    robot.photograph_if_wanted("pad-keyboard");
    hand.choose_button("Done");
    robot.check_all_is_within_reach();
    hand.press(East, "");
    hand.choose_button("Play");
    (0..2).for_each(|_| take_turn(hand));
    assert_eq!(robot.stage(), Stage::Curtain);
    fs::write(note(robot), robot.actions()).unwrap();
    fs::write(
        note(robot).with_file_name("variants.ron"),
        r#"(version: 1, variants: [(id: "mine", base: "chess")])"#,
    )
    .unwrap();
    hand.press(Start, "");
    for button in ["Back to the menu", "Quit"] {
        robot.expect_exit(button == "Quit");
        hand.choose_button(button);
    }
    unreachable!("the program should have ended");
}

pub fn a_gamepad_resumes_it(robot: &Robot) {
    let hand = Hand::plug_in(robot);
    robot.read("Your own games");
    hand.choose_button("Continue The Hidden Hand");
    robot.read("I am Zoé: raise the curtain");
    assert_eq!(
        (robot.actions(), robot.faces_showing()),
        (fs::read_to_string(note(robot)).unwrap(), [0, 0])
    );
    take_turn(hand);
}

pub fn pads_claim_seats_and_reach_every_screen(robot: &Robot) {
    robot.set_up("chess", "", "");
    let [white, black] = [(); 2].map(|()| Hand::plug_in(robot));
    [white, black].into_iter().for_each(|hand| hand.press(Select, ""));
    assert_eq!(
        robot.ask(move |world| world.get::<Claim>(black.pad.unwrap()).copied()),
        Some(Claim(1))
    );
    white.choose_square(Square::E2);
    robot.photograph_if_wanted("pad-chess");
    black.press(East, "");
    white.choose_square(Square::E4);
    assert_eq!(robot.actions(), "e2e4");
    robot.check_all_is_within_reach();
    black.connect(GamepadConnection::Disconnected);
    white.press(Select, "");
    [Square::E7, Square::E5].into_iter().for_each(|square| white.choose_square(square));
    white.press(LeftTrigger, "");
    assert_eq!(robot.actions(), "e2e4");

    robot.open_menu();
    white.choose_button("The classic");
    for button in [
        "Lessons",
        "Past games",
        "Workshop",
        "Laboratory",
        "Settings",
        "Options and mixes",
        "Read the rules",
    ] {
        white.choose_button(button);
        robot.check_all_is_within_reach();
        robot.photograph_if_wanted(&format!("pad-{button}"));
        white.press(East, "");
    }
    for button in ["Black seat", "Random play", "Black seat", "Person", "Workshop"] {
        white.choose_button(button);
    }
    // A long list scrolls as the cursor goes down it.
    white.choose_button("Castling");
    (0..26).for_each(|_| white.press(DPadDown, ""));
    white.choose_button("Third rank");
    robot.read("The pawns start one rank");
    robot.photograph_if_wanted("pad-scrolled");
    for button in ["Third rank", "Close", "Heraldic dice", "Dice tray", "Throw", "Menu"] {
        white.choose_button(button);
    }
    white.connect(GamepadConnection::Disconnected);
}

pub fn the_keyboard_alone_plays_chess_and_bridge(robot: &Robot) {
    let hand = Hand { robot, pad: None };
    robot.take_keyboard();
    robot.set_up("chess", "8/1P6/8/7k/7p/8/8/K7 w", "");
    [Square::B7, Square::B8].into_iter().for_each(|square| hand.choose_square(square));
    hand.choose_button("Knight");
    assert_eq!(robot.actions(), "b7b8n");
    xdotool(&["key", "ctrl+z"]);
    robot.watch("the undoing", |scene| scene.game.actions().is_empty().then_some(()));

    robot.begin(lessons().iter().find(|lesson| lesson.variant == "suspension").unwrap().current());
    robot.check_all_is_within_reach();
    follow_at_bridge(hand, "give:D5".parse().unwrap());
    robot.read("Well done");
}

pub fn a_game_is_made_in_the_workshop_saved_and_played_with_clocks(robot: &Robot) {
    robot.open_menu();
    for button in ["The classic", "Workshop", "King capture"] {
        robot.click_button(button);
    }
    robot.read("“Checkmate” and “King capture” clash");
    robot.photograph_if_wanted("workshop-clash");
    for button in [
        "Checkmate",
        "Dead material",
        "White queen",
        "d3",
        "Save",
        "Players and clocks",
        "Unequal times",
        "White time +",
    ] {
        robot.click_button(button);
    }
    robot.photograph_if_wanted("players");
    for button in ["Close", "Play"] {
        robot.click_button(button);
    }
    robot.read("My Chess");
    robot.watch("the game", |scene| {
        scene.game.position().board.side(Side::White).has(Square::D3).then_some(())
    });
    assert!(
        robot
            .ask(|world| fs::read_to_string(world.resource::<UserDirs>().variants()).unwrap())
            .contains("id: \"my-chess\"")
    );
    robot.settle();
    robot.click_squares("e2 e4 e7 e5");
    robot.ask(|world| world.resource_mut::<Settings>().scale = 125);
    robot.click_button("Clocks");
    robot.read("Paused");
    robot.photograph_if_wanted("clocks-at-sofa-size");
    robot.click_button("More…");
    robot.photograph_if_wanted("more");
    robot.click_button("Copy FEN");
    robot.click_button("OK");
    // The clocks would run in later scenes too.
    robot.open_menu();
    for button in ["Players and clocks", "White time −", "Close"] {
        robot.click_button(button);
    }
}

pub fn a_file_is_dropped_on_the_window_and_stepped_through(robot: &Robot) {
    robot.set_up("chess", "", "");
    let path = robot.ask(|world| world.resource::<UserDirs>().config.join("three.pgn"));
    let annotated = "[White \"Ben\"]\n1. d4 {Solid} d5 (1... f5 2. g3) 2. c4 1-0";
    fs::write(&path, format!("[White \"Ann\"]\n1. e4 e5 *\n{annotated}\n[White \"Cy\"]\n1. e5 *"))
        .unwrap();
    robot.ask(move |world| {
        _ = world.write_message(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.clone(),
        })
    });
    robot.read("Unreadable. Game 3 (Cy)");
    for button in ["2. Ben – Black", "Last"] {
        robot.click_button(button);
    }
    robot.read("1–0: White wins");
    robot.click_button("1… d5");
    robot.take_keyboard();
    for (key, words) in
        [("Down", "Variation: 1… f5"), ("Right", "Variation: 2. g3"), ("Up", "Press ↓")]
    {
        xdotool(&["key", key]);
        robot.read(words);
    }
    robot.photograph_if_wanted("reading");
    for button in ["Back", "Play on from here"] {
        robot.click_button(button);
        robot.settle();
    }
    robot.click_squares("g8 f6");
    assert_eq!(robot.actions(), "d2d4 g8f6");
}
