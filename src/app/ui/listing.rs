//! Widgets for a paged list of games.

use bevy_egui::{
    egui,
    egui::{Ui, text::LayoutJob},
};

use super::{ReadOut, Translate, theme, widgets::button_row_enabled};
use crate::language::ToText;

/// Returns whether it was clicked.
pub fn entry(ui: &mut Ui, title: impl ToText, detail: impl ToText) -> bool {
    let (title, detail) = (&ui.tr(title), &ui.tr(detail));
    let mut job = LayoutJob::default();
    job.append(title, 0.0, egui::TextFormat::simple(theme::bold(18.0), theme::CREAM));
    job.append(detail, 14.0, egui::TextFormat::simple(theme::italic(16.0), theme::FADED));
    let button = egui::Button::new((job, egui::Atom::grow())).truncate();
    let response = ui.add_sized([ui.available_width(), 38.0], button);
    response.read_out_as(egui::WidgetType::Button, title);
    response.clicked()
}

/// Returns whether it was turned.
pub fn turn_page(ui: &mut Ui, page: &mut usize, pages: usize) -> bool {
    let buttons = [
        (false, say!("list-previous-page"), *page > 0),
        (true, say!("list-next-page"), *page + 1 < pages),
    ];
    let turned = (pages > 1).then(|| button_row_enabled(ui, &buttons)).flatten();
    turned.inspect(|&is_on| *page = if is_on { *page + 1 } else { *page - 1 }).is_some()
}
