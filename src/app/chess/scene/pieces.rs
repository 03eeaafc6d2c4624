//! Gives each piece entity its model.

use std::f32::consts::PI;

use bevy::{light::NotShadowCaster, prelude::*, window::RequestRedraw};

use super::{PieceEntity, PieceLocation, layout, marks::GlowingPieces, piece_poses::Journey};
use crate::drawings;
use crate::{
    app::{
        art::{
            grain::{Wood, granite, painted},
            heraldry, pieces,
            sounds::Sound,
        },
        scene::{
            AssetBuilder, Glide, Gliding, SparkBurst, Surface, TableCamera, TargetPose, luminous,
            matte, polished,
        },
        session::{Cue, Flow, Quality, Screen, Shown},
    },
    engine::chess::{Face, Identity, Piece, Role, Ruleset, Side},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, make_pieces).add_systems(
        Update,
        (model_pieces, light_pieces, turn_badges).chain().in_set(Flow::Table).after(Gliding),
    );
}

/// What the entity's children show.
#[derive(Component, Clone, Copy, PartialEq)]
struct Modelled {
    side: Side,
    role: Role,
    is_crowned: bool,
    is_stone: bool,
}

#[derive(Component)]
struct Body;

/// Carries a badge round to face the camera.
#[derive(Component)]
struct BadgeArm;

#[derive(Resource)]
struct PieceAssets {
    bodies: Vec<Handle<Mesh>>,
    bands: Vec<Handle<Mesh>>,
    badge: Handle<Mesh>,
    slab: Handle<Mesh>,
    stone: Handle<Surface>,
    checker: Handle<Mesh>,
    /// For each side, what its checkers are made of.
    lacquers: [Handle<Surface>; Side::NUM],
    /// For each side: as it is, aglow, and sick.
    woods: [[Handle<Surface>; 3]; Side::NUM],
    enamels: Vec<Handle<Surface>>,
    badges: Vec<Handle<Surface>>,
}

fn make_pieces(quality: Res<Quality>, mut builder: AssetBuilder, mut commands: Commands) {
    let (bodies, bands) = pieces::models(quality.grain())
        .into_iter()
        .map(|model| (builder.meshes.add(model.body), builder.meshes.add(model.band)))
        .unzip();
    let grain = Some(builder.texture(painted(256, |uv| Wood::PALE.at(uv * 3.0))));
    let woods = [
        (
            Color::srgb(1.0, 0.95, 0.84),
            LinearRgba::rgb(0.14, 0.3, 0.1),
            Color::srgb(0.74, 0.82, 0.36),
        ),
        (
            Color::srgb(0.21, 0.175, 0.165),
            LinearRgba::rgb(0.004, 0.035, 0.008),
            Color::srgb(0.2, 0.29, 0.1),
        ),
    ]
    .map(|(colour, glow, pallor)| {
        let wood = StandardMaterial { base_color_texture: grain.clone(), ..polished(colour, 0.35) };
        let sick =
            StandardMaterial { base_color: pallor, perceptual_roughness: 0.7, ..wood.clone() };
        [wood.clone(), StandardMaterial { emissive: glow, ..wood }, sick]
            .map(|look| builder.surface(look))
    });
    let lacquers = [Color::srgb(0.98, 0.72, 0.2), Color::srgb(0.72, 0.1, 0.1)]
        .map(|colour| builder.surface(polished(colour, 0.25)));
    let faces = Identity::all().map(Face::Piece);
    let enamel = |face| {
        polished(Srgba::hex(drawings::heraldry::colour(face)).unwrap_or_default().into(), 0.3)
    };
    let enamels = faces.clone().map(|face| builder.surface(enamel(face))).collect();
    let badges =
        faces.map(|face| builder.painted(heraldry::badge(face), luminous(Color::WHITE))).collect();
    let (slab, stone) = (
        builder.meshes.add(pieces::slab()),
        builder.painted(painted(128, granite), matte(Color::WHITE)),
    );
    let badge = builder.meshes.add(Rectangle::from_length(0.38));
    commands.insert_resource(PieceAssets {
        bodies,
        bands,
        badge,
        slab,
        checker: builder.meshes.add(pieces::checker()),
        lacquers,
        stone,
        woods,
        enamels,
        badges,
    });
}

/// A piece that changes its kind does so on arriving, and springs up in its new shape.
fn model_pieces(
    game: If<Res<Shown<Ruleset>>>,
    assets: Res<PieceAssets>,
    mut pieces: Query<(Entity, &PieceEntity, &mut Transform, &mut TargetPose), Without<Glide>>,
    models: Query<(&PieceLocation, Option<&Modelled>), Without<Journey>>,
    mut commands: Commands,
) {
    for (entity, &PieceEntity(piece), mut transform, mut target_pose) in &mut pieces {
        let Ok((spot, modelled)) = models.get(entity) else { continue };
        let Piece { side, role, is_crowned, .. } = piece;
        let wanted =
            Modelled { side, role, is_crowned, is_stone: matches!(spot, PieceLocation::Stone(_)) };
        if modelled == Some(&wanted) {
            continue;
        }
        if modelled.is_some() {
            transform.scale *= if wanted.is_stone {
                Vec3::new(0.8, 4.0, 0.8)
            } else {
                Vec3::new(1.25, 0.35, 1.25)
            };
            target_pose.set_changed();
            if !wanted.is_stone {
                commands.write_message(Cue::from(Sound::Change));
                commands.trigger(SparkBurst { at: transform.translation, is_violent: false });
            }
            commands.write_message(RequestRedraw);
        }
        let (role, identity) = (piece.role as usize, piece.identity.index());
        let mut model = commands.entity(entity);
        model.despawn_children().insert(wanted);
        if wanted.is_stone {
            let stone = MeshMaterial3d(assets.stone.clone());
            model.with_child((Mesh3d(assets.slab.clone()), stone.clone()));
            model.with_child((Mesh3d(assets.bodies[role].clone()), stone, fallen()));
            continue;
        }
        if is_crowned {
            model.with_child((
                Mesh3d(assets.checker.clone()),
                MeshMaterial3d(assets.lacquers[side as usize].clone()),
            ));
        }
        let foot =
            Transform::from_xyz(0.0, if is_crowned { pieces::CHECKER_HEIGHT } else { 0.0 }, 0.0);
        model.with_child((
            Mesh3d(assets.bodies[role].clone()),
            MeshMaterial3d(assets.woods[piece.side as usize][0].clone()),
            Body,
            foot.with_rotation(bearing(piece)).with_scale(Vec3::new(1.0, 0.94, 1.0)),
        ));
        if game.rules.setup.is_heraldic() {
            model.with_child((
                Mesh3d(assets.bands[role].clone()),
                MeshMaterial3d(assets.enamels[identity].clone()),
                NotShadowCaster,
            ));
            let badge = (
                Mesh3d(assets.badge.clone()),
                MeshMaterial3d(assets.badges[identity].clone()),
                NotShadowCaster,
                Pickable::IGNORE,
            );
            // A pawn wears its badge high, where the officer behind it does not hide it.
            let spot = if piece.role == Role::Pawn {
                Vec3::new(0.0, 0.37, 0.27)
            } else {
                Vec3::new(0.0, 0.22, 0.39)
            };
            let lean = Transform::from_translation(spot).with_rotation(Quat::from_rotation_x(-0.6));
            model.with_child((
                BadgeArm,
                Transform::default(),
                Visibility::default(),
                children![(badge, lean)],
            ));
        }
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
        let Ok((own, &spot)) = pieces.get(child.parent()) else { continue };
        let is_lit = *screen == Screen::Game && glowing_pieces.0.contains(&own.0.id);
        let look = if own.0.is_sick() && matches!(spot, PieceLocation::On(_)) {
            2
        } else {
            usize::from(is_lit)
        };
        material.set_if_neq(MeshMaterial3d(assets.woods[own.0.side as usize][look].clone()));
    }
}

fn turn_badges(camera: Single<&TableCamera>, mut arms: Query<&mut Transform, With<BadgeArm>>) {
    for mut arm in &mut arms {
        arm.set_if_neq(Transform::from_rotation(Quat::from_rotation_y(camera.yaw())));
    }
}
