use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Context, Pos2, pos2};

use super::TableCamera;

/// The camera, for whatever is drawn flat but stays with a thing on the table.
#[derive(SystemParam)]
pub struct Lens<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<TableCamera>>,
}

impl Lens<'_, '_> {
    pub fn stand(&self) -> &Transform {
        self.camera.1
    }

    /// How long a square's side is on the screen, at this point of the table.
    pub fn unit_at(&self, context: &Context, point: Vec3) -> Option<f32> {
        let beside = self.project(context, point + *self.stand().right())?;
        Some(self.project(context, point)?.distance(beside))
    }

    /// Where a point of the table is on the screen.
    pub fn project(&self, context: &Context, point: Vec3) -> Option<Pos2> {
        let at = self.camera.0.world_to_viewport(&(*self.stand()).into(), point).ok()?;
        Some(pos2(at.x, at.y) / context.zoom_factor())
    }
}
