//! Where a camera must stand to see some points within a part of its picture.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

/// Half the height of the picture, at one unit from the lens. A long lens keeps the far rank as large
/// as the near one, and a wide one takes in the room.
pub const LONG_LENS: f32 = 0.13;
pub const WIDE_LENS: f32 = 0.22;

/// How the player has moved the camera from their seat.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Orbit {
    yaw: f32,
    pitch: f32,
    zoom: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { pitch: 1.12, ..Self::OVERHEAD }
    }
}

impl Orbit {
    pub const OVERHEAD: Self = Self { yaw: 0.0, pitch: PI / 2.0, zoom: 1.0 };

    pub fn turn(&mut self, radians: Vec2) {
        self.yaw -= radians.x;
        self.pitch = (self.pitch + radians.y).clamp(0.2, PI / 2.0);
    }

    pub fn zoom(&mut self, notches: f32) {
        self.zoom = (self.zoom * 1.12_f32.powf(notches)).clamp(0.7, 3.0);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    focus: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    pub lens: f32,
    pub distance: f32,
    /// Where the focus appears in the picture, from 0 to 1.
    pub anchor: Vec2,
}

impl Shot {
    /// The closest shot of `focus` in which all `points` fall within `free`.
    pub fn framing(
        points: &[Vec3],
        focus: Vec3,
        orbit: Orbit,
        lens: f32,
        free: Rect,
        aspect: f32,
    ) -> Self {
        let Orbit { yaw, pitch, zoom } = orbit;
        let mut shot = Self { focus, yaw, pitch, lens, distance: 0.0, anchor: Vec2::ZERO };
        let extent = |shot: Self| shot.extent(points, aspect);
        let mut near = points.iter().map(|point| point.distance(focus) + 0.5).fold(1.0, f32::max);
        let mut far = 400.0;
        for _ in 0..20 {
            shot.distance = f32::midpoint(near, far);
            let fits = extent(shot).size().cmple(free.size() * 0.985).all();
            (near, far) = if fits { (near, shot.distance) } else { (shot.distance, far) };
        }
        shot.distance = far;
        // Zooming in brings the focus to the middle.
        shot.anchor = free.center() - extent(shot).center() * (2.0 - zoom).clamp(0.0, 1.0);
        shot.distance /= zoom;
        shot
    }

    pub fn transform(self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        Transform::from_translation(self.focus + rotation * Vec3::Z * self.distance)
            .with_rotation(rotation)
    }

    /// The part of the picture that the points take up.
    fn extent(self, points: &[Vec3], aspect: f32) -> Rect {
        let camera = self.transform();
        let project = |&point: &Vec3| {
            let seen = camera.rotation.inverse() * (point - camera.translation);
            self.anchor + Vec2::new(seen.x / aspect, -seen.y) / (-seen.z * 2.0 * self.lens)
        };
        points.iter().map(project).fold(Rect::EMPTY, |rect, point| rect.union_point(point))
    }

    pub fn toward(self, goal: Self, part: f32) -> Self {
        let turn = (goal.yaw - self.yaw + PI).rem_euclid(TAU) - PI;
        let gaps = [
            turn,
            goal.pitch - self.pitch,
            goal.lens - self.lens,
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
            lens: self.lens.lerp(goal.lens, part),
            distance: self.distance.lerp(goal.distance, part),
            anchor: self.anchor.lerp(goal.anchor, part),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::chess::scene::layout, engine::variants::Catalogue};

    #[test]
    fn every_table_fills_its_free_area_and_stays_within_it() {
        let free = Rect::new(0.0, 0.16, 0.73, 1.0);
        for game in Catalogue::built_in().chess_games() {
            let points = layout::bounds(&game.ruleset(None).unwrap(), true, false);
            for (aspect, yaw) in
                [(1024.0 / 640.0, 0.0), (3840.0 / 2160.0, 0.0), (32.0 / 9.0, 2.0), (0.6, 4.0)]
            {
                let orbit = Orbit { yaw, ..default() };
                let shot = Shot::framing(&points, Vec3::ZERO, orbit, LONG_LENS, free, aspect);
                let seen = shot.extent(&points, aspect);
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
