use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::main_button;

pub struct BannerButton {
    text: String,
    press: Box<dyn Fn(&mut Commands)>,
    pub is_main: bool,
    pub is_down: bool,
}

impl BannerButton {
    pub fn plain(
        text: impl Into<String>,
        event: impl Event<Trigger<'static>: Default> + Clone,
    ) -> Self {
        Self::new(text, move |commands| commands.trigger(event.clone()))
    }

    pub fn new(text: impl Into<String>, press: impl Fn(&mut Commands) + 'static) -> Self {
        Self { text: text.into(), press: Box::new(press), is_main: false, is_down: false }
    }

    /// The one thing to do next.
    pub fn main(text: &str, event: impl Event<Trigger<'static>: Default> + Clone) -> Self {
        Self { is_main: true, ..Self::plain(text, event) }
    }
}

/// From right to left: the main ones, and then the others, two to a column.
pub(super) fn show(ui: &mut Ui, buttons: Vec<BannerButton>, commands: &mut Commands) {
    let (main, others): (Vec<_>, Vec<_>) = buttons.into_iter().partition(|button| button.is_main);
    for button in main.iter().rev() {
        if main_button(ui, &button.text).clicked() {
            (button.press)(commands);
        }
    }
    for column in others.chunks(2) {
        let width = |button: &BannerButton| {
            let font = egui::FontId::proportional(17.0);
            ui.painter().layout_no_wrap(button.text.clone(), font, egui::Color32::WHITE).size().x
        };
        let width = column.iter().map(width).fold(82.0, f32::max) + 28.0;
        let (height, each) = if column.len() == 1 { (40.0, 40.0) } else { (69.0, 31.0) };
        let layout = egui::Layout::top_down(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(width, height), layout, |ui| {
            for button in column {
                let widget = egui::Button::new(&button.text).selected(button.is_down);
                if ui.add_sized([width, each], widget).clicked() {
                    (button.press)(commands);
                }
            }
        });
    }
}
