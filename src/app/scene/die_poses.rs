//! Poses each die: lying, held, in the hand, or as its throw was recorded.

use std::f32::consts::FRAC_PI_2;

use bevy::ecs::entity::EntityHashMap;

use super::{glide::TargetPose, visible_if};
use crate::{
    app::{
        art::{placed, to_scene, tray},
        session::prelude::*,
    },
    engine::dice::{Entrance, Pose, Solid, Toss, Tray, Verdict},
};

/// While the last throw says who may move: the turn that makes its faces upright for the player.
#[derive(Resource, Default, PartialEq)]
pub struct DiceOnShow(pub Option<Quat>);

/// Where a die is laid once its throw has been seen.
#[derive(Component)]
pub struct Arranged {
    /// On the felt.
    pub spot: Vec3,
    pub scale: f32,
}

/// The seconds in which a die that comes later grows to its size.
const APPEARING: f32 = 0.14;

pub(super) fn pose_dice(
    on_show: Res<DiceOnShow>,
    throwing: Res<Throwing>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    (time, arranged): (Res<Time>, Query<&Arranged>),
    mut dice: Query<(Entity, &PhysicalDie, &Transform, &mut TargetPose, &mut Visibility)>,
) {
    let (tray, is_tray_screen) = (throwing.tray, *screen == Screen::Tray);
    let mut dice: Vec<_> = dice.iter_mut().collect();
    dice.sort_by_key(|(_, die, ..)| die.index);
    // Dice that are held up keep their order, so that none passes through another.
    let loose = dice.iter().filter(|(_, die, ..)| !die.is_held);
    let places: Vec<_> = loose.map(|(_, die, at, ..)| (at.translation.z, die.index)).collect();
    let (count, loose) = (dice.len(), places.len());
    let mut in_hand = throwing.hand.into_iter().flat_map(|hand| Toss::handful(tray, hand, loose));
    let upright = Quat::from_rotation_y(if is_tray_screen { FRAC_PI_2 } else { 0.0 });
    let (mut racked, mut in_tray) = (0, 0);
    let slots: EntityHashMap<_> =
        throwing.flight.iter().flat_map(|flight| flight.dice.iter().copied().zip(0..)).collect();

    for (entity, die, now, target_pose, visibility) in &mut dice {
        let flight = throwing.flight.as_ref().zip(slots.get(entity).copied());
        // In the tray a die lies still when it is held or given back, and leaves only for the next throw.
        let is_racked =
            if is_tray_screen { flight.is_none() && die.top.is_some() } else { die.is_held };
        let is_to_come = flight.is_some_and(|(flight, slot)| {
            let Entrance { time, caller, .. } = flight.throw.entrances[slot];
            let is_gathered = flight.clock < 0.0 && caller.is_none() && !flight.is_poured();
            flight.clock < time && !is_gathered
        });
        visibility.set_if_neq(visible_if(!is_to_come));
        racked += usize::from(is_racked);
        let replayed = flight.filter(|(flight, _)| !flight.is_over());
        let showing = |face| placed(Pose::from_rotation(die.solid.showing(face))).rotation;
        let lying = |spot: Vec3| {
            let at = Transform::from_translation(spot + Vec3::Y * die.solid.resting_height())
                .with_rotation(upright * showing(die.top.unwrap_or(die.solid.sides() / 3)));
            TargetPose::new(at, 0.4, 2.2)
        };
        let wanted = if let Some((flight, slot)) = replayed {
            // Until it leaves the hand, a die closes its share of the way to its first frame.
            let step = time.delta_secs() * flight.rate(settings.throw_speed());
            let part = if flight.clock < 0.0 { step / (step - flight.clock) } else { 1.0 };
            let entrance = flight.throw.entrances[slot].time;
            let size = if entrance > 0.0 { (flight.clock - entrance) / APPEARING } else { 1.0 };
            let at = placed(flight.throw.pose(slot, flight.clock));
            TargetPose::instant(toward(now, at.with_scale(Vec3::splat(size.clamp(0.1, 1.0))), part))
        } else if !die.is_held
            && let Some(place) = in_hand.next().map(to_scene)
        {
            let spin = 0.5 + (die.index as f32).sin() * 0.3;
            let tumble = Quat::from_scaled_axis(Vec3::Y.cross(place - now.translation) * spin);
            let goal = Transform::from_translation(place).with_rotation(tumble * now.rotation);
            TargetPose::instant(toward(now, goal, 1.0 - (-18.0 * time.delta_secs()).exp()))
        } else if is_racked {
            lying(rack(tray, racked - 1, count))
        } else if let Ok(&Arranged { spot, scale }) = arranged.get(*entity) {
            let TargetPose { at, .. } = lying(Vec3::ZERO);
            let at =
                at.with_translation(spot + at.translation * scale).with_scale(Vec3::splat(scale));
            TargetPose::new(at, 0.9, 3.0)
        } else if let Some((toward, top)) = on_show.0.zip(die.top) {
            let slot =
                places.iter().filter(|&&other| other < (now.translation.z, die.index)).count();
            let mut at = held_up(tray, slot, loose).with_rotation(toward * showing(top));
            at.scale *= if die.verdict == Verdict::Dropped { 0.72 } else { 1.0 };
            TargetPose::new(at, 0.45, 0.0)
        } else if let Some((flight, slot)) = flight {
            let at = placed(flight.throw.pose(slot, f32::MAX));
            // A die that was held up is put back, but one that has just landed is there.
            TargetPose::new(at, if target_pose.seconds > 0.0 { 0.4 } else { 0.0 }, 0.0)
        } else {
            in_tray += 1;
            lying(set_out(tray, in_tray - 1, if is_tray_screen { count } else { loose }))
        };
        target_pose.set_if_neq(wanted);
    }
}

fn toward(from: &Transform, to: Transform, part: f32) -> Transform {
    Transform::from_translation(from.translation.lerp(to.translation, part))
        .with_rotation(from.rotation.slerp(to.rotation, part).normalize())
        .with_scale(from.scale.lerp(to.scale, part))
}

/// Held dice wait in rows in front of the tray.
fn rack(tray: Tray, slot: usize, count: usize) -> Vec3 {
    let pitch = 2.0 * Solid::REACH;
    let in_a_row = count.min((2.0 * tray.half_length / pitch) as usize + 1);
    let along = ((in_a_row - 1) as f32 / 2.0 - (slot % in_a_row) as f32) * pitch;
    let out = tray.half_width + tray::RIM_WIDTH + pitch * (0.65 + (slot / in_a_row) as f32);
    Vec3::new(out, -tray::BASE, along)
}

/// Before their first throw, the dice lie in rows.
fn set_out(tray: Tray, index: usize, count: usize) -> Vec3 {
    let across =
        ((count as f32 * tray.half_width / tray.half_length).sqrt().round() as usize).max(1);
    let cells = Vec2::new(across as f32, count.div_ceil(across) as f32);
    let cell = Vec2::new((index % across) as f32, (index / across) as f32) - (cells - 1.0) / 2.0;
    Vec3::new(cell.x, 0.0, -cell.y) * 2.1 * Solid::REACH
}

/// In a line down the tray, and large enough to be read from a sofa.
fn held_up(tray: Tray, index: usize, count: usize) -> Transform {
    let pitch = 1.9 * tray.half_length / count as f32;
    let scale = (pitch / (2.05 * Solid::REACH)).min(1.6);
    let along = (index as f32 - (count - 1) as f32 / 2.0) * pitch;
    Transform::from_xyz(0.0, scale * Solid::REACH, along).with_scale(Vec3::splat(scale))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::art::to_physics, engine::dice::Set};

    #[test]
    fn dice_are_set_out_clear_of_the_rim() {
        for count in (1..=130).chain([500, Set::MOST]) {
            let tray = Tray::for_dice(count);
            for spot in (0..count).map(|index| to_physics(set_out(tray, index, count))) {
                let gaps = tray.walls().map(|(on, inward)| (spot - on).dot(inward));
                assert!(gaps.iter().all(|&gap| gap > Solid::REACH), "{count}");
            }
        }
    }
}
