//! The tokens that a player can spend, as brass chips at their right hand.

use std::f32::consts::FRAC_PI_2;

use bevy::{light::NotShadowCaster, platform::collections::HashMap, prelude::*};

use super::layout;
use crate::{
    app::{
        art::heraldry,
        chess::ChessTable,
        scene::{AssetBuilder, Placing, Pointable, SparkBurst, Surface, TargetPose, polished},
        session::InGame,
    },
    engine::chess::{Side, Word},
};

const THICKNESS: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, make_chips).add_systems(Update, lay_chips.in_set(Placing));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(InGame)]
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

fn make_chips(mut builder: AssetBuilder, mut commands: Commands) {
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
        let paint = || {
            builder.painted(heraldry::token(chip.word.as_str(), 192), polished(Color::WHITE, 0.5))
        };
        let picture =
            MeshMaterial3d(assets.pictures.entry(chip.word).or_insert_with(paint).clone());
        let on_top = Transform::from_xyz(0.0, THICKNESS * 0.46, 0.0)
            .with_rotation(Quat::from_rotation_x(-FRAC_PI_2));
        commands.spawn((
            chip,
            target_pose,
            Pointable::Chip,
            Mesh3d(assets.body.clone()),
            MeshMaterial3d(assets.brass.clone()),
            children![(Mesh3d(assets.face.clone()), picture, on_top, NotShadowCaster)],
        ));
    }
}

/// The top chip of a token that is switched on stands up.
fn target_poses(table: &ChessTable) -> Vec<(Chip, TargetPose)> {
    let (rules, view) = (table.rules(), table.view());
    let mut target_poses = Vec::new();
    for side in Side::ALL {
        let stacks = rules
            .tokens(view, side)
            .into_iter()
            .filter_map(|token| Some((token.word, token.left?)));
        for (stack, (word, left)) in stacks.enumerate() {
            for level in 0..left {
                let is_armed = level + 1 == left
                    && side == view.position.turn
                    && table.state.picks.armed.contains(&word);
                let (height, untidy) = (f32::from(level) + 0.5, f32::from(level) * 2.4);
                let offset =
                    Vec3::new(untidy.sin() * 0.05, height * THICKNESS, untidy.cos() * 0.04);
                let mut at =
                    Transform::from_translation(layout::chips(side, stack, &rules.setup) + offset)
                        .with_rotation(layout::toward(table.facing()));
                if is_armed {
                    at = at
                        * Transform::from_xyz(0.0, 0.6, 0.0)
                            .with_rotation(Quat::from_rotation_x(0.7));
                }
                target_poses.push((
                    Chip { side, word, level },
                    TargetPose { at, seconds: 0.5, ..default() },
                ));
            }
        }
    }
    target_poses
}
