//! A camera that orbits and zooms, and that fits the table into whatever the panels leave free.

use bevy::{
    camera::SubCameraView, core_pipeline::tonemapping::Tonemapping, light::cluster::ClusterConfig,
};

use super::{
    Orbit,
    glide::Gliding,
    shot::{LONG_LENS, Shot, WIDE_LENS},
};
use crate::app::{art::environment_map, session::prelude::*};

/// The picture is a window on a larger one, so that it can be shifted like a view camera's.
/// That keeps the board square to the player when the free area is off centre.
const OVERSCAN: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orbit>()
        .init_resource::<FreeArea>()
        .init_resource::<Framing>()
        .add_observer(reset_orbit)
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, aim_camera.in_set(Flow::Table).after(Gliding));
}

/// The part of the picture that no panel covers, from 0 to 1 each way.
#[derive(Resource, PartialEq)]
pub struct FreeArea(pub Rect);

impl Default for FreeArea {
    fn default() -> Self {
        Self(Rect::new(0.0, 0.0, 1.0, 1.0))
    }
}

#[derive(Component, Default)]
pub struct TableCamera {
    shot: Option<Shot>,
}

impl TableCamera {
    pub fn pitch(&self) -> f32 {
        self.shot.map_or(0.0, |shot| shot.pitch)
    }

    pub fn yaw(&self) -> f32 {
        self.shot.map_or(0.0, |shot| shot.yaw)
    }
}

fn spawn_camera(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    commands.spawn((
        TableCamera::default(),
        Camera3d::default(),
        Projection::from(PerspectiveProjection { near: 1.0, ..default() }),
        ClusterConfig::Single,
        Tonemapping::KhronosPbrNeutral,
        EnvironmentMapLight {
            diffuse_map: images.add(environment_map::glow()),
            specular_map: images.add(environment_map::reflections()),
            intensity: 1400.0,
            ..default()
        },
    ));
}

/// What the camera must keep in view. The current scene sets it as it places its entities.
#[derive(Resource, Default)]
pub struct Framing {
    /// All of these stay in view.
    pub points: Vec<Vec3>,
    pub focus: Vec3,
    /// Radians round and up from the player's seat.
    pub turn: Vec2,
    /// Whether it is seen from straight above, as a diagram.
    pub is_flat: bool,
    /// The baize that it needs, in X and Z.
    pub table: Rect,
}

impl Framing {
    /// On a table that is just large enough.
    pub fn of(points: Vec<Vec3>, turn: Vec2) -> Self {
        let table = points.iter().fold(Rect::EMPTY, |rect, point| rect.union_point(point.xz()));
        Self { points, turn, table, ..default() }
    }
}

fn reset_orbit(control: On<Control>, mut orbit: ResMut<Orbit>) {
    if *control == Control::ResetCamera {
        *orbit = default();
    }
}

fn aim_camera(
    camera: Single<(Entity, &mut TableCamera, &mut Camera, &mut Transform, &mut Projection)>,
    (framing, orbit, free): (Res<Framing>, Res<Orbit>, Res<FreeArea>),
    (settings, screen): (Res<Settings>, Res<State<Screen>>),
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let (entity, mut rig, mut camera, mut transform, mut projection) = camera.into_inner();
    let size = camera.physical_target_size().unwrap_or_default();
    if size.min_element() == 0 || framing.points.is_empty() {
        return;
    }
    let mut orbit = if framing.is_flat { Orbit::OVERHEAD } else { *orbit };
    orbit.turn(framing.turn);
    let lens = if *screen == Screen::Game { LONG_LENS } else { WIDE_LENS };
    let aspect = size.x as f32 / size.y as f32;
    let goal = Shot::framing(&framing.points, framing.focus, orbit, lens, free.0, aspect);
    let part = 1.0 - (-7.0 * time.delta_secs()).exp();
    let start = rig.shot.filter(|_| !settings.reduces_motion);
    let shot = start.map_or(goal, |start| start.toward(goal, part));
    if rig.shot != Some(shot) {
        rig.shot = Some(shot);
        *transform = shot.transform();
        if let Projection::Perspective(lens) = &mut *projection {
            lens.fov = 2.0 * (shot.lens * OVERSCAN as f32).atan();
        }
        redraw.write(RequestRedraw);
        commands.entity(entity).insert(InMotion);
    } else {
        commands.entity(entity).remove::<InMotion>();
    }
    let offset = size.as_vec2() * (OVERSCAN as f32 / 2.0 - shot.anchor);
    camera.sub_camera_view = Some(SubCameraView { full_size: size * OVERSCAN, offset, size });
}
