//! A camera that orbits and zooms, and that fits the table into whatever the panels leave free.

use bevy::{
    camera::SubCameraView, core_pipeline::tonemapping::Tonemapping, light::cluster::ClusterConfig,
};

use super::{
    Orbit,
    close_up::{Held, may_move_by_itself},
    glide::Gliding,
    shot::{LONG_LENS, Shot, WIDE_LENS},
};
use crate::app::{art::environment_map, session::prelude::*};

/// The picture is a window on a larger one, so that it can be shifted like a view camera's.
/// That keeps the board square to the player when the free area is off centre.
const OVERSCAN: u32 = 3;
const SECONDS_OF_SWEEP: f32 = 1.7;
/// Radians round and up from the playing view: where the sweep begins, and a close-up.
const SWEEP_TURN: Vec2 = Vec2::new(0.75, -0.85);
const CLOSE_UP_TURN: Vec2 = Vec2::new(0.2, -0.42);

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
    /// The seconds since the opening sweep began, while it lasts.
    sweep: Option<f32>,
}

impl TableCamera {
    pub(super) fn sweep(&mut self) {
        self.sweep = Some(0.0);
    }

    pub(super) fn is_sweeping(&self) -> bool {
        self.sweep.is_some()
    }

    /// Straight to where it is going.
    pub(super) fn cut(&mut self) {
        *self = default();
    }

    /// From what it looks at.
    pub(super) fn distance(&self) -> f32 {
        self.shot.map_or(1.0, |shot| shot.distance)
    }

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
    /// Whether all but its focus is blurred, where the quality allows.
    pub is_shallow: bool,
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
    (time, held): (Res<Time>, Option<Single<&Held>>),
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
    let frame = |points: &[Vec3], focus, turn, lens| {
        let mut orbit = orbit;
        orbit.turn(turn);
        Shot::framing(points, focus, orbit, lens, free.0, aspect)
    };
    let goal = match held.as_ref().map(|held| &held.0.points) {
        Some(points) => {
            frame(points, points.iter().sum::<Vec3>() / points.len() as f32, CLOSE_UP_TURN, lens)
        }
        None => frame(&framing.points, framing.focus, Vec2::ZERO, lens),
    };
    let may_sweep = may_move_by_itself(&settings, &screen, &framing);
    let swept = rig.sweep.map(|seconds| seconds + time.delta_secs());
    rig.sweep = swept.filter(|&seconds| may_sweep && seconds < SECONDS_OF_SWEEP);
    let shot = match (rig.sweep, rig.shot.filter(|_| !settings.reduces_motion)) {
        (Some(seconds), _) => {
            let part = EaseFunction::SmootherStep.sample_clamped(seconds / SECONDS_OF_SWEEP);
            frame(&framing.points, framing.focus, SWEEP_TURN, 1.5 * WIDE_LENS).toward(goal, part)
        }
        (_, Some(start)) => start.toward(goal, 1.0 - (-7.0 * time.delta_secs()).exp()),
        _ => goal,
    };
    if rig.shot != Some(shot) || rig.is_sweeping() {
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
