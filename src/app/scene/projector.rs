use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Context, Pos2, pos2};

use super::TableCamera;

/// Projects world positions to egui's points, for labels that follow things on the table.
#[derive(SystemParam)]
pub struct Projector<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<TableCamera>>,
}

impl Projector<'_, '_> {
    pub fn camera_transform(&self) -> &Transform {
        self.camera.1
    }

    /// How long a square's side is on the screen, at this point of the table.
    pub fn points_per_unit(&self, context: &Context, point: Vec3) -> Option<f32> {
        let beside = self.project(context, point + *self.camera_transform().right())?;
        Some(self.project(context, point)?.distance(beside))
    }

    /// Where a point of the table is on the screen.
    pub fn project(&self, context: &Context, point: Vec3) -> Option<Pos2> {
        let at = self.camera.0.world_to_viewport(&(*self.camera_transform()).into(), point).ok()?;
        Some(pos2(at.x, at.y) / context.zoom_factor())
    }
}
