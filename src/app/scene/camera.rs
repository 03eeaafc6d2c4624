//! A camera that orbits and zooms, and that fits the table into whatever the panels leave free.

use std::f32::consts::PI;

use bevy::{
    camera::SubCameraView, core_pipeline::tonemapping::Tonemapping, ecs::system::SystemParam,
    light::cluster::ClusterConfig, prelude::*, window::RequestRedraw,
};

use super::{
    Orbit, bridge,
    glide::Gliding,
    layout,
    shot::{HALF_HEIGHT, Shot},
};
use crate::{
    app::{
        art::{room, to_physics},
        session::{
            DiceTray, Flow, InMotion, PhysicalDie, Screen, Settings, Sitting, Throwing, Viewpoint,
            bridge::Party,
        },
    },
    engine::{chess::Side, matches::LiveGame},
};

/// The picture is a window on a larger one, so that it can be shifted like a view camera's.
/// That keeps the board square to the player when the free area is off centre.
const OVERSCAN: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orbit>()
        .init_resource::<FreeArea>()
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
    pub fn yaw(&self) -> f32 {
        self.shot.map_or(0.0, |shot| shot.yaw)
    }
}

fn spawn_camera(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    commands.spawn((
        TableCamera::default(),
        Camera3d::default(),
        Projection::from(PerspectiveProjection {
            fov: 2.0 * (HALF_HEIGHT * OVERSCAN as f32).atan(),
            near: 1.0,
            ..default()
        }),
        ClusterConfig::Single,
        Tonemapping::KhronosPbrNeutral,
        EnvironmentMapLight {
            diffuse_map: images.add(room::glow()),
            specular_map: images.add(room::reflections()),
            intensity: 1400.0,
            ..default()
        },
    ));
}

/// What there is to look at.
#[derive(SystemParam)]
struct Subject<'w, 's> {
    game: Option<Res<'w, LiveGame>>,
    sitting: Option<Res<'w, Sitting>>,
    tray: Option<Res<'w, DiceTray>>,
    party: Option<Res<'w, Party>>,
    settings: Res<'w, Settings>,
    throwing: Res<'w, Throwing>,
    orbit: Res<'w, Orbit>,
    screen: Res<'w, State<Screen>>,
    dice: Query<'w, 's, &'static Transform, (With<PhysicalDie>, Without<TableCamera>)>,
}

impl Subject<'_, '_> {
    fn shot(&self, free: Rect, aspect: f32) -> Shot {
        let (mut orbit, size) = (*self.orbit, self.throwing.tray);
        if self.settings.viewpoint == Viewpoint::Overhead && *self.screen != Screen::Menu {
            orbit.turn(Vec2::Y * PI);
        }
        if self.party.is_some() {
            orbit.turn(if *self.screen == Screen::Menu {
                Vec2::new(0.12, -0.05)
            } else {
                Vec2::Y * 0.33
            });
            return Shot::framing(&bridge::layout::bounds(), Vec3::ZERO, orbit, free, aspect);
        }
        if let (Some(game), Some(sitting)) = (&self.game, &self.sitting) {
            orbit.turn(Vec2::X * if sitting.facing == Side::White { 0.0 } else { PI });
            orbit.turn(Vec2::NEG_X * if game.rules().setup.is_diagonal { PI / 4.0 } else { 0.0 });
            // Pieces look best from low down, but badges, arrows and crowds need to be seen over them.
            orbit.turn(match self.screen.get() {
                Screen::Menu => Vec2::new(0.3, -0.36),
                _ if self.settings.viewpoint == Viewpoint::Overhead => Vec2::ZERO,
                _ if game.rules().setup.shares_squares => Vec2::Y * 0.08,
                _ if game.rules().setup.has_chance() || game.rules().setup.is_simultaneous => {
                    Vec2::ZERO
                }
                _ => Vec2::Y * -0.1,
            });
            return Shot::framing(
                &layout::bounds(game.rules(), size, sitting.facing),
                Vec3::ZERO,
                orbit,
                free,
                aspect,
            );
        }
        let stand = layout::tray(size, true);
        let around = |die: &Transform, room: f32| {
            layout::corners(stand * die.translation, stand.scale * room)
        };
        let replay = self.throwing.flight.as_ref().filter(|flight| {
            flight.is_replay && !flight.is_over() && !self.settings.reduces_motion
        });
        if let Some(flight) = replay {
            let followed =
                self.dice.iter_many(&flight.dice).take(if flight.dice.len() > 3 { 1 } else { 3 });
            let points: Vec<_> = followed.flat_map(|die| around(die, 1.9)).collect();
            let focus = points.iter().sum::<Vec3>() / points.len().max(1) as f32;
            orbit.turn(Vec2::new(0.5 - flight.clock * 0.5, -0.3));
            return Shot::framing(&points, focus, orbit, free, aspect);
        }
        let mut points = layout::tray_bounds(size, true);
        let outside = self.dice.iter().filter(|die| !size.contains(to_physics(die.translation)));
        points.extend(outside.flat_map(|die| around(die, 1.0)));
        if let Some(show) =
            self.tray.as_ref().filter(|tray| tray.is_show && !self.settings.reduces_motion)
        {
            orbit.turn(Vec2::X * (show.throws as f32 * 0.9).sin() * 0.3);
        }
        orbit.turn(Vec2::Y * 0.1);
        Shot::framing(&points, Vec3::ZERO, orbit, free, aspect)
    }
}

fn aim_camera(
    camera: Single<(Entity, &mut TableCamera, &mut Camera, &mut Transform)>,
    subject: Subject,
    free: Res<FreeArea>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let (entity, mut rig, mut camera, mut transform) = camera.into_inner();
    let Some(size) = camera.physical_target_size().filter(|size| size.min_element() > 0) else {
        return;
    };
    let goal = subject.shot(free.0, size.x as f32 / size.y as f32);
    let shot = rig
        .shot
        .filter(|_| !subject.settings.reduces_motion)
        .map_or(goal, |shot| shot.toward(goal, 1.0 - (-7.0 * time.delta_secs()).exp()));
    if rig.shot != Some(shot) {
        rig.shot = Some(shot);
        *transform = shot.transform();
        redraw.write(RequestRedraw);
        commands.entity(entity).insert(InMotion);
    } else {
        commands.entity(entity).remove::<InMotion>();
    }
    let offset = size.as_vec2() * (OVERSCAN as f32 / 2.0 - shot.anchor);
    camera.sub_camera_view = Some(SubCameraView { full_size: size * OVERSCAN, offset, size });
}
