//! Gives each piece entity its model.

use std::f32::consts::PI;

use bevy::light::NotShadowCaster;

use super::{
    marks::GlowingPieces,
    piece_assets::{PieceAssets, create_piece_assets},
    piece_poses::Journey,
};
use crate::app::{
    art::{
        board,
        pieces::{self, PieceSet},
    },
    chess::prelude::*,
    scene::{Gliding, SparkBurst, TableCamera, visible_if},
    session::Quality,
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (create_piece_assets, model_pieces, light_pieces, face_the_camera, ground_shadows, reflect);
    app.add_systems(Update, systems.chain().in_set(Flow::Table).after(Gliding));
}

/// A short piece hides less of the one behind it.
const BUILD: Vec3 = Vec3::new(0.98, 0.84, 0.98);
/// From higher up a piece is only a disc, so it leans back to be seen from this many radians.
const STEEPEST_VIEW: f32 = 0.68;

/// How far back a foot reaches, which must clear the board when it leans.
const HEEL: f32 = 0.38;

/// What the entity's children show.
#[derive(Component, Clone, Copy, PartialEq)]
struct PieceAppearance {
    side: Side,
    role: Role,
    is_crowned: bool,
    is_stone: bool,
    has_altered_move: bool,
    /// None in the flat view, where the panels draw the piece.
    set: Option<PieceSet>,
}

#[derive(Component)]
struct Body;

/// A part of a piece, as it would stand if it did not lean.
#[derive(Component)]
struct Upright(Transform, Role);

/// It is turned so that its emblem faces the camera.
#[derive(Component)]
#[require(NotShadowCaster)]
struct Arms;

/// Of the piece's body, in the board's lacquer.
#[derive(Component)]
#[require(NotShadowCaster, Pickable::IGNORE, Visibility::Hidden)]
struct Reflection;

/// It stays on the board when its piece is lifted.
#[derive(Component)]
#[require(NotShadowCaster, Pickable::IGNORE)]
struct ContactShadow;

/// A piece that changes its kind does so on arriving, and springs up in its new shape.
fn model_pieces(
    game: If<Res<Shown<Ruleset>>>,
    (assets, framing): (Res<PieceAssets>, Res<Framing>),
    mut pieces: Query<(Entity, &PieceEntity, &mut Transform, &mut TargetPose), Without<Glide>>,
    models: Query<(&PieceLocation, Option<&PieceAppearance>), Without<Journey>>,
    mut commands: Commands,
) {
    for (entity, &PieceEntity(piece), mut transform, mut target_pose) in &mut pieces {
        let Ok((location, appearance)) = models.get(entity) else { continue };
        let Piece { side, role, is_crowned, .. } = piece;
        let is_stone = matches!(location, PieceLocation::Stone(_));
        let has_altered_move = game.rules.has_altered_move(role);
        let set = (!framing.is_flat).then_some(assets.set);
        let wanted = PieceAppearance { side, role, is_crowned, is_stone, has_altered_move, set };
        if appearance == Some(&wanted) {
            continue;
        }
        if appearance.is_some_and(|before| before.set == set) {
            transform.scale *= if is_stone { vec3(0.8, 4.0, 0.8) } else { vec3(1.25, 0.35, 1.25) };
            target_pose.set_changed();
            if !is_stone {
                commands.trigger(SparkBurst { at: transform.translation, is_violent: false });
            }
            commands.write_message(RequestRedraw);
        }
        let mut model = commands.entity(entity);
        model.despawn_children().insert(wanted);
        build(model, &assets, piece, wanted, game.rules.setup.is_heraldic());
    }
}

fn build(
    mut model: EntityCommands,
    assets: &PieceAssets,
    piece: Piece,
    wanted: PieceAppearance,
    is_heraldic: bool,
) {
    let (meshes, side) = (&assets.models[piece.role as usize], piece.side as usize);
    if wanted.is_stone {
        model.with_child(mesh_bundle(&assets.slab, &assets.stone));
        for mesh in meshes.trim.iter().chain([&meshes.body]) {
            model.with_child((mesh_bundle(mesh, &assets.stone), fallen()));
        }
        return;
    }
    if piece.is_crowned {
        model.with_child(mesh_bundle(&assets.checker, &assets.lacquers[side]));
    }
    if wanted.set.is_none() {
        // With no surface it is not drawn, but can be pointed at.
        let at = Transform::from_xyz(0.0, 0.05, 0.0).with_scale(Vec3::splat(0.8));
        model.with_child((Mesh3d(assets.footprint.clone()), at));
        return;
    }
    let height = if piece.is_crowned { pieces::CHECKER_HEIGHT } else { 0.0 };
    let foot = Transform::from_xyz(0.0, height, 0.0).with_scale(BUILD);
    let upright = |mesh, surface, at| (mesh_bundle(mesh, surface), Upright(at, piece.role));
    let turned = foot.with_rotation(bearing(piece));
    model.with_child((Body, upright(&meshes.body, &assets.woods[side][0], turned)));
    model.with_child((Reflection, mesh_bundle(&meshes.body, &assets.reflections[side])));
    if let Some(trim) = &meshes.trim {
        model.with_child(upright(trim, &assets.metals[side], turned));
    }
    model.with_child((ContactShadow, mesh_bundle(&assets.footprint, &assets.shadow)));
    if wanted.has_altered_move {
        let waist = if piece.role == Role::Pawn { 0.8 } else { 1.0 };
        let collar = Transform::from_xyz(0.0, 0.2 * waist, 0.0).with_scale(Vec3::splat(waist));
        model.with_child(upright(&assets.collar, &assets.turquoise, foot * collar));
    }
    if is_heraldic {
        let arms = &assets.arms[piece.identity.index()];
        model.with_child((Arms, upright(&meshes.enamel, arms, foot)));
        let gold = &assets.metals[Side::Black as usize];
        model.with_child((Arms, upright(&meshes.setting, gold, foot)));
    }
}

/// A petrified piece lies on its back in the slab, like an effigy.
fn fallen() -> Transform {
    Transform::from_xyz(0.0, pieces::STONE_HEIGHT - 0.01, 0.34)
        .with_rotation(Quat::from_rotation_x(-PI / 2.0))
        .with_scale(Vec3::new(0.75, 0.55, 0.2))
}

/// Knights look inward and a little forward, so that both players see a horse's profile.
fn bearing(piece: Piece) -> Quat {
    let forward = if piece.side == Side::White { 0.3 } else { -0.3 };
    match piece.role {
        Role::Knight if (piece.identity.file() as u8) < 4 => Quat::from_rotation_y(forward),
        Role::Knight => Quat::from_rotation_y(PI - forward),
        _ => layout::toward(piece.side),
    }
}

fn light_pieces(
    glowing_pieces: Res<GlowingPieces>,
    screen: Res<State<Screen>>,
    assets: Res<PieceAssets>,
    pieces: Query<(&PieceEntity, &PieceLocation)>,
    mut bodies: Query<(&ChildOf, &mut MeshMaterial3d<Surface>), With<Body>>,
) {
    for (child, mut material) in &mut bodies {
        let Ok((PieceEntity(piece), location)) = pieces.get(child.parent()) else { continue };
        let is_lit = *screen == Screen::Game && glowing_pieces.0.contains(&piece.id);
        let look = if piece.is_sick() && location.is_on_board() { 2 } else { usize::from(is_lit) };
        material.set_if_neq(MeshMaterial3d(assets.woods[piece.side as usize][look].clone()));
    }
}

fn face_the_camera(
    camera: Single<&TableCamera>,
    pieces: Query<&Transform, Without<Upright>>,
    mut parts: Query<(&ChildOf, &Upright, &mut Transform, Has<Arms>)>,
) {
    let round = Quat::from_rotation_y(camera.yaw());
    for (child, &Upright(upright, role), mut part, is_arms) in &mut parts {
        let is_standing =
            pieces.get(child.parent()).is_ok_and(|piece| piece.rotation == Quat::IDENTITY);
        let lean = if is_standing { (camera.pitch() - STEEPEST_VIEW).clamp(0.0, 0.5) } else { 0.0 };
        // The taller it is, the further forward it stands, clear of the piece behind.
        let forward = match role {
            Role::Pawn => 0.06,
            Role::Queen | Role::King => 0.62,
            _ => 0.46,
        };
        let shift = round * Vec3::new(0.0, HEEL, forward) * lean;
        let leaning = Transform::from_translation(shift)
            .with_rotation(round * Quat::from_rotation_x(-lean) * round.inverse());
        part.set_if_neq(leaning * if is_arms { upright.with_rotation(round) } else { upright });
    }
}

fn reflect(
    quality: Res<Quality>,
    pieces: Query<(&Transform, &Children), Without<Reflection>>,
    bodies: Query<&Transform, (With<Body>, Without<Reflection>)>,
    mut reflections: Query<(&ChildOf, &mut Transform, &mut Visibility), With<Reflection>>,
) {
    let (mirror, is_shown) = (Mat4::from_scale(vec3(1.0, -1.0, 1.0)), *quality != Quality::Low);
    for (child, mut reflection, mut visibility) in &mut reflections {
        visibility.set_if_neq(visible_if(is_shown));
        if is_shown
            && let Ok((piece, parts)) = pieces.get(child.parent())
            && let Some(body) = bodies.iter_many(parts).next()
        {
            let piece = piece.to_matrix();
            let mirrored = piece.inverse() * mirror * piece * body.to_matrix();
            reflection.set_if_neq(Transform::from_matrix(mirrored));
        }
    }
}

fn ground_shadows(
    pieces: Query<&Transform, Without<ContactShadow>>,
    mut shadows: Query<(&ChildOf, &mut Transform), With<ContactShadow>>,
) {
    for (child, mut shadow) in &mut shadows {
        let Ok(piece) = pieces.get(child.parent()) else { continue };
        let is_beside_board = piece.translation.xz().abs().max_element() > board::HALF_WIDTH;
        let ground = if is_beside_board { TABLE_TOP } else { 0.0 };
        let spot = Vec3::new(0.03, (ground + 0.003 - piece.translation.y) / piece.scale.y, 0.0);
        let size = if piece.rotation == Quat::IDENTITY { 1.0 } else { 0.0 };
        shadow.set_if_neq(Transform::from_translation(spot).with_scale(Vec3::splat(size)));
    }
}
