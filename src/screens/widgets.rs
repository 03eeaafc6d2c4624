//! Small parts that several screens share.

use bevy_egui::egui::{
    self, Context, Rect, Response, RichText, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use super::theme::{self, GILT, SUNKEN, TARNISH, WOOD};

pub const SIDE_PANEL_WIDTH: f32 = 290.0;
pub const BANNER_HEIGHT: f32 = 92.0;

/// How a screen with a banner and a side panel is divided.
pub struct Regions {
    pub banner: Rect,
    pub side: Rect,
    pub table: Rect,
}

impl Regions {
    pub fn of(screen: Rect) -> Self {
        let (rest, side) = screen.split_left_right_at_x(screen.right() - SIDE_PANEL_WIDTH);
        let (banner, table) = rest.split_top_bottom_at_y(rest.top() + BANNER_HEIGHT);
        Self { banner, side, table }
    }
}

/// An area that takes the pointer from the table beneath it.
pub fn cover(context: &Context, id: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    egui::Area::new(egui::Id::new(id)).fixed_pos(rect.min).constrain(false).fade_in(false).show(
        context,
        |ui| {
            ui.set_clip_rect(rect);
            ui.allocate_rect(rect, egui::Sense::hover());
            contents(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
        },
    );
}

pub fn panel(
    context: &Context,
    id: &str,
    rect: Rect,
    margin: Vec2,
    contents: impl FnOnce(&mut Ui),
) {
    cover(context, id, rect, |ui| {
        ui.painter().rect(rect, 0.0, WOOD, Stroke::new(1.0, TARNISH), StrokeKind::Inside);
        contents(&mut ui.new_child(UiBuilder::new().max_rect(rect.shrink2(margin))));
    });
}

/// The one thing to do next.
pub fn main_button(ui: &mut Ui, text: &str) -> Response {
    let text = RichText::new(text).font(theme::bold(20.0)).color(SUNKEN);
    ui.add(egui::Button::new(text).fill(GILT).min_size(vec2(150.0, 44.0)))
}

/// Buttons that share a row evenly. Returns the one that was clicked.
pub fn button_row<T: Copy>(ui: &mut Ui, buttons: &[(T, &str)]) -> Option<T> {
    row(ui, buttons, |_| false)
}

/// A row of buttons of which one is down. Returns whether the choice changed.
pub fn choice_row<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let before = *chosen;
    *chosen = row(ui, options, |option| option == before).unwrap_or(before);
    *chosen != before
}

fn row<T: Copy>(ui: &mut Ui, buttons: &[(T, &str)], is_down: impl Fn(T) -> bool) -> Option<T> {
    const GAP: f32 = 5.0;
    let width = (ui.available_width() + GAP) / buttons.len() as f32 - GAP;
    let mut clicked = None;
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (GAP, 2.0);
        for &(value, text) in buttons {
            if ui
                .add_sized([width, 30.0], egui::Button::new(text).selected(is_down(value)))
                .clicked()
            {
                clicked = Some(value);
            }
        }
    });
    clicked
}

/// A small gilt heading.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(
        RichText::new(text.to_uppercase())
            .font(theme::bold(13.0))
            .extra_letter_spacing(1.5)
            .color(GILT),
    );
}

pub fn aside(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::italic(16.0)).color(theme::FADED)
}

/// Splits off the bottom of what is left of `ui`, and returns a `Ui` for it.
pub fn footer(ui: &mut Ui, height: f32) -> Ui {
    let all = ui.max_rect();
    let footer = ui.new_child(
        UiBuilder::new().id_salt("footer").max_rect(all.with_min_y(all.bottom() - height)),
    );
    ui.set_max_height(all.height() - height - 8.0);
    footer
}
