//! What every chart has in common.

use egui_plot::{AxisHints, Bar, BarChart, GridInput, GridMark, Plot, PlotResponse, PlotUi};

use super::prelude::*;

/// With labels along the bottom, and nothing that moves or zooms it.
pub fn still(id: &str, height: f32) -> Plot<'_> {
    Plot::new(id)
        .height(height)
        .min_size(vec2(0.0, 0.0))
        .sense(Sense::hover())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show_grid(false)
        .show_background(false)
        .show_axes([true, false])
        .x_grid_spacer(whole_numbers)
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(1.0..=2.0)])
        .set_margin_fraction(vec2(0.02, 0.02))
}

/// At most about eight labels, at round numbers.
fn whole_numbers(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let mut steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    let step_size = steps.find(|step| (high - low) / step <= 8.0).unwrap_or(f64::MAX);
    let marks = (low / step_size).ceil() as i64..=(high / step_size).floor() as i64;
    marks.map(|count| GridMark { value: count as f64 * step_size, step_size }).collect()
}

pub fn show<'a, R>(
    ui: &mut Ui,
    plot: Plot<'a>,
    contents: impl FnOnce(&mut PlotUi<'a>) -> R + 'a,
) -> PlotResponse<R> {
    let show = |ui: &mut Ui| {
        ui.style_mut().text_styles.insert(egui::TextStyle::Body, egui::FontId::proportional(14.0));
        plot.show(ui, contents)
    };
    theme::sunken_frame().show(ui, show).inner
}

pub fn bar(at: f64, width: f64, value: f64, colour: Color32) -> Bar {
    Bar::new(at, value).width(width).fill(colour).stroke(Stroke::NONE)
}

pub fn bars(bars: impl IntoIterator<Item = Bar>) -> BarChart {
    BarChart::new("", bars.into_iter().collect()).allow_hover(false)
}

pub fn usual_colour() -> Color32 {
    theme::TARNISH.lerp_to_gamma(theme::GILT, 0.5)
}
