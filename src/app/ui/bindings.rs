//! The table of keys and buttons, for the player to change.

use bevy_egui::egui::{Button, WidgetType};

use super::{columns, prelude::*};
use crate::app::{
    input::{Device, Rebinding},
    session::{BINDINGS, Binding, Bindings},
};

pub(super) fn show(ui: &mut Ui, settings: &mut ResMut<Settings>, rebinding: &mut Rebinding) {
    aside_label(ui, say!("bindings-help"));
    ui.spacing_mut().item_spacing = [24.0, 4.0].into();
    columns(ui, |halves: &mut [Ui; 2]| {
        for (ui, rows) in halves.iter_mut().zip(BINDINGS.chunks(BINDINGS.len().div_ceil(2))) {
            rows.iter().for_each(|binding| show_row(ui, binding, &settings.bindings, rebinding));
        }
        let reset = ((), say!("bindings-reset"), settings.bindings != default());
        if button_row_enabled(&mut halves[1], &[reset]).is_some() {
            settings.bindings = default();
        }
    });
}

fn show_row(ui: &mut Ui, binding: &Binding, bindings: &Bindings, rebinding: &mut Rebinding) {
    let Binding { control, label, .. } = *binding;
    let button = say!("bindings-button-label", control = label);
    let key = say!("bindings-key-label", control = label);
    let cells = [
        (Device::Gamepad, button, say!("bindings-press-button")),
        (Device::Keyboard, key, say!("bindings-press-key")),
    ];
    ui.horizontal(|ui| {
        ui.set_min_height(30.0);
        ui.label(ui.tr(label));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for (device, name, prompt) in cells {
                let bound = device.name_of(control, bindings).unwrap_or("–".into());
                let is_waiting = rebinding.0 == Some((control, device));
                let text = if is_waiting { prompt.into() } else { bound };
                let response =
                    ui.add_sized([124.0, 30.0], Button::new(ui.tr(text)).selected(is_waiting));
                response.read_out_as(WidgetType::Button, &name);
                if response.clicked() {
                    rebinding.0 = (!is_waiting).then_some((control, device));
                }
            }
        });
    });
}
