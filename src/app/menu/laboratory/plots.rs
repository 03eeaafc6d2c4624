//! The laboratory's charts.

use bevy_egui::egui::{
    self, Align2, Color32, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::{
    app::ui::theme,
    engine::computer::{Share, TrialResults},
};

/// For White's wins, the draws and Black's wins.
pub const COLOURS: [Color32; 3] = [theme::CREAM, theme::TARNISH, Color32::from_rgb(96, 104, 124)];

pub fn plot_share(
    ui: &mut Ui,
    name: &str,
    Share { seen, bounds: [low, high] }: Share,
    colour: Color32,
    has_games: bool,
) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
    let (plot, font) = (
        row.with_min_x(row.left() + 92.0).with_max_x(row.right() - 118.0),
        egui::FontId::proportional(17.0),
    );
    let (painter, x) = (ui.painter(), |share: f64| plot.left() + plot.width() * share as f32);
    painter.text(row.left_center(), Align2::LEFT_CENTER, name, font.clone(), theme::CREAM);
    painter.rect_filled(plot, 3.0, theme::SUNKEN);
    painter.vline(x(0.5), plot.y_range(), Stroke::new(1.0, theme::RAISED));
    if !has_games {
        return;
    }
    painter.rect_filled(plot.shrink2(vec2(0.0, 4.0)).with_max_x(x(seen)), 2.0, colour);
    for stroke in [Stroke::new(4.0, theme::SUNKEN), Stroke::new(2.0, theme::GILT)] {
        painter.hline(x(low)..=x(high), plot.center().y, stroke);
        for end in [low, high] {
            painter.vline(x(end), plot.y_range().shrink(7.0), stroke);
        }
    }
    let figures = format!("{:.0}% ({:.0}–{:.0})", 100.0 * seen, 100.0 * low, 100.0 * high);
    painter.text(row.right_center(), Align2::RIGHT_CENTER, figures, font, theme::CREAM);
}

pub fn plot_lengths(ui: &mut Ui, findings: &TrialResults) {
    const BARS: u16 = 25;
    let (_, frame) = ui.allocate_space(vec2(ui.available_width(), ui.available_height()));
    ui.painter().rect_filled(frame, 4.0, theme::SUNKEN);
    let (plot, longest) =
        (frame.shrink(8.0).with_max_y(frame.bottom() - 22.0), findings.lengths.keys().last());
    let step = longest.map_or(1, |longest| longest / BARS + 1);
    let mut counts = [0; BARS as usize];
    findings.lengths.iter().for_each(|(rounds, games)| counts[usize::from(rounds / step)] += games);
    let (tallest, width) =
        (counts.into_iter().max().unwrap_or_default().max(1), plot.width() / f32::from(BARS));
    for (bar, count) in (0..BARS).zip(counts) {
        let (left, height) =
            (plot.left() + f32::from(bar) * width, plot.height() * count as f32 / tallest as f32);
        let rect = Rect::from_min_max(
            pos2(left + 1.0, plot.bottom() - height),
            pos2(left + width - 1.0, plot.bottom()),
        );
        ui.painter().rect_filled(rect, 0.0, theme::TARNISH.lerp_to_gamma(theme::GILT, 0.5));
        if bar % 5 == 0 {
            ui.painter().text(
                pos2(left, plot.bottom() + 2.0),
                Align2::LEFT_TOP,
                bar * step,
                egui::FontId::proportional(14.0),
                theme::FADED,
            );
        }
    }
}

/// One bar, divided among the results.
pub fn plot_split(ui: &mut Ui, name: &str, results: &[(String, u64)]) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
    response.widget_info(|| {
        let counts: Vec<_> =
            results.iter().map(|(name, count)| format!("{name} {count}")).collect();
        WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {}", counts.join(", ")))
    });
    let (painter, bar) = (ui.painter(), row.with_min_x(row.left() + 76.0));
    let (font, mut left) = (egui::FontId::proportional(16.0), bar.left());
    painter.text(row.left_center(), Align2::LEFT_CENTER, name, font.clone(), theme::CREAM);
    painter.rect_filled(bar, 3.0, theme::SUNKEN);
    let total: u64 = results.iter().map(|(_, count)| count).sum();
    for ((name, count), colour) in results.iter().zip(COLOURS.into_iter().cycle()) {
        let share = *count as f32 / total.max(1) as f32;
        let part = bar.with_min_x(left).with_max_x(left + share * bar.width());
        painter.rect_filled(part, 0.0, colour);
        let ink = if colour == theme::CREAM { theme::SUNKEN } else { theme::CREAM };
        let texts = [format!("{name} {:.0}%", 100.0 * share), format!("{:.0}%", 100.0 * share)];
        let mut labels =
            texts.into_iter().map(|text| painter.layout_no_wrap(text, font.clone(), ink));
        if let Some(label) = labels.find(|label| label.size().x < part.width()) {
            painter.galley(part.center() - label.size() / 2.0, label, ink);
        }
        left = part.right();
    }
}
