//! A baize table under a lamp.

use bevy::{
    light::{NotShadowCaster, PointLightShadowMap, cluster::GlobalClusterSettings},
    math::Affine2,
    prelude::*,
};

use super::{
    TABLE_TOP,
    builder::{AssetBuilder, matte, polished},
};
use crate::app::art::grain::{Wood, cloth, painted};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb(0.035, 0.025, 0.02)))
        .insert_resource(GlobalAmbientLight::NONE)
        // Bevy keeps six of these even though there is no point light.
        .insert_resource(PointLightShadowMap { size: 1 })
        .add_systems(Startup, (furnish_room, sort_lights_on_the_processor));
}

/// With one lamp there is nothing to sort, and the adapter would need shaders and frames to do it.
fn sort_lights_on_the_processor(mut clusters: If<ResMut<GlobalClusterSettings>>) {
    clusters.gpu_clustering = None;
}

fn furnish_room(mut builder: AssetBuilder, mut commands: Commands) {
    const RADIUS: f32 = 19.0;
    let weave = Affine2::from_scale(Vec2::splat(7.0));
    let baize = StandardMaterial { uv_transform: weave, ..matte(Color::srgb(0.17, 0.3, 0.235)) };
    commands.spawn((
        Name::new("Baize"),
        Mesh3d(builder.meshes.add(Circle::new(RADIUS).mesh().resolution(96))),
        MeshMaterial3d(builder.painted(painted(512, cloth), baize)),
        Transform::from_xyz(0.0, TABLE_TOP, 0.0).looking_to(Vec3::NEG_Y, Vec3::Z),
        NotShadowCaster,
    ));
    let rail = Torus { major_radius: RADIUS + 0.6, minor_radius: 0.9 }
        .mesh()
        .major_resolution(96)
        .minor_resolution(12);
    let wood = painted(256, |uv| Wood::MAHOGANY.at(uv * Vec2::new(12.0, 2.0)));
    commands.spawn((
        Name::new("Rail"),
        Mesh3d(builder.meshes.add(rail)),
        MeshMaterial3d(builder.painted(wood, polished(Color::WHITE, 0.35))),
        Transform::from_xyz(0.0, TABLE_TOP, 0.0).with_scale(Vec3::new(1.0, 0.5, 1.0)),
        NotShadowCaster,
    ));
    commands.spawn((
        Name::new("Lamp"),
        SpotLight {
            color: Color::srgb(1.0, 0.95, 0.88),
            intensity: 2.7e7,
            range: 90.0,
            radius: 1.5,
            inner_angle: 0.12,
            outer_angle: 0.6,
            shadow_maps_enabled: true,
            shadow_map_near_z: 8.0,
            ..default()
        },
        Transform::from_xyz(-12.5, 20.0, 5.0).looking_at(Vec3::X * 1.5, Vec3::Z),
    ));
}
