//! What the cursor can rest on, among the panels and on the table.

use bevy::prelude::*;
use bevy_egui::egui::{self, Context};

use super::pointing::Target;
use crate::app::scene::{Pointable, Projector};

/// Under this id, a panel notes the button that is the likeliest to be wanted.
pub const MAIN_BUTTON: &str = "main button";
/// A widget that is scrolled out of sight by more than this is not yet within reach.
const MAX_OVERFLOW: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FocusId {
    Widget(egui::Id),
    /// A square of the board, with whatever stands on it.
    Cell(usize),
    Entity(Entity),
}

/// In egui's points.
#[derive(Clone, Copy, Debug)]
pub struct FocusTarget {
    pub thing: FocusId,
    pub rect: egui::Rect,
    /// Where the pointer goes.
    pub point: egui::Pos2,
    /// How far its list must be scrolled to show it.
    pub overflow: f32,
    pub target: Option<Target>,
    /// Whether the cursor prefers this target when it has no focus.
    pub is_likely: bool,
}

pub fn has_dialog(context: &Context) -> bool {
    context.memory(|memory| memory.top_modal_layer().is_some())
}

pub fn has_panel_at(context: &Context, point: egui::Pos2) -> bool {
    context.layer_id_at(point).is_some_and(|layer| layer.order != egui::Order::Background)
}

/// Whether a modal dialog or a popup is open.
pub fn is_covered(context: &Context) -> bool {
    egui::Popup::is_any_open(context) || has_dialog(context)
}

pub fn widgets(context: &Context) -> Vec<FocusTarget> {
    let all: Vec<_> = context.viewport(|viewport| {
        viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
    });
    let main = context.data(|data| data.get_temp::<egui::Id>(MAIN_BUTTON.into()));
    let top = context.memory(|memory| memory.top_modal_layer());
    let areas: Vec<_> =
        context.memory(|memory| memory.layer_ids().map(|layer| layer.id.with("move")).collect());
    let has_list_open = egui::Popup::is_any_open(context);
    let focus = |widget: egui::WidgetRect| {
        let (rect, seen, layer) = (widget.rect, widget.interact_rect, widget.layer_id);
        let overflow =
            (rect.bottom() - seen.bottom()).max(0.0) - (seen.top() - rect.top()).max(0.0);
        let y = if overflow > 0.0 {
            rect.center().y.min(seen.bottom() - 3.0)
        } else {
            rect.center().y.max(seen.top() + 3.0)
        };
        let point = egui::pos2(rect.center().x, y);
        // Panels, backdrops and scroll bars take clicks too.
        let is_control = widget.sense.senses_click()
            && (20.0..900.0).contains(&rect.width())
            && rect.height() < 130.0;
        let is_on_top = match has_list_open {
            true => layer.order == egui::Order::Foreground && Some(layer) != top,
            false => top.is_none_or(|top| top == layer),
        };
        let is_reachable = widget.enabled
            && is_control
            && is_on_top
            && overflow.abs() < MAX_OVERFLOW
            && context.layer_id_at(point) == Some(layer);
        let (thing, is_likely) = (FocusId::Widget(widget.id), Some(widget.id) == main);
        is_reachable.then_some(FocusTarget {
            thing,
            rect,
            point,
            overflow,
            target: None,
            is_likely,
        })
    };
    all.into_iter().filter(|widget| !areas.contains(&widget.id)).filter_map(focus).collect()
}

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
        let target = Target { pointable, entity, point };
        Self { thing: FocusId::Entity(entity), target, size, is_likely: false }
    }

    /// On the corner that shows in a fan.
    pub fn of_card(entity: Entity, at: &GlobalTransform) -> Self {
        Self::new(Pointable::Card, entity, at.transform_point(Vec3::new(-0.6, 0.0, -0.7)), 35.0)
    }

    /// Projects it to the screen. `None` if a panel covers it.
    pub(super) fn on_screen(self, projector: &Projector, context: &Context) -> Option<FocusTarget> {
        let Self { thing, target, size, is_likely } = self;
        let (point, target) = (projector.project(context, target.point)?, Some(target));
        let rect = egui::Rect::from_center_size(point, egui::Vec2::splat(size));
        let focus = FocusTarget { thing, rect, point, overflow: 0.0, target, is_likely };
        (!has_panel_at(context, point)).then_some(focus)
    }
}
