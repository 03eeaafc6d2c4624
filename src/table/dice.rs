//! Gives each die its model, and poses it: lying, held, in the hand, or as its throw was recorded.

use bevy::{light::NotShadowCaster, platform::collections::HashMap, prelude::*};

use super::{
    Fixture, TrayRoot,
    glide::{Berth, Placing},
    workshop::{Workshop, polished},
};
use crate::{
    art::{
        die,
        die_faces::{Faces, atlas},
        grain::{marble, painted},
        placed, to_scene, tray,
    },
    dice::{Solid, Toss, Tray},
    session::{DiceTray, Finish, Settings, Throwing, Tumbler},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, make_dice)
        .add_systems(Update, (model_dice, pose_dice).chain().in_set(Placing));
}

#[derive(Resource)]
struct DiceAssets {
    /// The body and the panels of each solid.
    meshes: [[Handle<Mesh>; 2]; 4],
    finishes: [Handle<StandardMaterial>; 4],
    /// Drawn when first needed.
    atlases: HashMap<(Solid, Faces), Handle<Image>>,
}

fn make_dice(mut workshop: Workshop, mut commands: Commands) {
    let meshes = Solid::ALL
        .map(|solid| [die::body(solid), die::panels(solid)].map(|mesh| workshop.meshes.add(mesh)));
    let finishes = Finish::ALL.map(|(finish, _)| match finish {
        Finish::Ivory => workshop.materials.add(polished(Color::srgb(0.95, 0.9, 0.78), 0.25)),
        Finish::Ebony => workshop.materials.add(polished(Color::srgb(0.09, 0.08, 0.08), 0.22)),
        Finish::Marble => workshop.painted(painted(256, marble), polished(Color::WHITE, 0.18)),
        Finish::Brass => workshop.materials.add(StandardMaterial {
            metallic: 1.0,
            ..polished(Color::srgb(1.0, 0.82, 0.48), 0.42)
        }),
    });
    commands.insert_resource(DiceAssets { meshes, finishes, atlases: default() });
}

fn model_dice(
    dice: Query<(Entity, Ref<Tumbler>)>,
    tray: Single<Entity, With<TrayRoot>>,
    settings: Res<Settings>,
    mut assets: ResMut<DiceAssets>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    let mut inks = HashMap::new();
    for (entity, die) in dice.iter().filter(|(_, die)| die.is_added() || settings.is_changed()) {
        let key = (die.solid, die.faces.clone());
        let picture = assets
            .atlases
            .entry(key.clone())
            .or_insert_with(|| workshop.texture(atlas(die.solid, &die.faces)));
        let panel = StandardMaterial {
            base_color_texture: Some(picture.clone()),
            ..inlay(&die.faces, settings.finish)
        };
        let panel = inks.entry(key).or_insert_with(|| workshop.materials.add(panel)).clone();
        let [body, panels] = assets.meshes[die.solid as usize].clone().map(Mesh3d);
        commands
            .entity(entity)
            .despawn_children()
            .insert((
                ChildOf(*tray),
                Fixture::Die,
                body,
                MeshMaterial3d(assets.finishes[settings.finish as usize].clone()),
            ))
            .insert_if_new(Berth::default())
            .with_child((panels, MeshMaterial3d(panel), NotShadowCaster, Pickable::IGNORE));
    }
}

/// Heraldic faces are enamel, and numbers are painted in whatever stands out from the die.
fn inlay(faces: &Faces, finish: Finish) -> StandardMaterial {
    let ink = match (faces, finish) {
        (Faces::Heraldic(_), _) => {
            return StandardMaterial { reflectance: 0.3, ..polished(Color::WHITE, 0.3) };
        }
        (Faces::Numbered, Finish::Ivory | Finish::Brass) => Color::srgb(0.12, 0.06, 0.05),
        (Faces::Numbered, Finish::Ebony | Finish::Marble) => Color::srgb(1.0, 0.87, 0.55),
    };
    StandardMaterial { alpha_mode: AlphaMode::Blend, reflectance: 0.2, ..polished(ink, 0.6) }
}

fn pose_dice(
    throwing: Res<Throwing>,
    alone: Option<Res<DiceTray>>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut dice: Query<(Entity, &Tumbler, &Transform, &mut Berth)>,
) {
    let tray = throwing.tray;
    let mut dice: Vec<_> = dice.iter_mut().collect();
    dice.sort_by_key(|(_, die, ..)| die.index);
    let (count, loose) = (dice.len(), dice.iter().filter(|(_, die, ..)| !die.is_held).count());
    let mut in_hand =
        throwing.hand.map(|hand| Toss::handful(tray, hand, loose)).unwrap_or_default().into_iter();
    let upright =
        Quat::from_rotation_y(if alone.is_some() { std::f32::consts::FRAC_PI_2 } else { 0.0 });
    let (mut racked, mut returned) = (0, 0);

    for (entity, die, now, berth) in &mut dice {
        let flight = throwing
            .flight
            .as_ref()
            .and_then(|flight| Some((flight, flight.dice.iter().position(|die| die == entity)?)));
        let replayed = flight.filter(|(flight, _)| !flight.is_over());
        let lying = |spot: Vec3| {
            let shown = placed(crate::dice::Pose::from_rotation(
                die.solid.showing(die.top.unwrap_or(die.solid.sides() / 3)),
            ));
            let at = Transform::from_translation(spot + Vec3::Y * die.solid.resting_height())
                .with_rotation(upright * shown.rotation);
            Berth { at, seconds: 0.4, arc: 2.2, delay: 0.0 }
        };
        let at_once = |at| Berth { at, ..default() };
        let wanted = if let Some((flight, slot)) = replayed {
            // Until it leaves the hand, a die closes its share of the way to its first frame.
            let step = time.delta_secs() * flight.rate(settings.speed);
            let part = if flight.clock < 0.0 { step / (step - flight.clock) } else { 1.0 };
            at_once(toward(now, placed(flight.throw.pose(slot, flight.clock)), part))
        } else if die.is_held {
            racked += 1;
            lying(rack(tray, racked - 1, count))
        } else if let Some(place) = in_hand.next() {
            let travel = to_scene(place) - now.translation;
            let tumble = Quat::from_scaled_axis(
                Vec3::Y.cross(travel) * (0.5 + (die.index as f32).sin() * 0.3),
            );
            let goal =
                Transform::from_translation(to_scene(place)).with_rotation(tumble * now.rotation);
            at_once(toward(now, goal, 1.0 - (-18.0 * time.delta_secs()).exp()))
        } else if let Some((flight, slot)) = flight {
            let at = placed(flight.throw.pose(slot, f32::MAX));
            // A die that has just been given back is carried in, but one that has just landed is there.
            if berth.seconds > 0.0 { Berth { at, ..lying(Vec3::ZERO) } } else { at_once(at) }
        } else if die.top.is_some() {
            // Given back, with no place in the last throw: it waits behind the tray.
            returned += 1;
            lying(rack(tray, returned - 1, count) * Vec3::new(-1.0, 1.0, 1.0))
        } else {
            lying(set_out(tray, die.index, count))
        };
        berth.set_if_neq(wanted);
    }
}

fn toward(from: &Transform, to: Transform, part: f32) -> Transform {
    Transform::from_translation(from.translation.lerp(to.translation, part))
        .with_rotation(from.rotation.slerp(to.rotation, part).normalize())
}

/// Held dice wait in rows in front of the tray.
fn rack(tray: Tray, slot: usize, count: usize) -> Vec3 {
    let pitch = 2.0 * Solid::REACH;
    let in_a_row = count.min((2.0 * tray.half_length / pitch) as usize + 1);
    let along = ((in_a_row - 1) as f32 / 2.0 - (slot % in_a_row) as f32) * pitch;
    Vec3::new(
        tray.half_width + tray::RIM_WIDTH + pitch * (0.65 + (slot / in_a_row) as f32),
        -tray::BASE,
        along,
    )
}

/// Before their first throw, the dice lie in rows.
fn set_out(tray: Tray, index: usize, count: usize) -> Vec3 {
    let across = ((count as f32 * tray.half_width / tray.half_length).sqrt() as usize).max(1);
    let cells = Vec2::new(across as f32, count.div_ceil(across) as f32);
    let cell = Vec2::new((index % across) as f32, (index / across) as f32) - (cells - 1.0) / 2.0;
    Vec3::new(cell.x, 0.0, -cell.y) * 2.2 * Solid::REACH
}
