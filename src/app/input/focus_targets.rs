//! What the cursor can rest on, and how that is found among the panels.

use bevy::prelude::*;
use bevy_egui::egui;

use super::pointing::Target;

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

pub fn has_dialog(context: &egui::Context) -> bool {
    context.memory(|memory| memory.top_modal_layer().is_some())
}

/// Whether a modal dialog or a popup is open.
pub fn is_covered(context: &egui::Context) -> bool {
    egui::Popup::is_any_open(context) || has_dialog(context)
}

pub fn widgets(context: &egui::Context) -> Vec<FocusTarget> {
    let all: Vec<_> = context.viewport(|viewport| {
        viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
    });
    let main = context.data(|data| data.get_temp::<egui::Id>(MAIN_BUTTON.into()));
    let top = context.memory(|memory| memory.top_modal_layer());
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
        let is_likely = Some(widget.id) == main;
        is_reachable.then_some(FocusTarget {
            thing: FocusId::Widget(widget.id),
            rect,
            point,
            overflow,
            target: None,
            is_likely,
        })
    };
    let mut focus_targets: Vec<_> = all.into_iter().filter_map(focus).collect();
    let areas: Vec<_> =
        context.memory(|memory| memory.layer_ids().map(|layer| layer.id.with("move")).collect());
    focus_targets.retain(|focus| areas.iter().all(|&area| focus.thing != FocusId::Widget(area)));
    focus_targets
}
