//! A burst of sparks, for the moments that deserve one.

use std::f32::consts::TAU;

use bevy::light::NotShadowCaster;

use super::{
    Surface,
    builder::{AssetBuilder, luminous},
    glide::Gliding,
    mesh_bundle,
};
use crate::app::session::prelude::*;

const SPARKS: u8 = 36;
const SECONDS: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, create_spark_assets)
        .add_observer(spawn_sparks)
        .add_systems(Update, move_sparks.in_set(Flow::Table).after(Gliding));
}

#[derive(Event)]
pub struct SparkBurst {
    pub at: Vec3,
    /// Fire, or else gold.
    pub is_violent: bool,
}

#[derive(Resource)]
struct SparkAssets {
    mesh: Handle<Mesh>,
    colours: [Handle<Surface>; 2],
}

#[derive(Component)]
#[require(InGame, InMotion, NotShadowCaster, Pickable::IGNORE)]
struct Spark {
    from: Vec3,
    velocity: Vec3,
    age: f32,
}

fn create_spark_assets(mut builder: AssetBuilder, mut commands: Commands) {
    let colours = [Color::srgb(1.0, 0.9, 0.45), Color::srgb(1.0, 0.42, 0.12)]
        .map(|colour| builder.surface(luminous(colour)));
    let mesh = builder.meshes.add(Sphere::new(0.06).mesh().uv(6, 4));
    commands.insert_resource(SparkAssets { mesh, colours });
}

fn spawn_sparks(
    sparks: On<SparkBurst>,
    assets: Res<SparkAssets>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for index in (0..SPARKS).filter(|_| !settings.reduces_motion) {
        let (part, from) = (f32::from(index) / f32::from(SPARKS), sparks.at + Vec3::Y * 0.5);
        let outward = if sparks.is_violent { 1.2 + 2.0 * part } else { 1.0 };
        let velocity = Vec3::new(outward, 4.5 - 2.5 * part, 0.0).rotate_y(part * TAU * 13.0);
        let colour = &assets.colours[usize::from(sparks.is_violent && index % 3 > 0)];
        let look = (mesh_bundle(&assets.mesh, colour), Transform::from_translation(from));
        commands.spawn((Spark { from, velocity, age: 0.0 }, look));
    }
}

fn move_sparks(
    mut sparks: Query<(Entity, &mut Spark, &mut Transform)>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, mut spark, mut transform) in &mut sparks {
        redraw.write(RequestRedraw);
        spark.age += time.delta_secs();
        let Spark { from, velocity, age } = *spark;
        transform.translation = from + velocity * age + Vec3::NEG_Y * 4.0 * age * age;
        transform.scale = Vec3::splat(1.2 - age / SECONDS);
        if age >= SECONDS {
            commands.entity(entity).despawn();
        }
    }
}
