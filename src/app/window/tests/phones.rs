//! The table as host to phones, which the tests play through real sockets.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use serde_json::json;

use super::{Robot, player::faces_showing};
use crate::{
    app::{
        session::{Phones, Stage},
        ui::OpenDialog,
    },
    engine::{
        chess::Side,
        game::{Player, Seat},
        matches::Viewer,
    },
    language::ToText,
    remote::testing::{Phone, get},
};

impl Robot {
    fn link(&self, seat: Seat) -> String {
        self.wait_for("a link", move |world| {
            Some(world.resource::<Phones>().guests.as_ref()?.invitation(Some(seat))?.link)
        })
    }

    /// The table runs on while a phone does something.
    pub fn meanwhile<T: Send>(&self, errand: impl FnOnce() -> T + Send) -> T {
        let is_done = Arc::new(AtomicBool::new(false));
        thread::scope(|scope| {
            let its_flag = is_done.clone();
            let phone = scope.spawn(move || (errand(), its_flag.store(true, Relaxed)).0);
            self.wait_for("a phone", move |_| is_done.load(Relaxed).then_some(()));
            phone.join().unwrap()
        })
    }

    fn join(&self, seat: Seat) -> Phone {
        let link = self.link(seat);
        self.meanwhile(|| Phone::join(&link))
    }

    fn take_turn(&self, phone: &mut Phone) {
        self.meanwhile(|| {
            let action = phone
                .catch_up()
                .wait_until(|now| now["actions"] != json!([]))
                .list("actions")
                .remove(0);
            phone.act(&action);
        });
    }

    fn is_listening(&self) -> bool {
        self.ask(|world| world.resource::<Phones>().guests.is_some())
    }
}

#[test]
fn with_phones_there_is_no_curtain_and_the_room_sees_no_hand() {
    let robot = Robot::headless();
    assert!(!robot.is_listening());
    robot.sit_down("cards-hand", &[Player::Phone; 2], 1);
    robot.read("Scan it, or type");
    let mut phones = [0, 1].map(|seat| robot.join(seat));
    robot.wait_for("the codes to go", |world| {
        world.resource::<OpenDialog>().0.is_none().then_some(())
    });
    for turn in 0..4 {
        robot.watch("the phone's turn", |table| (table.stage() == Stage::Elsewhere).then_some(()));
        assert_eq!(robot.ask(faces_showing), [0, 0]);
        robot.take_turn(&mut phones[turn % 2]);
    }
    assert_eq!(robot.watch("the table", |table| Some(table.game.viewer)), Viewer::Room);
}

#[test]
fn a_player_at_the_screen_has_a_curtain_and_is_hidden_again_for_the_phone() {
    let robot = Robot::headless();
    robot.sit_down("blitz", &[Player::Human, Player::Phone], 1);
    let mut black = robot.join(1);
    robot.raise_curtain(Side::White);
    robot.click_squares("e2");
    robot.meanwhile(|| black.act("d7d5"));
    robot.click_squares("e4");
    robot.click_button("Send 1 order");
    robot.read("Over to Black, on their phone.");
    assert_eq!(robot.watch("the table", |table| Some(table.game.viewer)), Viewer::Room);
    robot.meanwhile(|| black.act("done"));
    assert_eq!(robot.actions(), "e2e4 done d7d5 done");
}

#[test]
fn a_seat_is_freed_and_given_away_in_mid_game() {
    let robot = Robot::headless();
    robot.sit_down("dice-d20", &[Player::Phone, Player::Human], 1);
    let (first, mut white) = (robot.link(0), robot.join(0));
    robot.meanwhile(|| white.command(json!({ "flick": [0.2, 0.6] })).unwrap());
    assert!(robot.wait_for_action(0).starts_with("roll:"));
    robot.click_button("Every phone is here");
    robot.click_button("Free the seat");
    robot.read("Scan it, or type");
    assert!(get(&first, "").starts_with("HTTP/1.1 404") && robot.link(0) != first);
    robot.click_button("White player");
    robot.click_button(&Player::Level1.name().english());
    robot.click_button("Close");
    assert_eq!((robot.stage(), robot.is_listening()), (Stage::Throw, false));
}

#[test]
fn guests_stay_for_a_rematch_and_for_a_game_from_the_menu() {
    let robot = Robot::headless();
    robot.sit_down("chess", &[Player::Phone, Player::Level1], 1);
    let mut ann = robot.join(0);
    robot.meanwhile(|| {
        ann.command(json!({ "name": "Ann" })).unwrap();
        ann.act("resign rematch");
        ann.wait_until(|now| now["page"]["players"][1]["is_you"] == true);
    });
    robot.read("Over to Ann, on their phone.");
    robot.click_button("Menu");
    robot.meanwhile(|| _ = ann.wait_until(|now| now["page"]["heading"] == "Between games"));
    robot.click_button("Play");
    robot.meanwhile(|| _ = ann.wait_until(|now| now["actions"] == json!(["throw"])));
    robot.read("Ann (White) to play");
}

#[test]
fn a_hand_of_bridge_is_played_by_phones_that_do_not_wait_for_the_table() {
    let robot = Robot::headless();
    robot.sit_down("suspension", &[Player::Phone; 4], 3);
    let mut phones = [0, 1, 2, 3].map(|seat| robot.join(seat));
    robot.meanwhile(|| {
        phones[0].wait_until(|now| now["actions"] != json!([])).act("1C");
        while phones[0].catch_up().now()["scores"] == json!([0, 0, 0, 0]) {
            for phone in &mut phones {
                // The table may play a last card first.
                if let Some(action) = phone.catch_up().list("actions").first() {
                    let _ = phone.command(json!({ "act": action }));
                }
            }
        }
    });
    robot.read("The hand is over");
    robot.meanwhile(|| {
        _ = phones[1].catch_up().wait_until(|now| now["page"]["heading"] == "Your turn to call")
    });
}
