//! The first three stages of the path as a newcomer takes them, and pictures of the rest of that dialog.

use super::{Hand, Robot, force, written_actions};
use crate::app::session::CurrentGame;
use crate::app::window::tests::study::{Learner, begin_puzzle};

fn three_stages(robot: &Robot, has_pad: bool, language: &'static str) {
    robot.open_menu();
    let learner = Learner { robot, pad: has_pad.then(|| Hand::plug_in(robot)) };
    learner.take_stages(3, language, |name| robot.photograph(&format!("path-{language}-{name}")));
}

pub fn three_stages_by_mouse_in_english(robot: &Robot) {
    three_stages(robot, false, "en");
}

pub fn three_stages_by_mouse_in_spanish(robot: &Robot) {
    three_stages(robot, false, "es");
}

pub fn three_stages_by_pad_in_english(robot: &Robot) {
    three_stages(robot, true, "en");
}

pub fn three_stages_by_pad_in_spanish(robot: &Robot) {
    three_stages(robot, true, "es");
}

pub fn gallery_of_study(robot: &Robot) {
    for game in ["dice-2d12", "cards-hand", "blitz", "bridge"] {
        begin_puzzle(robot, game);
        robot.photograph(&format!("puzzle-{game}"));
        robot.click_buttons(&["Show me"]);
        robot.ask(|world| {
            let script = world.resource::<CurrentGame>().lesson.as_ref().unwrap().script();
            script[written_actions(world).len()..].iter().for_each(|action| force(world, action));
        });
        robot.photograph(&format!("puzzle-{game}-answer"));
    }
    begin_puzzle(robot, "hill+cannibal");
    robot.photograph("puzzle-search");
    robot.click_buttons(&["Stop"]);
    robot.set_up("chess", "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w", "d1c1 a2b2 c1c2 b2b1 c2c1 b1c1");
    robot.click_buttons(&["Review"]);
    robot.read("TURNING POINTS");
    robot.photograph("study-review");
    robot.open_menu();
    robot.click_buttons(&["Puzzles"]);
    robot.photograph("study-puzzles");
    for (button, name) in [
        ("Lessons", "lessons"),
        ("Player: You", "players"),
        ("Opponents", "opponents"),
        ("Match me", "matched"),
        ("Close", "menu"),
        ("Play", "opponent-at-table"),
    ] {
        robot.click_buttons(&[button]);
        robot.photograph(&format!("study-{name}"));
    }
}
