use bevy_egui::egui::{Context, LayerId, Painter, Pos2, pos2};

use super::TableCamera;
use crate::app::session::prelude::*;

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

/// Paints over the table and under the panels.
#[derive(Deref)]
pub struct TablePainter<'w, 's> {
    #[deref]
    painter: Painter,
    projector: Projector<'w, 's>,
}

impl<'w, 's> TablePainter<'w, 's> {
    pub fn new(context: &Context, projector: Projector<'w, 's>) -> Self {
        Self { painter: context.layer_painter(LayerId::background()), projector }
    }

    pub fn project(&self, point: Vec3) -> Option<Pos2> {
        self.projector.project(self.ctx(), point)
    }

    /// So many squares down the screen from a point.
    pub fn project_below(&self, point: Vec3, distance: f32) -> Option<Pos2> {
        self.project(point + self.projector.camera_transform().down() * distance)
    }
}
