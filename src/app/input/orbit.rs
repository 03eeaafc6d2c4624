//! Dragging the view round, and zooming.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

use super::pointing::Pointing;
use crate::app::scene::Orbit;

const RADIANS_PER_PIXEL: f32 = 0.006;
const PIXELS_PER_NOTCH: f32 = 50.0;

pub(super) fn steer_camera(
    pointing: Res<Pointing>,
    buttons: Res<ButtonInput<MouseButton>>,
    wheel: Res<AccumulatedMouseScroll>,
    mut orbit: ResMut<Orbit>,
) {
    let is_held = |button| buttons.pressed(button) && !buttons.just_pressed(button);
    // Not every trackpad can drag with the right button, so the bare table does too.
    let drags_table = pointing.press.is_some_and(|press| press.is_drag && press.target.is_none());
    if drags_table || is_held(MouseButton::Right) || is_held(MouseButton::Middle) {
        orbit.turn(pointing.travel * RADIANS_PER_PIXEL);
    }
    if pointing.is_over_scene {
        let notch = if wheel.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
        orbit.zoom(wheel.delta.y / notch);
    }
}
