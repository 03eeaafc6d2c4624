//! A histogram of the throws so far, with the expected counts drawn over it.

use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, Ui, pos2, vec2};

use super::{theme, widgets::aside};
use crate::{
    app::tray::{Chart, Histogram},
    drawings,
    engine::chess::Face,
};

pub fn show(ui: &mut Ui, histogram: &Histogram) {
    let (_, frame) = ui.allocate_space(vec2(
        ui.available_width(),
        (ui.available_height() - 30.0).clamp(60.0, 200.0),
    ));
    ui.painter().rect_filled(frame, 4.0, theme::SUNKEN);
    let plot = frame.shrink(6.0).with_max_y(frame.bottom() - 19.0);

    // Many dice have far more possible totals than will ever be seen.
    let peak = histogram.expected.iter().copied().fold(0.0, f64::max);
    let matters =
        |&bin: &usize| histogram.counts[bin] > 0 || histogram.expected[bin] >= peak / 500.0;
    let bins = 0..histogram.counts.len();
    let bins = bins.clone().find(matters).unwrap_or_default()
        ..=bins.clone().rfind(matters).unwrap_or_default();
    let tallest = histogram.counts.iter().map(|&count| count as f64).fold(peak.max(1.0), f64::max);
    let (width, first) = (plot.width() / bins.clone().count() as f32, *bins.start());
    let label_every = [1, 2, 5, 10, 20, 50, 100, 200]
        .into_iter()
        .find(|&step| step as f32 * width >= 26.0)
        .unwrap_or(500);

    for bin in bins {
        let left = plot.left() + (bin - first) as f32 * width;
        let level = |count: f64| plot.bottom() - plot.height() * (count / tallest) as f32;
        let bar = Rect::from_min_max(
            pos2(left + width * 0.1, level(histogram.counts[bin] as f64)),
            pos2(left + width * 0.9, plot.bottom()),
        );
        let face = Face::all().nth(bin).filter(|_| histogram.chart == Chart::Pieces);
        let tincture = face
            .filter(|&face| face != Face::Joker)
            .and_then(|face| Color32::from_hex(drawings::heraldry::colour(face)).ok());
        ui.painter().rect_filled(
            bar,
            0.0,
            tincture.unwrap_or(theme::TARNISH.lerp_to_gamma(theme::GILT, 0.5)),
        );
        ui.painter().hline(
            left..=left + width,
            level(histogram.expected[bin]),
            Stroke::new(1.5, theme::CREAM),
        );

        let number = histogram.first + bin;
        let label = face
            .map(|face| face.to_string()[..1].to_owned())
            .or((number.is_multiple_of(label_every)).then(|| number.to_string()));
        let at = pos2(bar.center().x, plot.bottom() + 2.0);
        ui.painter().text(
            at,
            Align2::CENTER_TOP,
            label.unwrap_or_default(),
            egui::FontId::proportional(13.0),
            theme::FADED,
        );
    }

    let test = histogram.test();
    if test.is_meaningful() {
        let verdict = if test.p() < 0.01 {
            "Fair dice seldom stray this far."
        } else {
            "These dice look fair."
        };
        ui.label(verdict).on_hover_text(format!(
"The line is what fair dice would show on average. They stray at least this far from it \
in {:.1}% of such runs (χ² = {:.1} on {} degrees of freedom).", 100.0 * test.p(), test.value, test.degrees_of_freedom));
    } else {
        ui.label(aside("Too few throws to judge the dice."));
    }
}
