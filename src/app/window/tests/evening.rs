//! An evening in the window, with a gamepad among the phones.

use bevy::input::gamepad::GamepadButton;
use itertools::Itertools;
use serde_json::json;

use super::{Robot, pad::Hand, player::faces_showing};
use crate::{
    app::session::{AskEvening, CurrentGame, Phones, Stage},
    engine::{chess::Square, game::Player},
    evening::Request,
    remote::testing::Phone,
};

impl Robot {
    fn open_evening(&self, game: &'static str) {
        self.click_button("An evening with friends…");
        self.read("Nobody is here yet");
        self.ask(move |world| world.trigger(AskEvening(Request::Choose(Some(game.into())))));
    }

    fn welcome(&self, name: &str) -> Phone {
        let door = self.wait_for("the door", |world| {
            Some(world.resource::<Phones>().guests.as_ref()?.invitation_to_evening()?.link)
        });
        self.meanwhile(|| Phone::join(&Phone::knock(&door, name).unwrap()))
    }

    fn play_by_phone(&self, phone: &mut Phone, action: &str) {
        self.meanwhile(|| {
            phone.catch_up().wait_until(|now| now["actions"] != json!([])).act(action)
        });
    }

    fn choose_option(&self, list: &str, option: &str) {
        self.click_buttons(&[list, option]);
    }
}

#[test]
fn a_guest_with_a_pad_votes_in_a_team_of_phones_and_one_press_leads_to_the_next_game() {
    a_pad_plays_among_phones(&Robot::headless());
}

/// It is played in the real window too.
pub fn a_pad_plays_among_phones(robot: &Robot) {
    robot.open_menu();
    robot.open_evening("chess");
    let [mut ann, mut ben] = ["Ann", "Ben"].map(|name| robot.welcome(name));
    robot.choose_option("Who plays", "Two teams");
    robot.choose_option("A team moves", "By vote");
    let pad = Hand::plug_in(robot);
    ["Their name", "C", "y", "Done", "Add"].into_iter().for_each(|key| pad.choose_button(key));
    robot.read("Ann and Cy against Ben");
    robot.check_all_is_within_reach();
    pad.choose_button("Begin");

    robot.read("Cy votes here");
    [Square::F2, Square::F3].into_iter().for_each(|square| pad.choose_square(square));
    robot.read("The team is voting.");
    assert_eq!(robot.played(), 0);
    robot.play_by_phone(&mut ann, "f2f3");
    robot.read("Ann & Co. moves the pawn to f3.");
    robot.play_by_phone(&mut ben, "e7e5");
    robot.play_by_phone(&mut ann, "g2g4");
    robot.read("Cy votes here");
    [Square::G2, Square::G4].into_iter().for_each(|square| pad.choose_square(square));
    robot.play_by_phone(&mut ben, "d8h4");

    robot.read("Ben against Ann and Cy");
    robot.read("The turning point");
    pad.press(GamepadButton::East, "Escape");
    assert_eq!(robot.stage(), Stage::Over);
    pad.choose_button("Next game");
    robot.wait_for("the next game", |world| {
        let seats = &world.get_resource::<CurrentGame>()?.record.terms.seats;
        (seats[0].name == "Ben" && seats[0].player == Player::Phone).then_some(())
    });
    let standings = robot.meanwhile(|| ben.catch_up().now()["overview"]["standings"].clone());
    assert_eq!((&standings[0]["name"], &standings[0]["points"]), (&json!("Ben"), &json!(10)));
}

#[test]
fn the_screen_shows_no_hand_of_an_evening_until_the_game_is_over() {
    let robot = &Robot::headless();
    robot.open_evening("cards-hand");
    let [mut ann, _ben, mut cy] = ["Ann", "Ben", "Cy"].map(|name| robot.welcome(name));
    robot.click_button("Begin");
    robot.watch("the first turn", |table| (table.stage() == Stage::Elsewhere).then_some(()));
    assert_eq!(robot.ask(faces_showing), [0, 0]);
    robot.meanwhile(|| cy.command(json!({ "evening": { "react": "gasp" } })).unwrap());
    assert_eq!(
        robot.ask(|world| world.resource::<Phones>().evening().unwrap().cheers().count()),
        1
    );
    robot.play_by_phone(&mut ann, "resign");
    assert_eq!(robot.stage(), Stage::Over);
    assert_eq!(robot.faces_showing(), [8, 8]);
    robot.click_buttons(&["Standings", "End the evening", "Yes"]);
    robot.read("Ben wins the evening");
    robot.click_buttons(&["Leave for now"]);
    robot.read("An evening with friends…");
}

#[test]
fn a_phone_leads_from_chess_to_bridge_and_the_screen_leads_back() {
    let robot = &Robot::headless();
    let ask = |request: Request| robot.ask(move |world| world.trigger(AskEvening(request.clone())));
    robot.open_evening("chess");
    let mut phones = ["Ann", "Ben", "Cy", "Di"].map(|name| robot.welcome(name));
    robot.click_button("Begin");
    robot.play_by_phone(&mut phones[0], "resign");
    ask(Request::Choose(Some("bridge".into())));
    robot.meanwhile(|| phones[2].command(json!({ "evening": { "begin": 1 } })).unwrap());
    let hands = phones.each_mut().map(|phone| {
        robot.meanwhile(|| phone.wait_until(|now| now["hand"][12].is_string()).list("hand"))
    });
    assert_eq!(hands.iter().flatten().unique().count(), 52);

    for request in [Request::Abandon(1), Request::Choose(Some("chess".into())), Request::Begin(1)] {
        ask(request);
    }
    robot.meanwhile(|| _ = phones[3].wait_until(|now| now["board"].is_string()));
}
