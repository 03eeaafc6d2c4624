//! Draws the odds of each total, and the throws so far against them.

use std::ops::Range;

use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, Ui, pos2, vec2};

use super::{Histogram, reading::signed};
use crate::{
    app::ui::{aside, theme},
    drawings,
    engine::{chess::Face, dice::Odds},
};

const HEIGHT: f32 = 150.0;
/// Beyond this, neighbouring bins share a bar.
const MOST_BARS: usize = 70;

/// Where the bins lie on the screen.
struct Plot {
    area: Rect,
    /// Many dice have far more possible totals than will ever be seen.
    bins: Range<usize>,
    in_a_bar: usize,
    response: egui::Response,
}

impl Plot {
    /// It leaves out what is neither seen nor likely, at both ends.
    fn new(ui: &mut Ui, odds: &[f64], is_seen: impl Fn(usize) -> bool) -> Self {
        let (frame, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), egui::Sense::drag());
        ui.painter().rect_filled(frame, 4.0, theme::SUNKEN);
        let peak = odds.iter().copied().fold(0.0, f64::max);
        let matters =
            |&bin: &usize| odds.len() <= MOST_BARS || is_seen(bin) || odds[bin] >= peak / 500.0;
        let [first, last] = [(0..odds.len()).find(matters), (0..odds.len()).rfind(matters)]
            .map(Option::unwrap_or_default);
        let area = frame.shrink2(vec2(10.0, 6.0)).with_max_y(frame.bottom() - 19.0);
        Self {
            area,
            bins: first..last + 1,
            in_a_bar: (last + 1 - first).div_ceil(MOST_BARS),
            response,
        }
    }

    fn bin_width(&self) -> f32 {
        self.area.width() / self.bins.len() as f32
    }

    fn left_of(&self, bin: usize) -> f32 {
        self.area.left() + (bin - self.bins.start) as f32 * self.bin_width()
    }

    /// Each bar's bins, and the mean of their values.
    fn bars(&self, value: impl Fn(usize) -> f64) -> Vec<(Range<usize>, f64)> {
        let bar = |first: usize| {
            let bins = first..(first + self.in_a_bar).min(self.bins.end);
            (bins.clone(), bins.clone().map(&value).sum::<f64>() / bins.len() as f64)
        };
        self.bins.clone().step_by(self.in_a_bar).map(bar).collect()
    }

    /// `height` is from 0 to 1.
    fn place(&self, bins: &Range<usize>, height: f64) -> Rect {
        let top = self.area.bottom() - self.area.height() * height as f32;
        let bar = Rect::from_x_y_ranges(
            self.left_of(bins.start)..=self.left_of(bins.end),
            top..=self.area.bottom(),
        );
        bar.shrink2(vec2(0.1 * bar.width(), 0.0))
    }

    fn label(&self, ui: &Ui, first: Option<i64>) {
        let steps = (0..7).flat_map(|power| [1, 2, 5].map(|step| step * 10_i64.pow(power)));
        let room = 12.0
            + 7.0
                * first.map_or(0, |first| (first + self.bins.end as i64).to_string().len()) as f32;
        let every = steps
            .into_iter()
            .find(|&step| step as f32 * self.bin_width() >= room)
            .unwrap_or(i64::MAX);
        for bin in self.bins.clone() {
            let label = match first.map(|first| first + bin as i64) {
                Some(number) => (number % every == 0).then(|| signed(number)),
                None => Face::all().nth(bin).map(|face| face.to_string()[..1].to_owned()),
            };
            if let Some(label) = label {
                let at = pos2(self.left_of(bin) + self.bin_width() / 2.0, self.area.bottom() + 2.0);
                ui.painter().text(
                    at,
                    Align2::CENTER_TOP,
                    label,
                    egui::FontId::proportional(13.0),
                    theme::FADED,
                );
            }
        }
    }
}

fn tallest(bars: &[(Range<usize>, f64)]) -> f64 {
    bars.iter().map(|&(_, value)| value).fold(f64::MIN_POSITIVE, f64::max)
}

/// The totals from `at_least` up are lit. Pressing on the chart moves that.
pub fn show_odds(ui: &mut Ui, odds: &Odds, at_least: &mut i64) {
    let plot = Plot::new(ui, &odds.chances, |_| false);
    if let Some(pointer) = plot.response.interact_pointer_pos() {
        let bin = plot.bins.start + ((pointer.x - plot.area.left()) / plot.bin_width()) as usize;
        *at_least = odds.least + bin.min(plot.bins.end - 1) as i64;
    }
    let bars = plot.bars(|bin| odds.chances[bin]);
    let tallest = tallest(&bars);
    for (bins, chance) in &bars {
        let colour =
            if odds.least + bins.end as i64 > *at_least { theme::GILT } else { theme::TARNISH };
        ui.painter().rect_filled(plot.place(bins, chance / tallest), 0.0, colour);
    }
    plot.label(ui, Some(odds.least));
}

/// With the expected counts drawn over it.
pub fn show_throws(ui: &mut Ui, histogram: &Histogram) {
    let plot = Plot::new(ui, &histogram.expected, |bin| histogram.counts[bin] > 0);
    let (seen, expected) =
        (plot.bars(|bin| histogram.counts[bin] as f64), plot.bars(|bin| histogram.expected[bin]));
    let tallest = tallest(&seen).max(tallest(&expected));
    for ((bins, count), (_, expected)) in seen.iter().zip(expected) {
        let face = Face::all()
            .nth(bins.start)
            .filter(|&face| histogram.first.is_none() && face != Face::Joker);
        let tincture =
            face.and_then(|face| Color32::from_hex(drawings::heraldry::colour(face)).ok());
        let colour = tincture.unwrap_or(theme::TARNISH.lerp_to_gamma(theme::GILT, 0.5));
        ui.painter().rect_filled(plot.place(bins, count / tallest), 0.0, colour);
        let line = plot.place(bins, expected / tallest);
        ui.painter().hline(line.x_range(), line.top(), Stroke::new(1.5, theme::CREAM));
    }
    plot.label(ui, histogram.first);

    let test = histogram.test();
    if test.is_meaningful() {
        let verdict = if test.p() < 0.01 {
            say!("chart-fair-dice-seldom")
        } else {
            say!("chart-these-dice-look-fair")
        };
        ui.label(verdict).on_hover_text(say!(
            "chart-line-what-fair",
            percent = format!("{:.1}", 100.0 * test.p()),
            value = format!("{:.1}", test.value),
            degrees_of_freedom = test.degrees_of_freedom
        ));
    } else {
        ui.label(aside(say!("chart-too-few-throws")));
    }
}
