//! Clicking the dice, or picking them up, shaking and flinging them.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::pointing::Pointing;
use crate::{
    app::{
        art::to_physics,
        scene::{Pointable, TrayRoot},
        session::DiceGesture,
    },
    engine::dice::Toss,
};

/// A fling's velocity is averaged over this many seconds.
const VELOCITY_WINDOW: f32 = 0.1;

pub(super) fn handle_dice(
    pointing: Res<Pointing>,
    tray: Single<&GlobalTransform, With<TrayRoot>>,
    time: Res<Time<Real>>,
    mut path: Local<VecDeque<(f32, Vec3)>>,
    mut commands: Commands,
) {
    let grabbed = pointing.press.and_then(|press| Some((press, press.target?)));
    let Some((press, target)) =
        grabbed.filter(|(_, target)| matches!(target.pointable, Pointable::Die | Pointable::Tray))
    else {
        return path.clear();
    };
    let now = time.elapsed_secs();
    if let Some(point) = pointing.at_height(tray.transform_point(Vec3::Y * Toss::HEIGHT).y) {
        path.push_back((now, tray.affine().inverse().transform_point3(point)));
    }
    while path.get(1).is_some_and(|&(then, _)| now - then >= VELOCITY_WINDOW) {
        path.pop_front();
    }
    let ((then, from), (_, to)) =
        path.front().copied().zip(path.back().copied()).unwrap_or_default();

    if press.is_drag {
        commands.trigger(DiceGesture::Shake(to_physics(to)));
    }
    if press.is_released {
        commands.trigger(match (press.is_drag, target.pointable) {
            (true, _) => DiceGesture::Fling(Toss {
                from: to_physics(to),
                velocity: to_physics(to - from) / (now - then).max(0.01),
            }),
            (false, what) => DiceGesture::Tap((what == Pointable::Die).then_some(target.entity)),
        });
    }
}
