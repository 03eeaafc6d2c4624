//! The list of a record's steps, with its comments and variations.

use bevy_egui::egui::{Atoms, Button, TextWrapMode, Vec2};

use crate::{
    app::{session::Playback, ui::prelude::*},
    engine::storage::{Row, START, StepId},
};

const LABEL_WIDTH: f32 = 28.0;
const ROW_HEIGHT: f32 = 24.0;
const INDENT: f32 = 10.0;
const TILE: f32 = 19.0;
/// Of a longer record, only the part that has the present step is listed.
const MOST_ROWS: usize = 1000;

struct List<'a, 'w, 's> {
    canvas: &'a mut Canvas<'w, 's>,
    playback: &'a Playback,
    /// Whether the present step is to be scrolled into view.
    has_moved: bool,
    clicked: Option<StepId>,
}

/// Returns the step that was clicked.
pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, playback: &Playback) -> Option<StepId> {
    let (id, at) = (ui.id().with("step"), playback.at);
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, StepId::MAX), at)) != at;
    let mut list = List { canvas, playback, has_moved, clicked: None };
    let mut parts = playback.outline.rows.chunks(MOST_ROWS);
    let part = parts.find(|rows| at == START || rows.iter().any(|row| row.shows(at)));
    theme::sunken_frame().show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
        ui.spacing_mut().button_padding = vec2(4.0, 1.0);
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if has_moved && at == START {
                ui.scroll_to_cursor(Some(egui::Align::Min));
            }
            part.unwrap_or_default().iter().for_each(|row| list.show_row(ui, row));
        });
    });
    list.clicked
}

impl List<'_, '_, '_> {
    fn show_row(&mut self, ui: &mut Ui, row: &Row) {
        match row {
            Row::Heading(text) => caption(ui, text),
            Row::Names(names) => columns(ui, "", names, |ui, name| {
                ui.add_space(4.0);
                aside_label(ui, name);
            }),
            Row::Columns { label, steps } => columns(ui, &ui.tr(label), steps, |ui, step| {
                if let Some(step) = *step {
                    self.show_step(ui, step, false, FontId::proportional(17.0));
                }
            }),
            Row::Whole(step) => {
                ui.add_space(3.0);
                ui.vertical_centered_justified(|ui| {
                    self.show_step(ui, *step, false, theme::bold(17.0))
                });
            }
            Row::Remark(text) => indented(ui, 0, |ui| remark(ui, text)),
            Row::Variation { depth, steps } => {
                indented(ui, *depth, |ui| self.show_variation(ui, steps))
            }
        }
    }

    fn show_variation(&mut self, ui: &mut Ui, steps: &[StepId]) {
        let mut is_fresh = true;
        for &id in steps {
            let step = &self.playback.outline.steps[id];
            self.show_step(ui, id, is_fresh || step.opens_round, FontId::proportional(16.0));
            step.comments.iter().for_each(|text| remark(ui, text));
            is_fresh = !step.comments.is_empty();
        }
    }

    fn show_step(&mut self, ui: &mut Ui, id: StepId, has_lead: bool, font: FontId) {
        let (step, is_present) = (&self.playback.outline.steps[id], id == self.playback.at);
        let ink = match step.fork {
            _ if is_present => theme::SUNKEN,
            Some(_) => theme::MAPLE,
            None => theme::CREAM,
        };
        let written = |text: &str| RichText::new(text).font(font.clone()).color(ink);
        let mut atoms = Atoms::default();
        if has_lead {
            atoms.push_right(written(&ui.tr(&step.lead)));
        }
        for &face in &step.faces {
            atoms.push_right(self.canvas.image(Picture::Tile(face), TILE));
        }
        atoms.push_right(written(&ui.tr(&step.words)));
        let wrap = if step.fork.is_some() { TextWrapMode::Extend } else { TextWrapMode::Wrap };
        let button = Button::new(atoms).gap(3.0).stroke(egui::Stroke::NONE).wrap_mode(wrap);
        let button =
            if is_present { button.fill(theme::GILT) } else { button.frame_when_inactive(false) };
        let response = ui.add(button);
        response.read_out_as(egui::WidgetType::Button, Text::join(" ", [&step.lead, &step.words]));
        if is_present && self.has_moved {
            // With room below it for what is said about it.
            ui.scroll_to_rect(response.rect.expand2(vec2(0.0, 70.0)), None);
        }
        self.clicked = self.clicked.or(response.clicked().then_some(id));
    }
}

fn remark(ui: &mut Ui, text: impl ToText) {
    ui.label(ui.italic(text, 15.0).color(theme::FADED));
}

fn columns<T>(ui: &mut Ui, label: &str, cells: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    let width = (ui.available_width() - LABEL_WIDTH) / cells.len() as f32;
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(LABEL_WIDTH, ROW_HEIGHT), Sense::hover());
        let (at, font) = (rect.right_center() - Vec2::X * 4.0, FontId::proportional(15.0));
        ui.painter().text(at, Align2::RIGHT_CENTER, label, font, theme::FADED);
        for cell in cells {
            let layout = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(vec2(width, ROW_HEIGHT), layout, |ui| {
                ui.set_min_width(width);
                show(ui, cell);
            });
        }
    });
}

/// With a rule down the side of a variation.
fn indented(ui: &mut Ui, depth: usize, contents: impl FnOnce(&mut Ui)) {
    let left = (4.0 + INDENT * depth.min(6) as f32) as i8;
    let frame = egui::Frame::new().inner_margin(egui::Margin { left, right: 4, top: 1, bottom: 3 });
    let rect = frame.show(ui, |ui| ui.horizontal_wrapped(contents)).response.rect;
    if depth > 0 {
        let rule = egui::Stroke::new(2.0, theme::TARNISH);
        ui.painter().vline(rect.left() + f32::from(left) - 4.0, rect.y_range().shrink(2.0), rule);
    }
}
