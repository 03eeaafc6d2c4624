//! Draws the odds of each total, and the throws so far against them.

use std::ops::Range;

use egui_plot::{Line, Plot, uniform_grid_spacer};

use super::{Histogram, reading::signed};
use crate::{
    app::ui::{chart, prelude::*},
    drawings,
    engine::{chess::Face, dice::Odds},
};

const HEIGHT: f32 = 142.0;
/// Beyond this, neighbouring bins share a bar.
const MOST_BARS: usize = 70;

/// The bins of each bar. What is neither seen nor likely is left out, at both ends.
fn group(odds: &[f64], is_seen: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let peak = odds.iter().copied().fold(0.0, f64::max);
    let matters =
        |&bin: &usize| odds.len() <= MOST_BARS || is_seen(bin) || odds[bin] >= peak / 500.0;
    let [first, last] = [(0..odds.len()).find(matters), (0..odds.len()).rfind(matters)]
        .map(Option::unwrap_or_default);
    let in_a_bar = (last + 1 - first).div_ceil(MOST_BARS);
    (first..=last).step_by(in_a_bar).map(|bin| bin..(bin + in_a_bar).min(last + 1)).collect()
}

/// A bar's middle, its width, and the mean of its values. `first` is what the first bin stands for.
fn measure(bins: &Range<usize>, first: i64, value: impl Fn(usize) -> f64) -> (f64, f64, f64) {
    let width = bins.len() as f64;
    let middle = first as f64 + bins.start as f64 + (width - 1.0) / 2.0;
    (middle, 0.8 * width, bins.clone().map(value).sum::<f64>() / width)
}

fn of_totals(id: &str) -> Plot<'_> {
    chart::still(id, HEIGHT).x_axis_formatter(|mark, _| signed(mark.value as i64))
}

/// The totals from `at_least` up are lit. Pressing on the chart moves that.
pub fn show_odds(ui: &mut Ui, odds: &Odds, at_least: &mut i64) {
    let bars = chart::bars(group(&odds.chances, |_| false).iter().map(|bins| {
        let (at, width, chance) = measure(bins, odds.least, |bin| odds.chances[bin]);
        let is_lit = odds.least + bins.end as i64 > *at_least;
        chart::bar(at, width, chance, if is_lit { theme::GILT } else { theme::TARNISH })
    }));
    let shown =
        chart::show(ui, of_totals("odds").sense(Sense::drag()), |plot| plot.bar_chart(bars));
    if let Some(pointer) = shown.response.interact_pointer_pos() {
        let total = shown.transform.value_from_position(pointer).x.round() as i64;
        *at_least = total.clamp(odds.least, odds.least + odds.chances.len() as i64 - 1);
    }
}

/// With the expected counts drawn over it.
pub fn show_throws(ui: &mut Ui, histogram: &Histogram) {
    let (first, face) = (histogram.first.unwrap_or(0), |bin: f64| Face::all().nth(bin as usize));
    let groups = group(&histogram.expected, |bin| histogram.counts[bin] > 0);
    let bars = chart::bars(groups.iter().map(|bins| {
        let (at, width, count) = measure(bins, first, |bin| histogram.counts[bin] as f64);
        let face = face(at).filter(|&face| histogram.first.is_none() && face != Face::Joker);
        let colour = face.and_then(|face| Color32::from_hex(drawings::heraldry::colour(face)).ok());
        chart::bar(at, width, count, colour.unwrap_or_else(chart::usual_colour))
    }));
    let plot = match histogram.first {
        Some(_) => of_totals("throws"),
        None => {
            let initial =
                move |bin| face(bin).filter(|_| bin >= 0.0).map(|it| it.to_string()[..1].into());
            let plot = chart::still("faces", HEIGHT).grid_spacing(1.0..=2.0);
            plot.x_grid_spacer(uniform_grid_spacer(|_| [1.0; 3]))
                .x_axis_formatter(move |mark, _| initial(mark.value).unwrap_or_default())
        }
    };
    chart::show(ui, plot, |plot| {
        plot.bar_chart(bars);
        for bins in &groups {
            let (at, width, count) = measure(bins, first, |bin| histogram.expected[bin]);
            let ends = vec![[at - width / 2.0, count], [at + width / 2.0, count]];
            plot.line(Line::new("", ends).color(theme::CREAM).allow_hover(false));
        }
    });
    let test = histogram.test();
    if !test.is_meaningful() {
        aside_label(ui, say!("tray-fairness-unknown"));
        return;
    }
    let verdict =
        if test.p() < 0.01 { say!("tray-fairness-failed") } else { say!("tray-fairness-passed") };
    ui.label(ui.tr(verdict)).on_hover_text(ui.tr(say!(
        "tray-fairness-explanation",
        percent = Text::decimal(100.0 * test.p(), 1),
        chi_squared = Text::decimal(test.value, 1),
        degrees_of_freedom = test.degrees_of_freedom
    )));
}
