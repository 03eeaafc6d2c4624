//! The table of keys and buttons, for the player to change.

use bevy::prelude::{ResMut, default};
use bevy_egui::egui::{Align, Button, Layout, Ui, WidgetInfo, WidgetType};

use super::{aside, columns, gated_row};
use crate::{
    app::{
        input::{Device, Rebinding},
        session::{BINDINGS, Binding, Bindings, Settings},
    },
    language::translated,
};

pub(super) fn show(ui: &mut Ui, settings: &mut ResMut<Settings>, rebinding: &mut Rebinding) {
    ui.label(aside(say!("bindings-choose-one-press")));
    ui.spacing_mut().item_spacing = [24.0, 4.0].into();
    columns(ui, |halves: &mut [Ui; 2]| {
        for (ui, rows) in halves.iter_mut().zip(BINDINGS.chunks(BINDINGS.len().div_ceil(2))) {
            rows.iter().for_each(|binding| show_row(ui, binding, &settings.bindings, rebinding));
        }
        let is_changed = settings.bindings != default();
        if gated_row(&mut halves[1], &[((), say!("bindings-put-them-all-back"), is_changed)])
            .is_some()
        {
            settings.bindings = default();
        }
    });
}

fn show_row(
    ui: &mut Ui,
    &Binding { control, label, .. }: &Binding,
    bindings: &Bindings,
    rebinding: &mut Rebinding,
) {
    let cells = [
        (
            Device::Gamepad,
            say!("button"),
            bindings.button(control).map(|button| button.to_string()),
        ),
        (Device::Keyboard, say!("key"), bindings.key(control).map(|key| key.label())),
    ];
    ui.horizontal(|ui| {
        ui.set_min_height(30.0);
        let label = translated(label);
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for (device, noun, bound) in cells {
                let is_waiting = rebinding.0 == Some((control, device));
                let text = if is_waiting {
                    say!("bindings-press-a-noun", noun)
                } else {
                    bound.unwrap_or("–".into())
                };
                let response = ui.add_sized([124.0, 30.0], Button::new(text).selected(is_waiting));
                response.widget_info(|| {
                    WidgetInfo::labeled(WidgetType::Button, true, format!("{label}: {noun}"))
                });
                if response.clicked() {
                    rebinding.0 = (!is_waiting).then_some((control, device));
                }
            }
        });
    });
}
