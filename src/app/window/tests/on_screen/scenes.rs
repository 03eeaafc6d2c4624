//! What only a real window shows: drawing, sleeping, and the system's own pointer and keys.

use std::{thread, time::Duration};

use bevy::{diagnostic::FrameCount, prelude::*};

use super::{Hand, Robot, follow_at_bridge, take_keyboard, written_actions};
use crate::{
    app::{chess::scene::layout, session::lessons},
    engine::{
        chess::{Outcome, Side, Square},
        game::{Player, Reason},
        storage::Secrecy,
    },
};

pub fn chess_is_played_from_the_menu_to_mate(robot: &Robot) {
    robot.photograph("menu");
    robot.click_button("The classics");
    robot.click_button("Play");
    robot.settle();
    robot.click_square(Square::F2);
    robot.click_square(Square::F5);
    assert_eq!(robot.refusal(), "A pawn cannot go from f2 to f5.");
    for (step, drags) in [("f2f3", false), ("e7e5", true), ("g2g4", false), ("d8h4", true)] {
        robot.make_move(step.parse().unwrap(), drags);
    }
    assert_eq!(robot.actions(), "f2f3 e7e5 g2g4 d8h4");
    assert_eq!(robot.outcome(), Outcome::win(Side::Black, Reason::Checkmate));
    robot.photograph("mate");
    robot.click_button("Rematch");
    robot.wait_for("a new game", |world| written_actions(world).is_empty().then_some(()));
}

pub fn nothing_is_drawn_while_nothing_moves(robot: &Robot) {
    robot.set_up("chess", "", "");
    // The last sparks and fades of whatever came before.
    thread::sleep(Duration::from_secs(2));
    let frames = || robot.ask(|world| world.resource::<FrameCount>().0);
    let before = frames();
    thread::sleep(Duration::from_secs(4));
    let drawn = frames() - before;
    assert!(drawn <= 4, "{drawn} frames were drawn, more than the two questions account for");
}

pub fn every_quality_lights_the_board_alike(robot: &Robot) {
    robot.set_up("chess", "", "");
    let lightness = |quality| {
        for button in ["More…", "Settings", quality, "Close"] {
            robot.click_button(button);
        }
        robot.settle();

        let picture = robot.picture();
        [Square::E4, Square::D4].map(|square| {
            let place = robot.on_screen(layout::centre_of(square)).as_uvec2();
            Oklaba::from(picture.get_color_at(place.x, place.y).unwrap()).lightness
        })
    };
    let [high, low, medium] = ["High", "Low", "Medium"].map(lightness);
    for [light, dark] in [high, low, medium] {
        assert!(light > dark + 0.2, "{light} against {dark}");
        assert!((light - high[0]).abs() < 0.06, "{light} against {high:?}");
    }
}

pub fn the_keyboard_alone_plays_chess_and_bridge(robot: &Robot) {
    let hand = Hand { robot, pad: None };
    take_keyboard(robot);
    robot.set_up("chess", "8/1P6/8/7k/7p/8/8/K7 w", "");
    [Square::B7, Square::B8].into_iter().for_each(|square| hand.choose_square(square));
    hand.choose_button("Knight");
    assert_eq!(robot.actions(), "b7b8n");
    robot.press_key("ctrl+z");
    robot.wait_for("the undoing", |world| written_actions(world).is_empty().then_some(()));

    robot.begin(lessons().iter().find(|lesson| lesson.variant == "suspension").unwrap().game());
    robot.check_all_is_within_reach();
    follow_at_bridge(hand, "give:D5".parse().unwrap());
    robot.read("Well done");
}

/// Each draws with shaders and pictures of its own.
pub fn cards_dice_and_bridge_are_drawn(robot: &Robot) {
    robot.set_up_with(Secrecy::Open, "mixed-cards-and-dice", "", "");
    robot.photograph("cards-and-dice");
    robot.sit_down("bridge", &[Player::Human; 4], 1);
    robot.raise_card_curtain();
    robot.settle();
    let (picture, card) = (robot.picture(), robot.on_screen(Vec3::Z * 7.0).as_uvec2());
    let paper = (0..20).map(|x| Oklaba::from(picture.get_color_at(card.x + x, card.y).unwrap()));
    assert!(paper.into_iter().any(|colour| colour.lightness > 0.85), "no card is in the hand");
}
