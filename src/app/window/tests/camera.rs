//! The camera's own moves.

use bevy::prelude::*;

use super::Robot;
use crate::app::{
    scene::TableCamera,
    session::{Settings, testing::force},
};

impl Robot {
    fn eye(&self) -> Vec3 {
        self.ask(eye)
    }

    /// Returns where the camera stood before.
    fn set_off_a_blast(&self, reduces_motion: bool) -> Vec3 {
        self.set_up("atomic", "", "g1f3 b7b6 f3d4 a7a6 d4b5 h7h6");
        self.ask(move |world| world.resource_mut::<Settings>().reduces_motion = reduces_motion);
        let seat = self.eye();
        self.ask(|world| force(world, "b5c7"));
        seat
    }
}

fn eye(world: &mut World) -> Vec3 {
    world.query_filtered::<&Transform, With<TableCamera>>().single(world).unwrap().translation
}

#[test]
fn the_camera_comes_close_to_a_blast_and_goes_back_by_itself_or_at_a_press() {
    let robot = &Robot::headless();
    for is_skipped in [false, true] {
        let seat = robot.set_off_a_blast(false);
        robot.wait_for("a close-up", move |world| (eye(world).y < seat.y / 2.0).then_some(()));
        if is_skipped {
            robot.press_key("Escape");
        } else {
            robot.settle();
        }
        assert!(robot.eye().distance(seat) < 0.01);
    }
}

#[test]
fn with_reduced_motion_it_stays_where_it_is() {
    let robot = &Robot::headless();
    let seat = robot.set_off_a_blast(true);
    assert!((0..30).all(|_| robot.eye() == seat));
}
