use std::time::Duration;

use bevy_egui::{
    egui,
    egui::{Align2, Ui, vec2},
};

use super::{device::reworded, theme};
use crate::app::session::CurrentGame;

/// Below this many seconds, a clock turns red and shows tenths.
const SHORT: f64 = 10.0;

/// Returns whether they were clicked, to pause them.
pub(super) fn show(ui: &mut Ui, current: &CurrentGame) -> bool {
    let clocks = &current.status.clocks.left;
    if clocks.iter().all(Option::is_none) {
        return false;
    }
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 54.0), egui::Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, "Clocks"));
    let width = rect.width() / clocks.len() as f32;
    for (seat, &left) in clocks.iter().enumerate() {
        let corner = rect.min + vec2(width * seat as f32, 0.0);
        let face = egui::Rect::from_min_size(corner, vec2(width, rect.height()));
        let is_running = current.on_the_clock.is_some() && current.deciding.contains(&seat);
        let time = left.map_or("no clock".into(), spell);
        let size =
            (1.8 * width / time.len().max(5) as f32).min(if left.is_some() { 30.0 } else { 20.0 });
        let (fill, ink) = match (is_running, left.is_some_and(|left| left < SHORT)) {
            (true, true) => (theme::ALARM, theme::SUNKEN),
            (true, false) => (theme::GILT, theme::SUNKEN),
            (false, _) => (theme::RAISED, theme::CREAM),
        };
        let (face, painter) = (face.shrink2(vec2(2.0, 0.0)), ui.painter().with_clip_rect(face));
        painter.rect_filled(face, 5.0, fill);
        painter.text(
            face.center_top() + vec2(0.0, 2.0),
            Align2::CENTER_TOP,
            current.record.name(seat),
            theme::italic(15.0),
            ink,
        );
        painter.text(
            face.center() + vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            time,
            theme::bold(size),
            ink,
        );
        if let Some(left) = left.filter(|_| is_running) {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(if left < SHORT + 1.0 {
                0.1
            } else {
                left.fract().max(0.05)
            }));
        }
    }
    response.on_hover_text(reworded(ui.ctx(), "{Click} to pause")).clicked()
}

fn spell(seconds: f64) -> String {
    match seconds as u64 {
        _ if seconds < SHORT => format!("{:.1}", (seconds * 10.0).floor() / 10.0),
        whole @ 3600.. => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
        whole => format!("{}:{:02}", whole / 60, whole % 60),
    }
}
