//! What the camera looks at: the whole tray, or the dice of a slow replay.

use bevy::prelude::*;

use super::DiceTray;
use crate::app::{
    art::to_physics,
    scene::{Framing, corners, tray_bounds, tray_stand},
    session::{PhysicalDie, Settings, Throwing},
};

/// With room for the dice that are held.
const TABLE: Rect = Rect { min: Vec2::new(-9.0, -7.4), max: Vec2::new(9.0, 9.0) };

pub(super) fn frame_tray(
    (tray, throwing, settings): (Res<DiceTray>, Res<Throwing>, Res<Settings>),
    dice: Query<&Transform, With<PhysicalDie>>,
    mut framing: ResMut<Framing>,
) {
    let (stand, may_move) = (tray_stand(throwing.tray, true), !settings.reduces_motion);
    let around = |die: &Transform, room: f32| corners(stand * die.translation, stand.scale * room);
    let replay = throwing.flight.as_ref().filter(|flight| flight.is_replay && !flight.is_over());
    if let Some(flight) = replay.filter(|_| may_move) {
        let followed = dice.iter_many(&flight.dice).take(if flight.dice.len() > 3 { 1 } else { 3 });
        let points: Vec<_> = followed.flat_map(|die| around(die, 1.9)).collect();
        let focus = points.iter().sum::<Vec3>() / points.len().max(1) as f32;
        let turn = Vec2::new(0.5 - flight.clock * 0.5, -0.48);
        return *framing = Framing { points, focus, turn, ..*framing };
    }
    let mut points = tray_bounds(throwing.tray, true);
    let outside = dice.iter().filter(|die| !throwing.tray.contains(to_physics(die.translation)));
    points.extend(outside.flat_map(|die| around(die, 1.0)));
    let sway = if tray.is_show && may_move { (tray.throws as f32 * 0.9).sin() * 0.3 } else { 0.0 };
    *framing = Framing { points, turn: Vec2::new(sway, -0.08), table: TABLE, ..default() };
}
