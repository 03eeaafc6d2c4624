//! The things on the table that the cursor can rest on.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    focus_targets::{FocusId, FocusTarget},
    pointing::Target,
};
use crate::app::scene::{Pointable, Projector};

/// Listed anew in each frame, by whatever is on the table.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Sites(Vec<Site>);

/// A [`FocusTarget`] in world space, before it is projected to the screen.
pub struct Site {
    pub thing: FocusId,
    pub target: Target,
    /// The size of the cursor's frame, in points.
    pub size: f32,
    pub is_likely: bool,
}

impl Site {
    pub fn new(pointable: Pointable, entity: Entity, point: Vec3, size: f32) -> Self {
        Self {
            thing: FocusId::Entity(entity),
            target: Target { pointable, entity, point },
            size,
            is_likely: false,
        }
    }

    /// On the corner that shows in a fan.
    pub fn of_card(entity: Entity, at: &GlobalTransform) -> Self {
        Self::new(Pointable::Card, entity, at.transform_point(Vec3::new(-0.6, 0.0, -0.7)), 35.0)
    }

    /// Projects it to the screen. `None` if a panel covers it.
    pub(super) fn on_screen(
        self,
        projector: &Projector,
        context: &egui::Context,
    ) -> Option<FocusTarget> {
        let Self { thing, target, size, is_likely } = self;
        let point = projector.project(context, target.point)?;
        let rect = egui::Rect::from_center_size(point, egui::Vec2::splat(size));
        let is_clear =
            context.layer_id_at(point).is_none_or(|layer| layer.order == egui::Order::Background);
        is_clear.then_some(FocusTarget {
            thing,
            rect,
            point,
            overflow: 0.0,
            target: Some(target),
            is_likely,
        })
    }
}
