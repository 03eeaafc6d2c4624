//! Over every screen: notifications, and the cursor of the keyboard and gamepads with their keys.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, FontId, LayerId, Order, Stroke, StrokeKind, TextFormat, text::LayoutJob, vec2,
};

use super::{Translate, canvas::Canvas, device, dialogs, theme};
use crate::{
    app::{
        input::{Cursor, Device, has_dialog},
        session::{Bindings, Control, CurrentGame, Notifications, Screen, Settings, is_reading},
    },
    language::{Language, Message, Text},
};

pub(super) fn show_notifications(mut canvas: Canvas, mut notifications: ResMut<Notifications>) {
    let context = canvas.context();
    dialogs::store_notifications(
        &context,
        notifications.iter().map(|(_, text)| text.clone()).collect(),
    );
    if notifications.is_empty() || has_dialog(&context) {
        return;
    }
    let corner = canvas.regions().table.right_top() + vec2(-10.0, 10.0);
    let area = egui::Area::new("notifications".into())
        .order(Order::Tooltip)
        .pivot(Align2::RIGHT_TOP)
        .fade_in(false);
    area.fixed_pos(corner).show(&context, |ui| {
        for (topic, text) in Vec::clone(&notifications) {
            egui::Frame::popup(ui.style())
                .stroke(Stroke::new(1.0, theme::GILT))
                .inner_margin(10)
                .show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.allocate_ui(vec2(400.0, 0.0), |ui| {
                            ui.add(egui::Label::new(ui.tr(&text)).wrap())
                        });
                        if ui.button(ui.tr(say!("ok"))).clicked() {
                            notifications.withdraw(topic);
                        }
                    });
                });
        }
    });
}

pub(super) fn show_cursor(
    mut canvas: Canvas,
    cursor: Res<Cursor>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    current: Option<Res<CurrentGame>>,
) {
    let context = canvas.context();
    device::store(&context, cursor.device, &settings.bindings);
    let is_playing = *screen == Screen::Game && !has_dialog(&context);
    if cursor.device == Device::Mouse {
        return;
    }
    let painter = context.layer_painter(LayerId::new(Order::Debug, "cursor".into()));
    let words = painter.layout_job(legend(
        cursor.device,
        &settings.bindings,
        is_playing,
        is_reading(current),
        context.language(),
    ));
    let screen_rect = canvas.screen();
    let foot = if is_playing {
        canvas.regions().table.center_bottom()
    } else {
        screen_rect.center_bottom()
    };
    let strip = Align2::CENTER_BOTTOM.anchor_size(foot - vec2(0.0, 3.0), words.size());
    painter.rect_filled(strip.expand2(vec2(12.0, 1.0)), 4.0, theme::SUNKEN.gamma_multiply(0.9));
    painter.galley(strip.min, words, theme::CREAM);
    if let Some(focus) = cursor.focus.filter(|focus| focus.overflow.abs() < focus.rect.height()) {
        for stroke in [Stroke::new(6.0, theme::SUNKEN), Stroke::new(3.0, theme::CURSOR)] {
            painter.rect_stroke(focus.rect.expand(2.0), 7.0, stroke, StrokeKind::Middle);
        }
    }
}

fn legend(
    device: Device,
    bindings: &Bindings,
    is_playing: bool,
    is_reading: bool,
    language: Language,
) -> LayoutJob {
    use Control::*;
    let fixed = |key: Message, button: Text| {
        Some(if device == Device::Gamepad { button } else { key.into() })
    };
    let bound = |control| device.name_of(control, bindings);
    let mut controls = vec![
        (fixed(say!("key-arrows"), say!("key-d-pad").into()), say!("legend-move")),
        (fixed(say!("key-enter"), "A".into()), say!("legend-choose")),
    ];
    if is_playing && is_reading {
        controls[0].0 = fixed(say!("key-shift-arrows"), say!("key-d-pad").into());
        controls.extend([
            (bound(Back), say!("legend-back")),
            (bound(Forward), say!("legend-next")),
            (bound(Proceed), say!("legend-autoplay")),
            (bound(More), say!("legend-more")),
        ]);
    } else if is_playing {
        let shown = [
            (Proceed, say!("legend-proceed")),
            (Cancel, say!("legend-put-back")),
            (Hint, say!("legend-hint")),
            (Undo, say!("legend-undo")),
            (More, say!("legend-more")),
        ];
        controls.extend(shown.map(|(control, effect)| (bound(control), effect)));
    } else {
        controls.push((bound(Cancel), say!("legend-back")));
    }
    let mut job = LayoutJob::default();
    for (control, effect) in controls {
        let Some(control) = control else { continue };
        let gap = if job.is_empty() { 0.0 } else { 20.0 };
        job.append(
            &language.format(&control),
            gap,
            TextFormat::simple(theme::bold(14.0), theme::GILT),
        );
        job.append(
            language.message(effect),
            5.0,
            TextFormat::simple(FontId::proportional(14.0), theme::CREAM),
        );
    }
    job
}
