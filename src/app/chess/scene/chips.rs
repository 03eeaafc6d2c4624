//! The tokens that a player can spend, as brass chips at their right hand.

use std::f32::consts::FRAC_PI_2;

use bevy::{light::NotShadowCaster, platform::collections::HashMap};

use crate::{
    app::{art::heraldry, chess::prelude::*, scene::SparkBurst},
    engine::chess::Word,
};

const THICKNESS: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, create_chip_assets).add_systems(Update, lay_chips.in_set(Placing));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(InGame, Pointable::Chip)]
pub struct Chip {
    pub side: Side,
    pub word: Word,
    /// From the bottom of its stack.
    level: u8,
}

#[derive(Resource)]
struct ChipAssets {
    body: Handle<Mesh>,
    face: Handle<Mesh>,
    brass: Handle<Surface>,
    /// Made when first needed.
    pictures: HashMap<Word, Handle<Surface>>,
}

fn create_chip_assets(mut builder: AssetBuilder, mut commands: Commands) {
    let brass = StandardMaterial { metallic: 0.7, ..polished(Color::srgb(1.0, 0.8, 0.42), 0.4) };
    commands.insert_resource(ChipAssets {
        body: builder.meshes.add(Cylinder::new(layout::CHIP_RADIUS, THICKNESS * 0.88)),
        face: builder.meshes.add(Circle::new(layout::CHIP_RADIUS * 0.9)),
        brass: builder.surface(brass),
        pictures: default(),
    });
}

fn lay_chips(
    table: If<ChessTable>,
    mut chips: Query<(Entity, &Chip, &mut TargetPose)>,
    mut assets: ResMut<ChipAssets>,
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    if !table.is_changed() {
        return;
    }
    let mut wanted = target_poses(&table);
    for (entity, chip, mut target_pose) in &mut chips {
        if let Some(index) = wanted.iter().position(|(other, _)| other == chip) {
            target_pose.set_if_neq(wanted.swap_remove(index).1);
        } else {
            commands.trigger(SparkBurst { at: target_pose.at.translation, is_violent: false });
            commands.entity(entity).despawn();
        }
    }
    for (chip, target_pose) in wanted {
        let face = || heraldry::token(chip.word.as_str(), 192);
        let paint = || builder.painted(face(), polished(Color::WHITE, 0.5));
        let picture = assets.pictures.entry(chip.word).or_insert_with(paint).clone();
        let on_top = Transform::from_xyz(0.0, THICKNESS * 0.46, 0.0)
            .with_rotation(Quat::from_rotation_x(-FRAC_PI_2));
        let face = children![(mesh_bundle(&assets.face, &picture), on_top, NotShadowCaster)];
        commands.spawn((chip, target_pose, mesh_bundle(&assets.body, &assets.brass), face));
    }
}

/// The top chip of a token that is switched on stands up.
fn target_poses(table: &ChessTable) -> Vec<(Chip, TargetPose)> {
    let mut target_poses = Vec::new();
    for side in Side::ALL {
        for (word, left, foot) in layout::chip_stacks(table.rules(), table.view(), side) {
            let is_armed = side == table.position().turn && table.picks().armed.contains(&word);
            for level in 0..left {
                let (height, untidy) = (f32::from(level) + 0.5, f32::from(level) * 2.4);
                let offset = vec3(untidy.sin() * 0.05, height * THICKNESS, untidy.cos() * 0.04);
                let mut at = Transform::from_translation(foot + offset)
                    .with_rotation(layout::toward(table.facing()));
                if is_armed && level + 1 == left {
                    let tilt = Quat::from_rotation_x(0.7);
                    at = at * Transform::from_xyz(0.0, 0.6, 0.0).with_rotation(tilt);
                }
                target_poses.push((Chip { side, word, level }, TargetPose::new(at, 0.5, 0.0)));
            }
        }
    }
    target_poses
}
