//! Draws the odds of each total, and the throws so far against them.

use egui_plot::{Line, Plot, uniform_grid_spacer};
use itertools::Itertools;

use super::Histogram;
use crate::{
    app::ui::{chart, prelude::*},
    drawings,
    engine::{
        chess::Face,
        dice::{Odds, signed},
    },
};

pub const HEIGHT: f32 = 142.0;
/// Beyond this, neighbouring totals share a bar.
const MOST_BARS: i64 = 70;

/// Which totals each bar stands for.
#[derive(Clone, Copy)]
struct Bins {
    first: i64,
    last: i64,
    /// Between neighbouring totals, and between neighbouring bars.
    step: i64,
    width: i64,
}

impl Bins {
    fn spanning(totals: impl Iterator<Item = i64>) -> Self {
        let totals = Vec::from_iter(totals.sorted().dedup());
        let step = totals.iter().tuple_windows().map(|(one, next)| next - one).min().unwrap_or(1);
        let [first, last] =
            [totals.first(), totals.last()].map(|it| it.copied().unwrap_or_default());
        Self { first, last, step, width: step * ((last - first) / step / MOST_BARS + 1) }
    }

    /// The middle of each bar, and the sum of its values.
    fn gather(self, values: impl IntoIterator<Item = (i64, f64)>) -> Vec<[f64; 2]> {
        let mut sums = vec![0.0; ((self.last - self.first) / self.width) as usize + 1];
        for (total, value) in
            values.into_iter().filter(|it| (self.first..=self.last).contains(&it.0))
        {
            sums[((total - self.first) / self.width) as usize] += value;
        }
        let middle = |bar: i64| {
            (self.first + bar * self.width) as f64 + (self.width - self.step) as f64 / 2.0
        };
        (0..).zip(sums).map(|(bar, sum)| [middle(bar), sum]).collect()
    }

    fn bar(self, [at, value]: [f64; 2], colour: Color32) -> egui_plot::Bar {
        chart::bar(at, 0.8 * self.width as f64, value, colour)
    }
}

/// Those that would show beside the likeliest.
fn likely(values: &[(i64, f64)]) -> impl Iterator<Item = i64> {
    let peak = values.iter().map(|it| it.1).fold(0.0, f64::max);
    values.iter().filter(move |it| it.1 >= peak / 500.0).map(|it| it.0)
}

fn of_totals(id: &str, height: f32) -> Plot<'_> {
    chart::still(id, height).x_axis_formatter(|mark, _| signed(mark.value as i64))
}

fn curve(points: Vec<[f64; 2]>, colour: Color32) -> Line<'static> {
    Line::new("", points).color(colour).width(2.0_f32).allow_hover(false)
}

/// The totals from `at_least` up are lit. Pressing on the chart moves that. Another roll's odds lie
/// over them as a line.
pub fn show_odds(ui: &mut Ui, odds: &Odds, other: Option<&Odds>, at_least: &mut i64) {
    let bins = Bins::spanning([odds].into_iter().chain(other).flat_map(|it| likely(&it.chances)));
    let bars = chart::bars(bins.gather(odds.chances.iter().copied()).into_iter().map(|bar| {
        let is_lit = bar[0] + bins.width as f64 / 2.0 > *at_least as f64;
        bins.bar(bar, if is_lit { theme::GILT } else { theme::TARNISH })
    }));
    let line = other.map(|other| curve(bins.gather(other.chances.iter().copied()), theme::CURSOR));
    let shown = chart::show(ui, of_totals("odds", HEIGHT).sense(Sense::drag()), |plot| {
        plot.bar_chart(bars);
        line.into_iter().for_each(|line| plot.line(line));
    });
    if let Some(pointer) = shown.response.interact_pointer_pos() {
        *at_least = shown.transform.value_from_position(pointer).x.round() as i64;
    }
}

/// With the expected counts drawn over it.
pub fn show_throws(ui: &mut Ui, histogram: &Histogram, height: f32) {
    let Histogram { values, is_heraldic, counts, expected } = histogram;
    let expected = Vec::from_iter(values.iter().copied().zip(expected.iter().copied()));
    let counts = values.iter().zip(counts).map(|(&value, &count)| (value, count as f64));
    let seen = counts.clone().filter(|it| it.1 > 0.0).map(|it| it.0);
    let (bins, face) =
        (Bins::spanning(likely(&expected).chain(seen)), |bin: f64| Face::all().nth(bin as usize));
    let bars = chart::bars(bins.gather(counts).into_iter().map(|bar| {
        let face = face(bar[0]).filter(|&face| *is_heraldic && face != Face::Joker);
        let colour = face.and_then(|face| Color32::from_hex(drawings::heraldry::colour(face)).ok());
        bins.bar(bar, colour.unwrap_or_else(chart::usual_colour))
    }));
    let plot = match is_heraldic {
        false => of_totals("throws", height),
        true => {
            let initial =
                move |bin| face(bin).filter(|_| bin >= 0.0).map(|it| it.to_string()[..1].into());
            let plot = chart::still("faces", height).grid_spacing(1.0..=2.0);
            plot.x_grid_spacer(uniform_grid_spacer(|_| [1.0; 3]))
                .x_axis_formatter(move |mark, _| initial(mark.value).unwrap_or_default())
        }
    };
    chart::show(ui, plot, |plot| {
        plot.bar_chart(bars);
        plot.line(curve(bins.gather(expected), theme::CREAM));
    });
}

pub fn show_verdict(ui: &mut Ui, histogram: &Histogram) {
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
