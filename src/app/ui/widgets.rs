//! Small parts that several screens share.

use bevy_egui::egui::{
    self, Context, Rect, Response, RichText, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use super::{
    canvas::{Canvas, Picture},
    theme::{self, GILT, SUNKEN, TARNISH, WOOD},
};
use crate::{app::input::MAIN_BUTTON, engine::computer::Player};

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

/// As egui's, but a line of text is not spaced out to fill its column.
pub fn columns<const COUNT: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; COUNT])) {
    ui.columns_const(|columns: &mut [Ui; COUNT]| {
        let ragged = || UiBuilder::new().layout(egui::Layout::top_down(egui::Align::Min));
        let mut inner = columns.each_mut().map(|column| column.new_child(ragged()));
        contents(&mut inner);
        for (column, inner) in columns.iter_mut().zip(inner) {
            column.advance_cursor_after_rect(inner.min_rect());
        }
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
    let font = egui::TextStyle::Button.resolve(ui.style());
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (GAP, 2.0);
        for (value, text, is_enabled) in buttons {
            let button = egui::Button::new(fitted(ui, text, font.clone(), width - 6.0))
                .truncate()
                .selected(is_down(value));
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

/// A button's words, set smaller if a language needs more room for them than there is.
pub fn fitted(ui: &Ui, text: &str, font: egui::FontId, room: f32) -> RichText {
    const SMALLEST: f32 = 11.0;
    let width = ui.painter().layout_no_wrap(text.into(), font.clone(), GILT).size().x;
    // In whole points, since each size takes room among the drawn letters.
    let size = (font.size * room / width).floor().max(SMALLEST).min(font.size);
    RichText::new(text).font(egui::FontId { size, ..font })
}

/// `name` is what a screen reader calls it.
pub fn player_list(ui: &mut Ui, name: &str, player: &mut Player, players: &[Player]) {
    let list =
        egui::ComboBox::from_id_salt(name).width(ui.available_width()).height(400.0).truncate();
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

/// A button with a picture in the place of its words.
pub struct IconButton<'a> {
    pub icon: &'static str,
    /// Its tip, and what a screen reader calls it.
    pub name: &'a str,
    pub is_enabled: bool,
}

impl IconButton<'_> {
    pub fn show(
        &self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        size: Vec2,
        tint: egui::Color32,
    ) -> Response {
        let image = canvas.image(Picture::Icon(self.icon), 26.0).tint(tint);
        let button = egui::Button::new(image).frame_when_inactive(false);
        let add = |ui: &mut Ui| {
            ui.spacing_mut().button_padding = Vec2::ZERO;
            ui.add_sized(size, button)
        };
        let response = ui.add_enabled_ui(self.is_enabled, add).inner;
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Button, self.is_enabled, self.name)
        });
        response.on_hover_text(self.name).on_disabled_hover_text(self.name)
    }
}

/// A few words on a plate of their own, for lying on the table.
pub fn tag(
    painter: &egui::Painter,
    centre: egui::Pos2,
    text: &str,
    size: f32,
    fill: egui::Color32,
) {
    let words = painter.layout_no_wrap(text.into(), theme::bold(size), theme::CREAM);
    let plate = Rect::from_center_size(centre, words.size() + vec2(0.8 * size, 2.0));
    painter.rect(plate, plate.height() / 2.0, fill, Stroke::new(1.0, GILT), StrokeKind::Outside);
    painter.galley(centre - words.size() / 2.0, words, theme::CREAM);
}

/// Beside the pointer, about something on the table.
pub fn pointer_tip(context: &Context, at: egui::Pos2, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new("hint".into())
        .order(egui::Order::Tooltip)
        .interactable(false)
        .fade_in(false);
    area.fixed_pos(at + vec2(22.0, 24.0)).show(context, |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            contents(ui);
        });
    });
}
