//! A baize table under a lamp, in a dim room.

use bevy::light::{NotShadowCaster, PointLightShadowMap, cluster::GlobalClusterSettings};

use super::{
    Framing, TABLE_TOP, TableCamera,
    builder::{AssetBuilder, luminous, matte, polished},
    glide::Placing,
    mesh_bundle,
};
use crate::app::{
    art::{
        grain::{Wood, cloth, painted},
        relief::Relief,
        room,
    },
    session::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb(0.04, 0.03, 0.025)))
        .insert_resource(GlobalAmbientLight::NONE)
        // Bevy keeps six of these even though there is no point light.
        .insert_resource(PointLightShadowMap { size: 1 })
        .add_systems(Startup, (spawn_room, disable_gpu_clustering))
        .add_systems(Update, (fit_table, turn_lights).in_set(Flow::Table).after(Placing));
}

/// Between what is on the table and its rail.
const MARGIN: f32 = 0.3;

/// A part of the table, and how to model it for a size.
#[derive(Component)]
#[require(Mesh3d, NotShadowCaster, Pickable::IGNORE, Transform::from_xyz(0.0, TABLE_TOP, 0.0))]
struct TablePart(fn(Rect) -> Mesh);

fn fit_table(
    framing: Res<Framing>,
    mut built_for: Local<Rect>,
    mut parts: Query<(&TablePart, &mut Mesh3d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    if std::mem::replace(&mut *built_for, framing.table) != framing.table {
        for (TablePart(model), mut mesh) in &mut parts {
            mesh.0 = meshes.add(model(framing.table.inflate(MARGIN)));
        }
    }
}

/// Its children turn with the camera, so that both players get the same light, and the lacquer
/// never mirrors the lamp at them.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Lights;

fn turn_lights(camera: Single<&TableCamera>, mut lights: Single<&mut Transform, With<Lights>>) {
    lights.set_if_neq(Transform::from_rotation(Quat::from_rotation_y(camera.yaw())));
}

/// With one lamp there is nothing to cluster, and the GPU would need extra shaders and frames.
fn disable_gpu_clustering(mut clusters: If<ResMut<GlobalClusterSettings>>) {
    clusters.gpu_clustering = None;
}

fn spawn_room(mut builder: AssetBuilder, mut commands: Commands) {
    let nap = builder.embossed(Relief::NAP, matte(Color::srgb(0.205, 0.32, 0.27)));
    // Opaque things are drawn in any order. A mask comes after them all, so that no baize is shaded
    // under the board or the tray.
    let nap = StandardMaterial { alpha_mode: AlphaMode::Mask(0.0), ..nap };
    let baize = builder.painted(painted(512, cloth), nap);
    commands.spawn((Name::new("Baize"), TablePart(room::baize), MeshMaterial3d(baize)));
    let wood = painted(256, |uv| Wood::MAHOGANY.at(uv * Vec2::new(8.0, 2.0)));
    let wood = builder.painted(wood, polished(Color::WHITE, 0.38));
    commands.spawn((Name::new("Legs"), TablePart(room::legs), MeshMaterial3d(wood.clone())));
    commands.spawn((Name::new("Rail"), TablePart(room::rail), MeshMaterial3d(wood)));
    for (mesh, picture) in [room::floor(), room::walls()].into_iter().zip(room::pictures()) {
        // Its light is painted on. It is drawn after the table that hides most of it, and before
        // all else that is blended.
        let finish = StandardMaterial { depth_bias: -1000.0, ..luminous(Color::WHITE) };
        let surface = builder.painted(picture, finish);
        let model = mesh_bundle(&builder.meshes.add(mesh), &surface);
        commands.spawn((Name::new("Room"), model, NotShadowCaster, Pickable::IGNORE));
    }
    let (color, illuminance) = (Color::srgb(0.78, 0.86, 1.0), 800.0);
    let from_behind = Transform::from_rotation(Quat::from_euler(EulerRot::YXZ, 2.5, -0.3, 0.0));
    let back_light = (DirectionalLight { color, illuminance, ..default() }, from_behind);
    let lamp = (
        SpotLight {
            color: Color::srgb(1.0, 0.95, 0.88),
            intensity: 2.35e7,
            range: 90.0,
            radius: 1.5,
            inner_angle: 0.1,
            outer_angle: 0.68,
            shadow_maps_enabled: true,
            shadow_map_near_z: 8.0,
            ..default()
        },
        Transform::from_xyz(-8.0, 23.0, 3.5).looking_at(Vec3::X * 0.5, Vec3::Z),
    );
    commands.spawn((Name::new("Lights"), Lights, children![lamp, back_light]));
}
