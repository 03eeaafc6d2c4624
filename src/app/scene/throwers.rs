//! The cup or the tower that stands by the tray.

use super::{
    TrayRoot,
    builder::{AssetBuilder, polished},
    corners,
    glide::{Placing, TargetPose},
    mesh_bundle,
    tray::TraySurfaces,
};
use crate::{
    app::{
        art::{grain::painted, placed, throwers, to_scene},
        session::prelude::*,
    },
    engine::dice::{Cup, Thrower, Tower, Tray},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (model_thrower, pose_cup).chain().in_set(Placing));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Transform, Visibility)]
enum Model {
    Cup(Cup),
    Tower(Tower),
}

impl Model {
    fn of(throwing: &Throwing, dice: usize) -> Option<Self> {
        match throwing.thrower {
            Thrower::Hand => None,
            Thrower::Cup => {
                let dice = throwing.flight.as_ref().map_or(dice, |flight| flight.first_dice());
                Some(Self::Cup(Cup::for_dice(dice)))
            }
            Thrower::Tower => Some(Self::Tower(Tower::at(throwing.tray))),
        }
    }
}

/// The room that it takes, in the tray's measures.
pub fn thrower_bounds(throwing: &Throwing, dice: usize) -> Vec<Vec3> {
    match Model::of(throwing, dice) {
        None => Vec::new(),
        Some(Model::Cup(cup)) => {
            let half = vec3(cup.radius, cup.height / 2.0, cup.radius);
            let raised = vec3(0.0, cup.height + 2.0, throwing.tray.half_length);
            [corners(resting(cup, throwing.tray).translation, half), vec![raised]].concat()
        }
        Some(Model::Tower(tower)) => {
            let half = vec3(Tower::HALF_WIDTH, Tower::HEIGHT / 2.0 + 0.5, Tower::DEPTH / 2.0 + 0.2);
            corners(to_scene(tower.foot) + half.with_x(0.0), half)
        }
    }
}

fn resting(cup: Cup, tray: Tray) -> Transform {
    Transform::from_translation(to_scene(cup.resting_place(tray)))
}

fn model_thrower(
    throwing: Res<Throwing>,
    dice: Query<(), With<PhysicalDie>>,
    built: Option<Single<(Entity, &Model)>>,
    (tray, surfaces): (Single<Entity, With<TrayRoot>>, Res<TraySurfaces>),
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    let wanted = Model::of(&throwing, dice.count());
    if built.as_ref().map(|built| *built.1) == wanted {
        return;
    }
    built.into_iter().for_each(|built| commands.entity(built.0).despawn());
    let Some(model) = wanted else { return };
    let mut entity = commands.spawn((model, ChildOf(*tray)));
    match model {
        Model::Cup(cup) => {
            let leather =
                builder.painted(painted(512, throwers::leather), polished(Color::WHITE, 0.5));
            let mesh = builder.meshes.add(throwers::cup(cup));
            entity.insert((
                mesh_bundle(&mesh, &leather),
                TargetPose::instant(resting(cup, throwing.tray)),
            ));
        }
        Model::Tower(tower) => {
            let meshes = [throwers::tower_walls(tower), throwers::tower_slopes(tower)];
            for (mesh, surface) in meshes.into_iter().zip([&surfaces.wood, &surfaces.felt]) {
                entity.with_child(mesh_bundle(&builder.meshes.add(mesh), surface));
            }
        }
    }
}

fn pose_cup(cup: Single<(&Model, &mut TargetPose)>, throwing: Res<Throwing>) {
    let (&Model::Cup(cup), mut pose) = cup.into_inner() else { return };
    let mut at = resting(cup, throwing.tray);
    if let Some(flight) = &throwing.flight
        && let Some(held) = flight.throw.cup_pose(flight.clock).map(placed)
    {
        // It is picked up while the dice are.
        let part = EaseFunction::SmoothStep.sample_clamped(flight.wound_up());
        at = held.with_translation(at.translation.lerp(held.translation, part));
    }
    pose.set_if_neq(TargetPose::instant(at));
}
