//! The folding screen that stands across the board while the armies are set out.

use crate::app::{
    art::{
        grain::{Wood, painted},
        svg,
    },
    chess::prelude::*,
    scene::matte,
};

const LEAVES: u8 = 6;
const LEAF: Vec3 = Vec3::new(1.52, 2.5, 0.09);
/// How far each leaf is turned from the straight.
const FOLD: f32 = 0.2;
/// Out of any camera's sight.
const LIFTED: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_screen, despawn_lifted).chain().in_set(Placing));
}

#[derive(Component)]
#[require(InGame)]
struct FoldingScreen;

fn place_screen(
    table: If<ChessTable>,
    screen: Option<Single<&mut TargetPose, With<FoldingScreen>>>,
    mut builder: AssetBuilder,
    mut commands: Commands,
) {
    if !table.is_changed() {
        return;
    }
    let is_up = table.signs().contains(&Sign::Screen);
    let at = Transform::from_xyz(0.0, if is_up { 0.0 } else { LIFTED }, 0.0);
    let target_pose = TargetPose::new(at, 4.0, 0.0);
    match screen {
        Some(mut old) => _ = old.set_if_neq(target_pose),
        None if is_up => build(commands.spawn((FoldingScreen, target_pose)), &mut builder),
        None => {}
    }
}

type Lifted = (With<FoldingScreen>, Without<Glide>);

fn despawn_lifted(screen: Single<(Entity, &Transform), Lifted>, mut commands: Commands) {
    if screen.1.translation.y == LIFTED {
        commands.entity(screen.0).despawn();
    }
}

fn build(mut screen: EntityCommands, builder: &mut AssetBuilder) {
    let wood = painted(128, |uv| Wood::MAHOGANY.at(uv.yx() * 3.0));
    let wood = builder.painted(wood, polished(Color::WHITE, 0.35));
    let frame = mesh_bundle(&builder.meshes.add(Cuboid::from_size(LEAF)), &wood);
    let silk = svg::render(include_str!("../../../../assets/screen.svg"), 256);
    let silk = builder.painted(silk, matte(Color::WHITE));
    let panel = mesh_bundle(&builder.meshes.add(Rectangle::from_size(LEAF.xy() - 0.2)), &silk);
    for leaf in 0..LEAVES {
        let across = (f32::from(leaf) - f32::from(LEAVES - 1) / 2.0) * LEAF.x * FOLD.cos();
        let turn = Quat::from_rotation_y(if leaf % 2 == 0 { FOLD } else { -FOLD });
        let at = Transform::from_xyz(across, LEAF.y / 2.0, 0.0).with_rotation(turn);
        screen.with_child((frame.clone(), at));
        for side in [Vec3::Z, Vec3::NEG_Z] {
            let outward =
                Transform::from_translation(side * LEAF.z * 0.55).looking_to(-side, Vec3::Y);
            screen.with_child((panel.clone(), at * outward));
        }
    }
}
