//! What the camera looks at: the whole tray while dice roll, and then the dice.

use super::{DiceTray, Film, film::Shot, rows};
use crate::app::{
    art::to_scene,
    scene::{Framing, TargetPose, corners, thrower_bounds, tray_bounds, tray_transform},
    session::{Showing, prelude::*},
};

/// With room for the dice that are held.
const TABLE: Rect = Rect { min: Vec2::new(-14.0, -7.4), max: Vec2::new(13.0, 9.0) };
/// The camera sets off so many seconds before the dice rest, to be still when they are.
const EARLY: f32 = 0.35;
/// How much room it leaves round a die that it comes close on, in squares.
const MARGIN: Vec3 = Vec3::new(1.7, 1.0, 1.7);

pub(super) fn frame_tray(
    (tray, throwing, settings): (Res<DiceTray>, Res<Throwing>, Res<Settings>),
    film: Option<Res<Film>>,
    dice: Query<&TargetPose, With<PhysicalDie>>,
    mut framing: ResMut<Framing>,
) {
    let (transform, may_move) = (tray_transform(throwing.tray, true), !settings.reduces_motion);
    let around = |place: Vec3, room: Vec3| corners(transform * place, transform.scale * room);
    let places = dice.iter().map(|pose| pose.at.translation);
    let racked =
        places.filter(|&place| place.x > throwing.tray.half_width && !tray.has_many_dice());
    let mut points = tray_bounds(throwing.tray, true);
    points.extend(racked.clone().flat_map(|place| around(place, Vec3::ONE)));
    // Coming close never shows more of the bare table.
    let least = points.iter().copied().fold(Vec3::MAX, Vec3::min).with_y(f32::MIN);
    let most = points.iter().copied().fold(Vec3::MIN, Vec3::max).with_y(f32::MAX);
    let (shot, thrower) =
        (film.as_ref().map(|it| it.shot()), thrower_bounds(&throwing, tray.dice.count));
    let drift = film
        .filter(|_| may_move)
        .map_or(0.0, |it| it.direction() * (0.42 - 0.06 * it.seconds).max(-0.5));
    // A cup or a tower is seen better from lower down.
    let (turn, at_rest) = match shot {
        Some(Shot::Low) => (vec2(1.6 * drift, -0.6), -0.36),
        Some(Shot::Wide) => (vec2(0.6 * drift, -0.45), -0.1),
        None if !thrower.is_empty() => (vec2(0.0, -0.36), 0.02),
        _ => (vec2(0.0, -0.08), 0.02),
    };
    let is_shallow = shot == Some(Shot::Low);
    let close_on = |places: Vec<Vec3>, room: Vec3, turn: Vec2| {
        let near = places.into_iter().flat_map(|place| around(place, room));
        let points: Vec<_> = near.map(|point| point.clamp(least, most)).collect();
        let focus = points.iter().sum::<Vec3>() / points.len().max(1) as f32;
        Framing { points, focus, turn, is_shallow, table: TABLE, ..default() }
    };
    let is_sorted = !tray.rows.is_empty() && throwing.is_resting() && may_move;
    points.extend(thrower.into_iter().filter(|_| !is_sorted).map(|point| transform * point));
    let turn_now = if is_sorted { vec2(0.0, 0.1) } else { turn };
    *framing = Framing { points, turn: turn_now, table: TABLE, ..default() };

    let Some(flight) = throwing.flight.as_ref().filter(|_| may_move) else { return };
    let at = |die: usize, seconds: f32| to_scene(flight.throw.pose(die, seconds).translation);
    let all = |seconds: f32| (0..flight.dice.len()).map(move |die| at(die, seconds));
    // It looks ahead as well, since the camera follows with a lag.
    let rolling = || all(flight.clock).chain(all(flight.clock + 0.1)).collect();
    let circling = Vec2::new(0.5 - flight.clock.min(2.0) * 0.4, -0.3);
    match flight.showing {
        Showing::CloseUp(die) if !flight.is_over() => {
            *framing = close_on(vec![at(die, flight.clock), at(die, f32::MAX)], MARGIN, circling)
        }
        _ if tray.dice.count >= rows::FEWEST_DICE || !flight.throw.is_whole => {}
        Showing::Replay if !flight.is_over() => *framing = close_on(rolling(), MARGIN, circling),
        _ if flight.clock > flight.throw.seconds() - EARLY && throwing.hand.is_none() => {
            let room = MARGIN.with_y(0.0) * (1.0 + 1.0 / flight.dice.len() as f32) + Vec3::Y;
            let room = if is_shallow { Vec3::splat(1.2) } else { room };
            *framing = close_on(all(f32::MAX).chain(racked).collect(), room, turn.with_y(at_rest));
        }
        _ if is_shallow && flight.clock > 0.0 => *framing = close_on(rolling(), Vec3::ONE, turn),
        _ => {}
    }
}
