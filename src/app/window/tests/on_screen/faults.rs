//! What can befall the program in the middle of a game.

use bevy::{input::gamepad::GamepadConnection, prelude::*, window::PrimaryWindow};

use super::{Hand, Robot, expect_exit, on_window};

pub fn resizing_hiding_and_losing_a_pad_are_harmless(robot: &Robot) {
    robot.set_up("chess", "", "e2e4");
    let usual = robot.window_size();
    let sizes =
        [UVec2::new(1024, 640), UVec2::ONE, UVec2::new(60, 700), UVec2::new(1200, 30), usual];
    for size in sizes {
        on_window(&["windowsize", &size.x.to_string(), &size.y.to_string()]);
        robot.wait_for("the new size", move |world| (window_size(world) == size).then_some(()));
        robot.photograph(&format!("window-{}x{}", size.x, size.y));
    }
    on_window(&["windowunmap", "--sync"]);
    robot.settle();
    on_window(&["windowmap", "--sync"]);
    Hand::plug_in(robot).connect(GamepadConnection::Disconnected);
    robot.settle();
    robot.make_move("e7e5".parse().unwrap(), true);
    assert_eq!(robot.actions(), "e2e4 e7e5");
}

pub fn a_panic_ends_a_game(robot: &Robot) {
    robot.set_up("chess", "", "");
    robot.make_move("e2e4".parse().unwrap(), false);
    robot.settle();
    expect_exit();
    robot.ask::<()>(|_| panic!("a fault for the test"));
}

pub fn the_game_is_back_after_the_panic(robot: &Robot) {
    let log = robot
        .ask(|world| world.resource::<crate::app::session::UserDirs>().config.join("crash.log"));
    assert!(std::fs::read_to_string(log).unwrap().contains("a fault for the test"));
    robot.click_button("Continue Chess");
    assert_eq!(robot.actions(), "e2e4");
}

impl Robot {
    pub fn window_size(&self) -> UVec2 {
        self.ask(window_size)
    }
}

fn window_size(world: &mut World) -> UVec2 {
    world.query_filtered::<&Window, With<PrimaryWindow>>().single(world).unwrap().physical_size()
}
