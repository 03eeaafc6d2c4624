use std::time::Duration;

use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::{device::reworded, theme};
use crate::engine::{chess::Side, storage::Record};

/// Below this many seconds, a clock turns red and shows tenths.
const SHORT: f64 = 10.0;

/// Returns whether they were clicked, to pause them.
pub(super) fn show(ui: &mut Ui, record: &Record, running: Option<Side>) -> bool {
    if record.terms.seats.iter().all(|seat| seat.clock.is_none()) {
        return false;
    }
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 54.0), egui::Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, "Clocks"));
    let halves: [_; 2] = rect.split_left_right_at_fraction(0.5).into();
    for (side, face) in Side::ALL.into_iter().zip(halves) {
        let (left, is_running) = (
            record.terms.seats[side as usize].clock.map(|clock| clock.left),
            running == Some(side),
        );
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
            record.name(side as usize),
            theme::italic(15.0),
            ink,
        );
        painter.text(
            face.center_bottom(),
            Align2::CENTER_BOTTOM,
            left.map_or("no clock".into(), spell),
            theme::bold(if left.is_some() { 30.0 } else { 20.0 }),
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
    response.on_hover_text(reworded(ui.ctx(), "Click to pause")).clicked()
}

fn spell(seconds: f64) -> String {
    match seconds as u64 {
        _ if seconds < SHORT => format!("{:.1}", (seconds * 10.0).floor() / 10.0),
        whole @ 3600.. => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
        whole => format!("{}:{:02}", whole / 60, whole % 60),
    }
}
