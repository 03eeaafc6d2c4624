//! Gives each piece entity its model, and keeps it where its components say.

use std::f32::consts::PI;

use bevy::{light::NotShadowCaster, prelude::*, window::RequestRedraw};

use super::{
    Fixture, Quality, TableCamera,
    glide::{Berth, Glide, Gliding, Placing},
    layout,
    workshop::{Workshop, luminous, polished},
};
use crate::{
    art::{
        grain::{Wood, painted},
        heraldry, pieces,
        sounds::Sound,
    },
    chess::{Face, Identity, Piece, Role, Side},
    play::{LiveGame, Man, Spot},
    session::{Cue, Flow, Sitting},
};

pub const MOVE_SECONDS: f32 = 0.36;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Carried>()
        .add_systems(Startup, make_pieces)
        .add_systems(Update, place_pieces.in_set(Placing))
        .add_systems(
            Update,
            (model_pieces, turn_badges).chain().in_set(Flow::Table).after(Gliding),
        );
}

/// The point of the board over which the player is dragging the picked piece.
#[derive(Resource, Default, PartialEq)]
pub struct Carried(pub Option<Vec3>);

/// The piece that the entity's children show.
#[derive(Component)]
struct Modelled(Piece);

/// Carries a badge round to face the camera.
#[derive(Component)]
struct BadgeArm;

#[derive(Resource)]
struct PieceAssets {
    bodies: Vec<Handle<Mesh>>,
    bands: Vec<Handle<Mesh>>,
    badge: Handle<Mesh>,
    woods: [Handle<StandardMaterial>; Side::NUM],
    enamels: Vec<Handle<StandardMaterial>>,
    badges: Vec<Handle<StandardMaterial>>,
}

fn make_pieces(quality: Res<Quality>, mut workshop: Workshop, mut commands: Commands) {
    let (bodies, bands) = pieces::models(quality.grain())
        .into_iter()
        .map(|model| (workshop.meshes.add(model.body), workshop.meshes.add(model.band)))
        .unzip();
    let woods = [(Color::srgb(1.0, 0.95, 0.84), 0.34), (Color::srgb(0.21, 0.175, 0.165), 0.36)]
        .map(|(colour, roughness)| {
            workshop
                .painted(painted(256, |uv| Wood::PALE.at(uv * 3.0)), polished(colour, roughness))
        });
    let faces = Identity::all().map(Face::Piece);
    let enamel =
        |face| polished(Srgba::hex(heraldry::colour(face)).unwrap_or_default().into(), 0.3);
    let enamels = faces.clone().map(|face| workshop.materials.add(enamel(face))).collect();
    let badges =
        faces.map(|face| workshop.painted(heraldry::badge(face), luminous(Color::WHITE))).collect();
    let badge = workshop.meshes.add(Rectangle::from_length(0.38));
    commands.insert_resource(PieceAssets { bodies, bands, badge, woods, enamels, badges });
}

fn place_pieces(
    sitting: If<Res<Sitting>>,
    carried: Res<Carried>,
    mut men: Query<(Entity, &Man, &Spot, Option<&mut Berth>)>,
    mut commands: Commands,
) {
    let grip = sitting.grip;
    for (entity, &Man(piece), &spot, berth) in &mut men {
        let travel = Berth {
            seconds: MOVE_SECONDS,
            arc: if piece.role == Role::Knight { 1.0 } else { 0.22 },
            ..default()
        };
        let stand = |point: Vec3| Transform::from_translation(point);
        let wanted = match (spot, grip.promoting_on, carried.0) {
            (Spot::Captured(earlier), ..) => Berth {
                at: layout::captive(piece.side, earlier, &sitting.game.rules),
                seconds: 0.55,
                arc: 1.9,
                delay: MOVE_SECONDS * 0.5,
            },
            (Spot::On(square), ..) if grip.piece != Some(square) => {
                Berth { at: stand(layout::centre_of(square)), ..travel }
            }
            (_, Some(goal), _) => {
                Berth { at: stand(layout::centre_of(goal).with_y(0.3)), ..travel }
            }
            (_, _, Some(point)) => Berth { at: stand(point.with_y(0.3)), ..default() },
            (Spot::On(square), ..) => {
                Berth { at: stand(layout::centre_of(square).with_y(0.14)), ..travel }
            }
        };
        match berth {
            Some(mut berth) => _ = berth.set_if_neq(wanted),
            None => _ = commands.entity(entity).insert((wanted, Fixture::Piece)),
        }
    }
}

/// A piece that changes its kind does so on arriving, and springs up in its new shape.
fn model_pieces(
    game: If<Res<LiveGame>>,
    assets: Res<PieceAssets>,
    mut men: Query<(Entity, &Man, &mut Transform, &mut Berth), Without<Glide>>,
    models: Query<&Modelled>,
    mut commands: Commands,
) {
    for (entity, &Man(piece), mut transform, mut berth) in &mut men {
        let modelled = models.get(entity).ok();
        if modelled.is_some_and(|modelled| modelled.0 == piece) {
            continue;
        }
        if modelled.is_some() {
            transform.scale *= Vec3::new(1.25, 0.35, 1.25);
            berth.set_changed();
            commands.write_message(Cue::from(Sound::Change));
            commands.write_message(RequestRedraw);
        }
        let (role, identity) = (piece.role as usize, piece.identity.index());
        let mut man = commands.entity(entity);
        man.despawn_children().insert(Modelled(piece)).with_child((
            Mesh3d(assets.bodies[role].clone()),
            MeshMaterial3d(assets.woods[piece.side as usize].clone()),
            Transform::from_rotation(bearing(piece)).with_scale(Vec3::new(1.0, 0.94, 1.0)),
        ));
        if game.rules().is_heraldic() {
            man.with_child((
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
            man.with_child((
                BadgeArm,
                Transform::default(),
                Visibility::default(),
                children![(badge, lean)],
            ));
        }
    }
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

fn turn_badges(camera: Single<&TableCamera>, mut arms: Query<&mut Transform, With<BadgeArm>>) {
    for mut arm in &mut arms {
        arm.set_if_neq(Transform::from_rotation(Quat::from_rotation_y(camera.yaw())));
    }
}
