//! The laboratory's charts.

use bevy_egui::egui::WidgetType;

use crate::{
    app::ui::{chart, prelude::*},
    engine::computer::{Share, TrialResults},
};

/// For White's wins, the draws and Black's wins.
pub const COLOURS: [Color32; 3] = [theme::CREAM, theme::TARNISH, Color32::from_rgb(96, 104, 124)];

/// `share` is unknown until a game has ended.
pub fn plot_share(ui: &mut Ui, name: Text, share: Option<Share>, colour: Color32) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
    let plot = row.with_min_x(row.left() + 92.0).with_max_x(row.right() - 118.0);
    let font = egui::FontId::proportional(17.0);
    let (painter, x) = (ui.painter(), |share: f64| plot.left() + plot.width() * share as f32);
    painter.text(row.left_center(), Align2::LEFT_CENTER, ui.tr(name), font.clone(), theme::CREAM);
    painter.rect_filled(plot, 3.0, theme::SUNKEN);
    painter.vline(x(0.5), plot.y_range(), Stroke::new(1.0, theme::RAISED));
    let Some(Share { seen, bounds: [low, high] }) = share else { return };
    painter.rect_filled(plot.shrink2(vec2(0.0, 4.0)).with_max_x(x(seen)), 2.0, colour);
    for stroke in [Stroke::new(4.0, theme::SUNKEN), Stroke::new(2.0, theme::GILT)] {
        painter.hline(x(low)..=x(high), plot.center().y, stroke);
        for end in [low, high] {
            painter.vline(x(end), plot.y_range().shrink(7.0), stroke);
        }
    }
    let [low, high] = [low, high].map(|bound| Text::decimal(100.0 * bound, 0));
    let figures = ui.tr(text!(Text::percent(100.0 * seen, 0), " (", low, "–", high, ")"));
    painter.text(row.right_center(), Align2::RIGHT_CENTER, figures, font, theme::CREAM);
}

pub fn plot_lengths(ui: &mut Ui, findings: &TrialResults) {
    const BARS: u16 = 25;
    let step = findings.lengths.keys().last().map_or(1, |longest| longest / BARS + 1);
    let mut counts = [0; BARS as usize];
    findings.lengths.iter().for_each(|(rounds, games)| counts[usize::from(rounds / step)] += games);
    let bar = |(place, count): (u16, u64)| {
        let (at, width) = ((f64::from(place) + 0.5) * f64::from(step), 0.9 * f64::from(step));
        chart::bar(at, width, count as f64, chart::usual_colour())
    };
    let plot = chart::still("lengths", ui.available_height() - 8.0).include_y(1.0);
    chart::show(ui, plot, |plot| plot.bar_chart(chart::bars((0..).zip(counts).map(bar))));
}

/// One bar, divided among the results.
pub fn plot_split(ui: &mut Ui, name: impl ToText, results: &[(impl ToText, u64)]) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
    let counts = Text::join(", ", results.iter().map(|(name, count)| text!(name, " ", count)));
    response.read_out_as(WidgetType::Label, text!(name, ": ", counts));
    let (painter, bar) = (ui.painter(), row.with_min_x(row.left() + 76.0));
    let (font, mut left) = (egui::FontId::proportional(16.0), bar.left());
    painter.text(row.left_center(), Align2::LEFT_CENTER, ui.tr(name), font.clone(), theme::CREAM);
    painter.rect_filled(bar, 3.0, theme::SUNKEN);
    let total: u64 = results.iter().map(|(_, count)| count).sum();
    for ((name, count), colour) in results.iter().zip(COLOURS.into_iter().cycle()) {
        let share = *count as f32 / total.max(1) as f32;
        let part = bar.with_min_x(left).with_max_x(left + share * bar.width());
        painter.rect_filled(part, 0.0, colour);
        let ink = if colour == theme::CREAM { theme::SUNKEN } else { theme::CREAM };
        let percent = ui.tr(Text::percent(100.0 * f64::from(share), 0));
        let texts = [format!("{} {percent}", ui.tr(name)), percent];
        let mut labels =
            texts.into_iter().map(|text| painter.layout_no_wrap(text, font.clone(), ink));
        if let Some(label) = labels.find(|label| label.size().x < part.width()) {
            painter.galley(part.center() - label.size() / 2.0, label, ink);
        }
        left = part.right();
    }
}
