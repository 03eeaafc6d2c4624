//! A camera that orbits and zooms, and that fits the table into whatever the panels leave free.

use std::f32::consts::{PI, TAU};

use bevy::{
    camera::SubCameraView, core_pipeline::tonemapping::Tonemapping, prelude::*,
    window::RequestRedraw,
};

use super::{glide::Gliding, layout, quality::Quality};
use crate::{
    art::room,
    chess::Side,
    play::LiveGame,
    session::{DiceTray, Flow, InMotion, Screen, Sitting, Throwing, Tumbler},
};

/// Half the height of the picture, at one unit from the lens.
const HALF_HEIGHT: f32 = 0.22;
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

/// How the player has moved the camera from their seat.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Orbit {
    yaw: f32,
    pitch: f32,
    zoom: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { yaw: 0.0, pitch: 0.94, zoom: 1.0 }
    }
}

impl Orbit {
    pub fn turn(&mut self, radians: Vec2) {
        self.yaw -= radians.x;
        self.pitch = (self.pitch + radians.y).clamp(0.2, 1.55);
    }

    pub fn zoom(&mut self, notches: f32) {
        self.zoom = (self.zoom * 1.12_f32.powf(notches)).clamp(0.7, 3.0);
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

#[derive(Clone, Copy, Debug, PartialEq)]
struct Shot {
    focus: Vec3,
    yaw: f32,
    pitch: f32,
    distance: f32,
    /// Where the focus appears in the picture, from 0 to 1.
    anchor: Vec2,
}

impl Shot {
    /// The closest shot of `focus` in which all `points` fall within `free`.
    fn framing(points: &[Vec3], focus: Vec3, orbit: Orbit, free: Rect, aspect: f32) -> Self {
        let mut shot =
            Self { focus, yaw: orbit.yaw, pitch: orbit.pitch, distance: 0.0, anchor: Vec2::ZERO };
        let extent = |shot: Self| {
            points
                .iter()
                .fold(Rect::EMPTY, |rect, &point| rect.union_point(shot.project(point, aspect)))
        };
        let (mut near, mut far) =
            (points.iter().map(|point| point.distance(focus) + 0.5).fold(1.0, f32::max), 400.0);
        for _ in 0..20 {
            shot.distance = f32::midpoint(near, far);
            *if extent(shot).size().cmple(free.size() * 0.97).all() {
                &mut far
            } else {
                &mut near
            } = shot.distance;
        }
        shot.distance = far;
        // Zooming in brings the focus to the middle.
        shot.anchor = free.center() - extent(shot).center() * (2.0 - orbit.zoom).clamp(0.0, 1.0);
        shot.distance /= orbit.zoom;
        shot
    }

    fn transform(self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        Transform::from_translation(self.focus + rotation * Vec3::Z * self.distance)
            .with_rotation(rotation)
    }

    fn project(self, point: Vec3, aspect: f32) -> Vec2 {
        let camera = self.transform();
        let seen = camera.rotation.inverse() * (point - camera.translation);
        self.anchor + Vec2::new(seen.x / aspect, -seen.y) / (-seen.z * 2.0 * HALF_HEIGHT)
    }

    fn toward(self, goal: Self, part: f32) -> Self {
        let turn = (goal.yaw - self.yaw + PI).rem_euclid(TAU) - PI;
        let gaps = [
            turn,
            goal.pitch - self.pitch,
            goal.distance / self.distance - 1.0,
            goal.anchor.distance(self.anchor),
            goal.focus.distance(self.focus) / 10.0,
        ];
        if gaps.iter().all(|gap| gap.abs() < 0.002) {
            return goal;
        }
        Self {
            focus: self.focus.lerp(goal.focus, part),
            yaw: self.yaw + turn * part,
            pitch: self.pitch.lerp(goal.pitch, part),
            distance: self.distance.lerp(goal.distance, part),
            anchor: self.anchor.lerp(goal.anchor, part),
        }
    }
}

fn spawn_camera(quality: Res<Quality>, mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let mut camera = commands.spawn((
        TableCamera::default(),
        Camera3d::default(),
        Projection::from(PerspectiveProjection {
            fov: 2.0 * (HALF_HEIGHT * OVERSCAN as f32).atan(),
            near: 1.0,
            ..default()
        }),
        Tonemapping::KhronosPbrNeutral,
        EnvironmentMapLight {
            diffuse_map: images.add(room::glow()),
            specular_map: images.add(room::reflections()),
            intensity: 1400.0,
            ..default()
        },
    ));
    quality.fit(&mut camera);
}

/// What there is to look at.
#[derive(bevy::ecs::system::SystemParam)]
struct Subject<'w, 's> {
    game: Option<Res<'w, LiveGame>>,
    sitting: Option<Res<'w, Sitting>>,
    tray: Option<Res<'w, DiceTray>>,
    throwing: Res<'w, Throwing>,
    orbit: Res<'w, Orbit>,
    screen: Res<'w, State<Screen>>,
    dice: Query<'w, 's, (&'static Tumbler, &'static Transform), Without<TableCamera>>,
}

impl Subject<'_, '_> {
    fn shot(&self, free: Rect, aspect: f32) -> Shot {
        let (mut orbit, size) = (*self.orbit, self.throwing.tray);
        if let (Some(game), Some(sitting)) = (&self.game, &self.sitting) {
            orbit.yaw += if sitting.facing == Side::White { 0.0 } else { PI };
            orbit.yaw += if game.rules().setup.is_diagonal { PI / 4.0 } else { 0.0 };
            // Pieces look best from low down, but badges need to be seen over them.
            orbit.turn(match self.screen.get() {
                Screen::Menu => Vec2::new(0.3, -0.36),
                _ if game.rules().is_heraldic() => Vec2::ZERO,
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
        let replay =
            self.throwing.flight.as_ref().filter(|flight| flight.is_replay && !flight.is_over());
        if let Some(flight) = replay {
            let followed =
                self.dice.iter_many(&flight.dice).take(if flight.dice.len() > 3 { 1 } else { 3 });
            let points: Vec<_> = followed.flat_map(|(_, die)| around(die, 1.9)).collect();
            let focus = points.iter().sum::<Vec3>() / points.len().max(1) as f32;
            orbit.turn(Vec2::new(0.5 - flight.clock * 0.5, -0.3));
            return Shot::framing(&points, focus, orbit, free, aspect);
        }
        let mut points = layout::tray_bounds(size, true);
        points.extend(
            self.dice.iter().filter(|(die, _)| die.is_held).flat_map(|(_, die)| around(die, 1.0)),
        );
        if let Some(show) = self.tray.as_ref().filter(|tray| tray.is_show) {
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
    let shot =
        rig.shot.map_or(goal, |shot| shot.toward(goal, 1.0 - (-7.0 * time.delta_secs()).exp()));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Tray, variants::Catalogue};

    #[test]
    fn every_table_fills_its_free_area_and_stays_within_it() {
        let free = Rect::new(0.0, 0.16, 0.73, 1.0);
        for game in Catalogue::built_in().games() {
            let points =
                layout::bounds(&game.ruleset(None).unwrap(), Tray::for_dice(3), Side::White);
            for (aspect, yaw) in
                [(1024.0 / 640.0, 0.0), (3840.0 / 2160.0, 0.0), (32.0 / 9.0, 2.0), (0.6, 4.0)]
            {
                let shot =
                    Shot::framing(&points, Vec3::ZERO, Orbit { yaw, ..default() }, free, aspect);
                let seen = points.iter().fold(Rect::EMPTY, |rect, &point| {
                    rect.union_point(shot.project(point, aspect))
                });
                assert_eq!(seen.union(free), free, "{} at {aspect}", game.id);
                assert!(
                    (seen.size() / free.size()).max_element() > 0.95,
                    "{} at {aspect}",
                    game.id
                );
            }
        }
    }
}
