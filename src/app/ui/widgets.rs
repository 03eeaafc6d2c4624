//! Small parts that several screens share.

use bevy_egui::{
    egui,
    egui::{Context, Rect, Response, RichText, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2},
};

use super::{
    theme,
    theme::{GILT, SUNKEN, TARNISH, WOOD},
};
use crate::app::input::MAIN_BUTTON;
use crate::engine::computer::Player;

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
    let response = ui.add(egui::Button::new(text).fill(GILT).min_size(vec2(150.0, 44.0)));
    ui.data_mut(|data| data.insert_temp(MAIN_BUTTON.into(), response.id));
    response
}

/// Buttons that share a row evenly. Returns the one that was clicked.
pub fn button_row<T: Copy>(ui: &mut Ui, buttons: &[(T, &str)]) -> Option<T> {
    row(ui, buttons.iter().map(|&(value, text)| (value, text, true)), |_| false)
}

/// The same, with whether each can be pressed.
pub fn gated_row<T: Copy>(ui: &mut Ui, buttons: &[(T, &str, bool)]) -> Option<T> {
    row(ui, buttons.iter().copied(), |_| false)
}

/// A text between − and +. Returns `now`, or its neighbour if one was pressed. `name` is what a
/// screen reader calls it.
pub fn stepper(
    ui: &mut Ui,
    name: &str,
    text: &str,
    width: f32,
    now: usize,
    range: std::ops::RangeInclusive<usize>,
) -> usize {
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    let step = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (2.0, vec2(4.0, 2.0));
        let press = |ui: &mut Ui, is_enabled, sign| {
            let response =
                ui.add_enabled(is_enabled, egui::Button::new(sign).min_size(Vec2::splat(26.0)));
            response.widget_info(|| {
                egui::WidgetInfo::labeled(
                    egui::WidgetType::Button,
                    is_enabled,
                    format!("{name} {sign}"),
                )
            });
            usize::from(response.clicked())
        };
        let down = press(ui, now > *range.start(), "−");
        ui.add_sized([width, 26.0], egui::Label::new(RichText::new(text).font(theme::bold(18.0))));
        now + press(ui, now < *range.end(), "+") - down
    };
    ui.allocate_ui_with_layout(vec2(width + 56.0, 26.0), layout, step).inner
}

/// A row of buttons of which one is down. Returns whether the choice changed.
pub fn choice_row<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let before = *chosen;
    *chosen = row(ui, options.iter().map(|&(value, text)| (value, text, true)), |option| {
        option == before
    })
    .unwrap_or(before);
    *chosen != before
}

fn row<'a, T: Copy>(
    ui: &mut Ui,
    buttons: impl ExactSizeIterator<Item = (T, &'a str, bool)>,
    is_down: impl Fn(T) -> bool,
) -> Option<T> {
    const GAP: f32 = 5.0;
    let width = (ui.available_width() + GAP) / buttons.len() as f32 - GAP;
    let mut clicked = None;
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (GAP, 2.0);
        for (value, text, is_enabled) in buttons {
            let button = egui::Button::new(text).selected(is_down(value));
            if ui
                .add_enabled_ui(is_enabled, |ui| ui.add_sized([width, 30.0], button))
                .inner
                .clicked()
            {
                clicked = Some(value);
            }
        }
    });
    clicked
}

/// `name` is what a screen reader calls it.
pub fn player_list(ui: &mut Ui, name: &str, player: &mut Player, players: &[Player]) {
    let list = egui::ComboBox::from_id_salt(name).width(ui.available_width()).height(400.0);
    let list = list.selected_text(player.name()).show_ui(ui, |ui| {
        players.iter().for_each(|&other| _ = ui.selectable_value(player, other, other.name()));
    });
    list.response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, name));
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
