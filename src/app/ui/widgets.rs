//! Small parts that several screens share.

use bevy_egui::egui::{Rect, Response, Vec2};

use super::{
    prelude::*,
    theme::{GILT, SUNKEN},
};
use crate::app::input::MAIN_BUTTON;

/// An area that blocks pointer input to the table beneath it.
pub fn cover(context: &Context, id: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(egui::Id::new(id)).constrain(false).fade_in(false);
    area.fixed_pos(rect.min).show(context, |ui| {
        ui.set_clip_rect(rect);
        ui.allocate_rect(rect, egui::Sense::hover());
        contents(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
    });
}

pub fn panel(context: &Context, id: &str, rect: Rect, margin: Vec2, show: impl FnOnce(&mut Ui)) {
    cover(context, id, rect, |ui| {
        theme::paint_panel(ui.painter(), rect);
        show(&mut ui.new_child(UiBuilder::new().max_rect(rect.shrink2(margin))));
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

/// The primary button, which the cursor prefers.
pub fn main_button(ui: &mut Ui, text: impl ToText) -> Response {
    let text = ui.bold(text, 20.0).color(SUNKEN);
    let response = ui.add(egui::Button::new(text).fill(GILT).min_size(vec2(150.0, 44.0)));
    ui.data_mut(|data| data.insert_temp(MAIN_BUTTON.into(), response.id));
    response
}

/// Buttons that share a row evenly. Returns the one that was clicked.
pub fn button_row<T: Copy>(ui: &mut Ui, buttons: &[(T, impl ToText)]) -> Option<T> {
    row(ui, buttons.iter().map(|(value, text)| (*value, text, true)), |_| false)
}

/// A row of two buttons. Returns whether the one that was clicked is the first.
pub fn button_pair(ui: &mut Ui, first: Message, second: Message) -> Option<bool> {
    button_row(ui, &[(true, first), (false, second)])
}

/// The buttons under a list of several pages. Returns whether one was clicked.
pub fn turn_page(ui: &mut Ui, page: &mut usize, pages: usize) -> bool {
    let buttons = [
        (page.saturating_sub(1), say!("list-previous-page"), *page > 0),
        (*page + 1, say!("list-next-page"), *page + 1 < pages),
    ];
    pages > 1 && button_row_enabled(ui, &buttons).map(|next| *page = next).is_some()
}

/// The last row of a dialog. Returns whether it was clicked.
pub fn close_button(ui: &mut Ui) -> bool {
    button_row(ui, &[((), say!("close"))]).is_some()
}

/// Like [`button_row`], with a flag that enables each button.
pub fn button_row_enabled<T: Copy>(ui: &mut Ui, buttons: &[(T, impl ToText, bool)]) -> Option<T> {
    row(ui, buttons.iter().map(|(value, text, is_enabled)| (*value, text, *is_enabled)), |_| false)
}

/// A text between − and +. Returns `now`, or its neighbour if one was pressed. `name` is what a
/// screen reader calls it.
pub fn stepper(
    ui: &mut Ui,
    name: impl ToText,
    text: impl ToText,
    width: f32,
    now: usize,
    range: std::ops::RangeInclusive<usize>,
) -> usize {
    let (name, text) = (ui.tr(name), ui.tr(text));
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    let step = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (2.0, vec2(4.0, 2.0));
        let press = |ui: &mut Ui, is_enabled, sign| {
            let response =
                ui.add_enabled(is_enabled, egui::Button::new(sign).min_size(Vec2::splat(26.0)));
            response.read_out_as(egui::WidgetType::Button, format!("{name} {sign}"));
            usize::from(response.clicked())
        };
        let down = press(ui, now > *range.start(), "−");
        ui.add_sized([width, 26.0], egui::Label::new(RichText::new(text).font(theme::bold(18.0))));
        now + press(ui, now < *range.end(), "+") - down
    };
    ui.allocate_ui_with_layout(vec2(width + 56.0, 26.0), layout, step).inner
}

/// A row of buttons of which one is down. Returns whether the choice changed.
pub fn choice_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: &[(T, impl ToText)],
) -> bool {
    let before = *chosen;
    let buttons = options.iter().map(|(value, text)| (*value, text, true));
    *chosen = row(ui, buttons, |option| option == before).unwrap_or(before);
    *chosen != before
}

/// A row of colours of which one is chosen. Each comes with its name, and may have several stripes.
pub fn swatch_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    all: &[(T, Message, Vec<[u8; 3]>)],
) {
    const GAP: f32 = 3.0;
    let width = (ui.available_width() + GAP) / all.len() as f32 - GAP;
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (GAP, Vec2::ZERO);
        for (value, name, stripes) in all {
            let response = ui.add_sized([width, 30.0], egui::Button::new(""));
            response.read_out_as(egui::WidgetType::Button, *name);
            let patch = response.rect.shrink(3.0);
            for (index, &[red, green, blue]) in stripes.iter().enumerate() {
                let stripe = patch
                    .with_min_y(patch.top() + patch.height() * index as f32 / stripes.len() as f32);
                ui.painter().rect_filled(stripe, 0.0, Color32::from_rgb(red, green, blue));
            }
            if chosen == value {
                ui.painter().rect_stroke(
                    response.rect,
                    4.0,
                    Stroke::new(2.5, theme::CREAM),
                    egui::StrokeKind::Inside,
                );
            }
            if response.on_hover_text(ui.tr(*name)).clicked() {
                *chosen = *value;
            }
        }
    });
}

/// A [`choice_row`] for a flag.
pub fn switch(ui: &mut Ui, is_on: &mut bool, off: Message, on: Message) {
    choice_row(ui, is_on, &[(false, off), (true, on)]);
}

fn row<T: Copy>(
    ui: &mut Ui,
    buttons: impl ExactSizeIterator<Item = (T, impl ToText, bool)>,
    is_down: impl Fn(T) -> bool,
) -> Option<T> {
    const GAP: f32 = 5.0;
    let width = (ui.available_width() + GAP) / buttons.len() as f32 - GAP;
    let mut clicked = None;
    let font = egui::TextStyle::Button.resolve(ui.style());
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (GAP, 2.0);
        for (value, text, is_enabled) in buttons {
            let button = egui::Button::new(fitted(ui, text, font.clone(), width - 6.0));
            let add = |ui: &mut Ui| {
                ui.add_sized([width, 30.0], button.truncate().selected(is_down(value)))
            };
            if ui.add_enabled_ui(is_enabled, add).inner.clicked() {
                clicked = Some(value);
            }
        }
    });
    clicked
}

/// A button's words, set smaller if a language needs more room for them than there is.
pub fn fitted(ui: &Ui, text: impl ToText, font: egui::FontId, room: f32) -> RichText {
    const SMALLEST: f32 = 14.0;
    let text = ui.tr(text);
    let width = ui.painter().layout_no_wrap(text.clone(), font.clone(), GILT).size().x;
    // In whole points, since each size takes room in the font atlas.
    let size = (font.size * room / width).floor().max(SMALLEST).min(font.size);
    RichText::new(text).font(egui::FontId { size, ..font })
}

/// `name` is what a screen reader calls it.
pub fn player_list(ui: &mut Ui, name: impl ToText, player: &mut Player, players: &[Player]) {
    let name = &ui.tr(name);
    let list =
        egui::ComboBox::from_id_salt(name).width(ui.available_width()).height(600.0).truncate();
    let list = list.selected_text(ui.tr(player.name())).show_ui(ui, |ui| {
        for &other in players {
            ui.selectable_value(player, other, ui.tr(other.name()));
        }
    });
    list.response.read_out_as(egui::WidgetType::ComboBox, name);
}

/// A small gilt heading.
pub fn caption(ui: &mut Ui, text: impl ToText) {
    ui.add_space(4.0);
    let text = ui.bold(ui.tr(text).to_uppercase(), 14.0);
    ui.label(text.extra_letter_spacing(1.5).color(GILT));
}

/// A label on one line, which is cut off where its room ends.
pub fn truncated(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    ui.add(egui::Label::new(text).truncate())
}

pub fn aside_label(ui: &mut Ui, text: impl ToText) -> Response {
    ui.label(aside(ui.tr(text)))
}

/// Secondary text, in faded italics.
pub fn aside(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::italic(16.0)).color(theme::FADED)
}

/// Splits off the bottom of what is left of `ui`, and returns a `Ui` for it.
pub fn footer(ui: &mut Ui, height: f32) -> Ui {
    let all = ui.max_rect();
    let bottom = all.with_min_y(all.bottom() - height);
    let footer = ui.new_child(UiBuilder::new().id_salt("footer").max_rect(bottom));
    ui.set_max_height(all.height() - height - 8.0);
    footer
}

/// A button with a picture.
pub struct IconButton {
    pub icon: &'static str,
    /// Its tip, and what a screen reader calls it.
    pub name: Text,
    /// It stands under the picture, if there is one.
    pub word: Option<Message>,
    pub is_enabled: bool,
}

impl IconButton {
    pub fn show(&self, ui: &mut Ui, canvas: &mut Canvas, size: Vec2, tint: Color32) -> Response {
        const WORD: f32 = 14.0;
        let room_for_word = if self.word.is_some() { WORD } else { 0.0 };
        let side = (size.y - room_for_word - 2.0).floor().clamp(12.0, 26.0);
        let image = canvas.image(Picture::Icon(self.icon), side).tint(tint);
        let add = |ui: &mut Ui| {
            ui.spacing_mut().button_padding = Vec2::ZERO;
            let response = ui.add_sized(size, egui::Button::new("").frame_when_inactive(false));
            let middle = response.rect.center() - vec2(0.0, room_for_word / 2.0);
            let picture = Rect::from_center_size(middle, Vec2::splat(side));
            image.paint_at(ui, picture);
            if let Some(word) = self.word {
                let (at, font) = (picture.center_bottom(), FontId::proportional(WORD));
                ui.painter().text(at, Align2::CENTER_TOP, ui.tr(word), font, tint);
            }
            response
        };
        let response = ui.add_enabled_ui(self.is_enabled, add).inner;
        let name = &ui.tr(&self.name);
        response.read_out_as(egui::WidgetType::Button, name);
        response.on_hover_text(name).on_disabled_hover_text(name)
    }
}

/// A tooltip for something in the 3D scene.
pub fn pointer_tooltip(context: &Context, at: Pos2, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new("hint".into()).order(egui::Order::Tooltip).interactable(false);
    area.fade_in(false).fixed_pos(at + vec2(22.0, 24.0)).show(context, |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            contents(ui);
        });
    });
}
