use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::{Translate, main_button};
use crate::{
    app::session::{Perform, TableGame},
    language::Text,
    presenter::Button,
};

pub struct BannerButton {
    text: Text,
    press: Box<dyn Fn(&mut Commands)>,
    pub is_main: bool,
    pub is_down: bool,
}

impl BannerButton {
    pub fn plain(
        text: impl Into<Text>,
        event: impl Event<Trigger<'static>: Default> + Clone,
    ) -> Self {
        Self::new(text, move |commands| commands.trigger(event.clone()))
    }

    pub fn new(text: impl Into<Text>, press: impl Fn(&mut Commands) + 'static) -> Self {
        Self { text: text.into(), press: Box::new(press), is_main: false, is_down: false }
    }

    pub fn of<G: TableGame>(Button { label, intent, is_main, is_down, .. }: Button<G>) -> Self {
        let press = move |commands: &mut Commands| commands.trigger(Perform(intent.clone()));
        Self { is_main, is_down, ..Self::new(label, press) }
    }

    /// A primary button.
    pub fn main(
        text: impl Into<Text>,
        event: impl Event<Trigger<'static>: Default> + Clone,
    ) -> Self {
        Self { is_main: true, ..Self::plain(text, event) }
    }
}

/// From right to left: the main ones, and then the others, two to a column.
pub(super) fn show(ui: &mut Ui, buttons: &[BannerButton], commands: &mut Commands) {
    let (main, others): (Vec<_>, Vec<_>) = buttons.iter().partition(|button| button.is_main);
    for button in main.iter().rev() {
        if main_button(ui, &button.text).clicked() {
            (button.press)(commands);
        }
    }
    for column in others.chunks(2) {
        let width = |button: &&BannerButton| {
            let font = egui::FontId::proportional(17.0);
            ui.painter().layout_no_wrap(ui.tr(&button.text), font, egui::Color32::WHITE).size().x
        };
        let width = column.iter().map(width).fold(82.0, f32::max) + 28.0;
        let (height, each) = if column.len() == 1 { (40.0, 40.0) } else { (69.0, 31.0) };
        let layout = egui::Layout::top_down(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(width, height), layout, |ui| {
            for button in column {
                let widget = egui::Button::new(ui.tr(&button.text)).selected(button.is_down);
                if ui.add_sized([width, each], widget).clicked() {
                    (button.press)(commands);
                }
            }
        });
    }
}
