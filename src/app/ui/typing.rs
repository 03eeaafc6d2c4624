//! A single-line text field, with an on-screen keyboard for gamepads.

use bevy_egui::egui::text::{CCursor, CCursorRange};

use super::{device, prelude::*};
use crate::app::input::Device;

const ROWS: [&str; 6] =
    ["1234567890+%", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.,", "éèäöüñ():/", "!<>=*[]{}#"];

#[derive(Clone, Copy)]
enum Key {
    Shift,
    Space,
    Delete,
    Done,
}

pub struct TextField<'a, T> {
    /// Placeholder text, and the name for a screen reader.
    pub hint: T,
    pub width: f32,
    pub longest: usize,
    /// Shown as buttons on the on-screen keyboard.
    pub suggestions: &'a [String],
}

impl<T: ToText> TextField<'_, T> {
    pub fn new(hint: T, width: f32, longest: usize) -> Self {
        Self { hint, width, longest, suggestions: &[] }
    }

    /// Returns whether the field has just lost focus.
    pub fn show(&self, ui: &mut Ui, text: &mut String) -> bool {
        let name = &*ui.tr(&self.hint);
        let id = ui.id().with(name);
        let is_keyboard_open = ui.data(|data| data.get_temp::<bool>(id)).unwrap_or_default();
        if device::in_use(ui.ctx()) != Device::Gamepad && !is_keyboard_open {
            let edit = egui::TextEdit::singleline(text)
                .hint_text(name)
                .char_limit(self.longest)
                .vertical_align(egui::Align::Center);
            let response = ui.add_sized([self.width, 30.0], edit);
            response.read_out_as(egui::WidgetType::TextEdit, name);
            if response.gained_focus() {
                select_all(ui.ctx(), response.id, text);
            }
            return response.lost_focus();
        }
        let hint = ui.rich(name).color(theme::FADED);
        let button = egui::Button::new(if text.is_empty() { hint } else { ui.rich(&*text) });
        let is_opened =
            ui.add_sized([self.width, 30.0], button.fill(theme::SUNKEN).truncate()).clicked();
        let stays_open = (is_keyboard_open || is_opened)
            && modal(ui.ctx(), name, 520.0, |ui| self.keyboard(ui, text));
        ui.data_mut(|data| data.insert_temp(id, stays_open || is_opened));
        is_keyboard_open && !stays_open
    }

    /// Returns whether it stays open.
    fn keyboard(&self, ui: &mut Ui, text: &mut String) -> bool {
        ui.label(egui::RichText::new(format!("{text}_")).size(24.0).color(theme::GILT));
        let shift = ui.id().with("shift");
        let is_shifted = ui.data(|data| data.get_temp::<bool>(shift)).unwrap_or_default();
        let is_capital = text.is_empty() != is_shifted;
        let names = Vec::from_iter(self.suggestions.iter().take(5).map(|name| (name, name)));
        if !names.is_empty()
            && let Some(name) = button_row(ui, &names)
        {
            text.clone_from(name);
            return false;
        }
        for row in ROWS {
            let row = if is_capital { row.to_uppercase() } else { row.into() };
            if let Some(key) = button_row(ui, &Vec::from_iter(row.chars().map(|key| (key, key)))) {
                text.extend((text.chars().count() < self.longest).then_some(key));
                ui.data_mut(|data| data.insert_temp(shift, false));
            }
        }
        let keys = [
            (Key::Shift, say!("keyboard-shift")),
            (Key::Space, say!("key-space")),
            (Key::Delete, say!("keyboard-delete")),
            (Key::Done, say!("keyboard-done")),
        ];
        match button_row(ui, &keys) {
            Some(Key::Shift) => ui.data_mut(|data| _ = data.insert_temp(shift, !is_shifted)),
            Some(Key::Space) => text.extend((text.chars().count() < self.longest).then_some(' ')),
            Some(Key::Delete) => _ = text.pop(),
            Some(Key::Done) => return false,
            None => {}
        }
        true
    }
}

/// Selects the field's text, so that typing replaces it.
fn select_all(context: &egui::Context, field: egui::Id, text: &str) {
    let mut state = egui::TextEdit::load_state(context, field).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(CCursor::new);
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(context, field);
}
