//! An evening without a mouse, and all that keeps and teaches games.

use std::fs;

use bevy::{
    input::gamepad::{GamepadButton::*, GamepadConnection},
    prelude::*,
};

use super::{pad::Hand, robot::Robot};
use crate::{
    app::{
        input::{Claim, FocusId},
        session::{Settings, Stage, UserDirs},
        ui::{Browse, OpenFolder},
        window::keep_awake,
    },
    engine::{
        chess::{Side, Square},
        storage::Format,
    },
};

fn take_turn(hand: Hand) {
    assert_eq!(hand.robot.stage(), Stage::Curtain);
    hand.press(West, "space");
    hand.robot.settle();
    let action =
        hand.robot.watch("a choice", |table| table.picker().options.actions.first().copied());
    let before = hand.robot.played();
    match action.as_move() {
        Some(step) => {
            [step.from, step.to].into_iter().for_each(|square| hand.choose_square(square))
        }
        None => hand.choose("a card", |_, focus| matches!(focus.thing, FocusId::Entity(_))),
    }
    if action.to_string().starts_with("J:") {
        hand.choose_button("Spend the joker");
    }
    hand.robot.wait_for_action(before);
}

#[test]
fn a_gamepad_starts_a_card_game_quits_and_resumes_it() {
    let home = tempfile::tempdir().unwrap();
    let actions = start_and_quit(&Robot::headless_in(home.path()));
    let mine = r#"(version: 1, variants: [(id: "mine", base: "chess")])"#;
    fs::write(home.path().join("variants.ron"), mine).unwrap();
    resume(&Robot::headless_in(home.path()), actions);
}

/// Returns what was played.
fn start_and_quit(robot: &Robot) -> String {
    let hand = Hand::plug_in(robot);
    for button in
        ["The classics", "Heraldic cards", "The Hidden Hand", "White's name", "Z", "o", "é"]
    {
        hand.choose_button(button);
    }
    robot.settle();
    hand.choose_button("Done");
    robot.check_all_is_within_reach();
    hand.choose_button("Play");
    (0..2).for_each(|_| take_turn(hand));
    assert_eq!(robot.stage(), Stage::Curtain);
    let actions = robot.actions();
    hand.press(Start, "");
    hand.choose_button("Back to the menu");
    hand.choose_button("Quit");
    actions
}

fn resume(robot: &Robot, actions: String) {
    let hand = Hand::plug_in(robot);
    robot.read("Your own games");
    hand.choose_button("Continue The Hidden Hand");
    robot.read("I am Zoé: raise the curtain");
    assert_eq!((robot.actions(), robot.faces_showing()), (actions, [0, 0]));
    take_turn(hand);
}

#[test]
fn pads_claim_seats_and_reach_every_screen() {
    let robot = &Robot::headless();
    robot.fit_handheld();
    robot.set_up("chess", "", "");
    let [white, black] = [(); 2].map(|()| Hand::plug_in(robot));
    [white, black].into_iter().for_each(|hand| hand.press(Select, ""));
    assert_eq!(
        robot.ask(move |world| world.get::<Claim>(black.pad.unwrap()).copied()),
        Some(Claim(1))
    );
    white.choose_square(Square::E2);
    robot.settle();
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
    white.choose_button("The classics");
    for button in [
        "Learn and practise",
        "Puzzles",
        "Past games",
        "Workshop",
        "Laboratory",
        "Settings",
        "Options and mixes",
        "Read the rules",
    ] {
        white.choose_button(button);
        robot.check_all_is_within_reach();
        robot.settle();
        white.press(East, "");
    }
    for button in ["Black seat", "Computer: random", "Black seat", "Person", "Workshop"] {
        white.choose_button(button);
    }
    // A long list scrolls as the cursor goes down it.
    for rule in ["Checkmate", "Checkmate"] {
        white.choose_button(rule);
    }
    let step_down = |_| {
        white.press(DPadDown, "");
        robot.settle();
        white.is_on_button("Third rank")
    };
    assert!((0..50).any(step_down));
    white.choose_button("Third rank");
    robot.read("The pawns start one rank");
    robot.settle();
    for button in ["Third rank", "Close", "Heraldic dice", "Dice tray", "Throw", "Menu"] {
        white.choose_button(button);
    }
    white.connect(GamepadConnection::Disconnected);
}

#[test]
fn a_game_is_made_in_the_workshop_saved_and_played_with_clocks() {
    let robot = &Robot::headless();
    robot.open_menu();
    for button in ["The classics", "Workshop", "King capture"] {
        robot.click_button(button);
    }
    robot.read("“Checkmate” and “King capture” clash");
    robot.settle();
    for button in [
        "Checkmate",
        "Dead material",
        "White queen",
        "d3",
        "Save",
        "Clocks, secrets and undo",
        "Unequal times",
        "White time +",
    ] {
        robot.click_button(button);
    }
    robot.settle();
    for button in ["Close", "Play"] {
        robot.click_button(button);
    }
    robot.read("Chess, my way");
    robot.watch("the game", |table| {
        table.position().board.side(Side::White).has(Square::D3).then_some(())
    });
    assert!(
        robot
            .ask(|world| fs::read_to_string(world.resource::<UserDirs>().variants()).unwrap())
            .contains("id: \"chess-my-way\"")
    );
    robot.settle();
    robot.click_squares("e2 e4 e7 e5");
    robot.ask(|world| world.resource_mut::<Settings>().scale = 125);
    robot.click_button("Pause");
    robot.read("Paused");
    robot.settle();
    robot.click_button("More…");
    robot.settle();
    robot.click_button("Copy FEN");
    robot.settle();
    robot.click_button("OK");
}

#[test]
fn a_file_is_dropped_on_the_window_and_stepped_through() {
    let robot = &Robot::headless();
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

    for (key, words) in
        [("Down", "Variation: 1… f5"), ("Right", "Variation: 2. g3"), ("Up", "Press ↓")]
    {
        robot.press_key(key);
        robot.read(words);
    }
    robot.settle();
    for button in ["Back", "Play on from here"] {
        robot.click_button(button);
        robot.settle();
    }
    robot.click_squares("g8 f6");
    assert_eq!(robot.actions(), "d2d4 g8f6");
}

#[test]
fn a_key_and_a_button_are_changed_in_the_settings() {
    let robot = &Robot::headless();
    robot.set_up("chess", "", "e2e4 e7e5");
    let hand = Hand::plug_in(robot);
    for button in ["More…", "Settings", "Keys and buttons", "Undo: key"] {
        robot.click_button(button);
    }
    robot.press_key("u");
    robot.click_button("Undo: button");
    hand.press(North, "");
    robot.click_button("Close");
    robot.settle();
    robot.press_key("u");
    assert_eq!(robot.moves(), "e2e4");
    hand.press(North, "");
    assert_eq!(robot.moves(), "");
}

#[test]
fn a_workshop_draft_outlasts_a_visit_to_another_games_workshop() {
    let robot = &Robot::headless();
    robot.open_menu();
    let clicks = ["The classics", "Workshop", "King capture", "Close", "Atomic", "Workshop"];
    for button in clicks.into_iter().chain(["Close", "Chess", "Workshop"]) {
        robot.click_button(button);
        robot.settle();
    }
    robot.read("“Checkmate” and “King capture” clash");
}

#[test]
fn the_screen_is_kept_awake_only_while_a_game_is_played_by_gamepad() {
    let robot = &Robot::headless();
    let is_awake = || robot.ask(|world| world.run_system_cached(keep_awake::is_wanted).unwrap());
    robot.set_up("chess", "", "f2f3 e7e5 g2g4");
    assert!(!is_awake());
    let hand = Hand::plug_in(robot);
    hand.choose_square(Square::D8);
    assert!(is_awake());
    hand.choose_square(Square::H4);
    robot.outcome();
    assert!(!is_awake());
}

#[test]
fn a_pad_opens_a_file_from_a_folder_and_is_asked_before_it_replaces_one() {
    let (robot, home) = (&Robot::headless(), tempfile::tempdir().unwrap());
    let club = home.path().join("club");
    fs::create_dir(&club).unwrap();
    fs::write(club.join("game.pgn"), "1. d4 d5 *").unwrap();
    robot.fit_handheld();
    robot.open_menu();
    let pad = Hand::plug_in(robot);
    let browse = |purpose: Browse, path: &std::path::Path| {
        let path = path.to_owned();
        robot.ask(move |world| {
            world.insert_resource(OpenFolder::new(purpose.clone(), path.clone()))
        });
        robot.settle();
    };
    pad.choose_button("The classics");
    browse(Browse::OpenGame, home.path());
    pad.choose_button("club/");
    robot.check_all_is_within_reach();
    pad.choose_button("game.pgn");
    assert_eq!(robot.actions(), "d2d4 d7d5");

    browse(Browse::SaveGame(Format::Pgn, "game".into()), &club);
    pad.choose_button("Save game.pgn");
    robot.read("game.pgn");
    assert_eq!(fs::read_to_string(club.join("game.pgn")).unwrap(), "1. d4 d5 *");
    pad.choose_button("Replace it");
    robot.wait_for("the file", move |_| {
        fs::read_to_string(club.join("game.pgn")).unwrap().contains("[Event").then_some(())
    });
}
