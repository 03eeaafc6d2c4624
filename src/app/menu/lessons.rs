//! The list of lessons.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::{
    session::{Lesson, lessons},
    ui::{aside, button_row},
};

pub(super) const WIDTH: f32 = 860.0;

/// Returns whether it stays open.
pub(super) fn show(ui: &mut Ui, commands: &mut Commands) -> bool {
    ui.label(aside(
        "Each takes a minute: a prepared position, in which you make the game's special move.",
    ));
    let row = |row: &'static [Lesson]| {
        button_row(ui, &row.iter().map(|lesson| (lesson, &*lesson.title)).collect::<Vec<_>>())
    };
    let chosen = lessons().chunks(4).filter_map(row).last();
    chosen.into_iter().for_each(|lesson| commands.queue(lesson.game()));
    ui.add_space(6.0);
    button_row(ui, &[((), "Close")]).is_none() && chosen.is_none()
}
