//! Over every screen: notifications, and the cursor of the keyboard and gamepads with their keys.

use std::time::Duration;

use bevy_egui::egui::{LayerId, Order, StrokeKind, TextFormat, text::LayoutJob};

use super::{device, dialogs, prelude::*};
use crate::app::{
    input::{Cursor, Device, has_dialog},
    session::{Bindings, is_reading},
};

/// So long must a dialog have shown a notification, for it to count as read.
const READING_TIME: Duration = Duration::from_secs(2);

/// The news of a file goes with the dialog in which it was read.
pub(super) fn withdraw_read_news(
    mut canvas: Canvas,
    mut notifications: ResMut<Notifications>,
    time: Res<Time<Real>>,
    mut shown: Local<Option<(Text, Duration)>>,
) {
    let news = notifications.iter().find(|(topic, _)| *topic == Topic::Files).map(|it| &it.1);
    let since = shown.take().filter(|(text, _)| Some(text) == news).map(|(_, since)| since);
    if has_dialog(&canvas.context()) {
        *shown = news.map(|text| (text.clone(), since.unwrap_or(time.elapsed())));
    } else if since.is_some_and(|since| time.elapsed() >= since + READING_TIME) {
        notifications.withdraw(Topic::Files);
    }
}

pub(super) fn show_notifications(mut canvas: Canvas, mut notifications: ResMut<Notifications>) {
    let context = canvas.context();
    let texts = notifications.iter().map(|(_, text)| text.clone()).collect();
    dialogs::store_notifications(&context, texts);
    if notifications.is_empty() || has_dialog(&context) {
        return;
    }
    let corner = canvas.regions().table.right_top() + vec2(-10.0, 10.0);
    let area = egui::Area::new("notifications".into()).order(Order::Tooltip).fade_in(false);
    area.pivot(Align2::RIGHT_TOP).fixed_pos(corner).show(&context, |ui| {
        let frame = egui::Frame::popup(ui.style()).stroke(Stroke::new(1.0, theme::GILT));
        for (topic, text) in Vec::clone(&notifications) {
            let row = |ui: &mut egui::Ui| {
                let label = egui::Label::new(ui.tr(&text)).wrap();
                ui.allocate_ui(vec2(400.0, 0.0), |ui| ui.add(label));
                if ui.button(ui.tr(say!("ok"))).clicked() {
                    notifications.withdraw(topic);
                }
            };
            frame.inner_margin(10).show(ui, |ui| ui.horizontal(row));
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
    let controls = legend(cursor.device, &settings.bindings, is_playing, is_reading(current));
    let key_format = TextFormat::simple(theme::bold(14.0), theme::GILT);
    let effect_format = TextFormat::simple(FontId::proportional(14.0), theme::CREAM);
    let mut job = LayoutJob::default();
    for (key, effect) in controls.into_iter().filter(|(key, _)| key.is_some()) {
        job.append(&context.tr(key), if job.is_empty() { 0.0 } else { 20.0 }, key_format.clone());
        job.append(&context.tr(effect), 5.0, effect_format.clone());
    }
    let words = painter.layout_job(job);
    let foot = if is_playing { canvas.regions().table } else { canvas.screen() }.center_bottom();
    let strip = Align2::CENTER_BOTTOM.anchor_size(foot - vec2(0.0, 3.0), words.size());
    painter.rect_filled(strip.expand2(vec2(12.0, 1.0)), 4.0, theme::SUNKEN.gamma_multiply(0.9));
    painter.galley(strip.min, words, theme::CREAM);
    if let Some(focus) = cursor.focus.filter(|focus| focus.overflow.abs() < focus.rect.height()) {
        for stroke in [Stroke::new(6.0, theme::SUNKEN), Stroke::new(3.0, theme::CURSOR)] {
            painter.rect_stroke(focus.rect.expand(2.0), 7.0, stroke, StrokeKind::Middle);
        }
    }
}

/// What can be done on this screen, each with its key or button if it has one.
fn legend(
    device: Device,
    bindings: &Bindings,
    is_playing: bool,
    is_reading: bool,
) -> Vec<(Option<Text>, Message)> {
    use Control::*;
    let (arrows, enter): (_, Text) = match device {
        Device::Gamepad => (say!("key-d-pad"), "A".into()),
        _ if is_playing && is_reading => (say!("key-shift-arrows"), say!("key-enter").into()),
        _ => (say!("key-arrows"), say!("key-enter").into()),
    };
    let fixed = [(Some(arrows.into()), say!("legend-move")), (Some(enter), say!("legend-choose"))];
    let bound: &[_] = match (is_playing, is_reading) {
        (true, true) => &[
            (Back, say!("legend-back")),
            (Forward, say!("legend-next")),
            (Proceed, say!("legend-autoplay")),
            (More, say!("legend-more")),
        ],
        (true, false) => &[
            (Proceed, say!("legend-proceed")),
            (Cancel, say!("legend-put-back")),
            (Hint, say!("legend-hint")),
            (Undo, say!("legend-undo")),
            (More, say!("legend-more")),
        ],
        (false, _) => &[(Cancel, say!("legend-back"))],
    };
    let bound = bound.iter().map(|&(control, effect)| (device.name_of(control, bindings), effect));
    fixed.into_iter().chain(bound).collect()
}
