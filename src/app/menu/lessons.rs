//! The list of lessons, and the one for a game.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use crate::{
    app::{
        session::{Lesson, lessons},
        ui::{aside, button_row},
    },
    engine::storage::Record,
};

pub(super) const WIDTH: f32 = 640.0;

pub(super) fn lesson_for(game: &Record) -> Option<&'static Lesson> {
    let equipment = game.rules.equipment();
    let by_cards = equipment.has_heraldic_cards.then_some("cards-hand");
    let by_kind = by_cards.or(equipment.has_dice.then_some("dice-2d8"));
    let ids = game.variant.lineage.iter().map(String::as_str).chain(by_kind);
    ids.into_iter().find_map(|id| lessons().iter().find(|lesson| lesson.variant == id))
}

/// Returns whether it stays open.
pub(super) fn show(ui: &mut Ui, commands: &mut Commands) -> bool {
    ui.label(aside(
        "Each takes a minute: a prepared position, in which you make the game's special move.",
    ));
    let row = |row: &'static [Lesson]| {
        button_row(ui, &row.iter().map(|lesson| (lesson, &*lesson.title)).collect::<Vec<_>>())
    };
    let chosen = lessons().chunks(3).filter_map(row).last();
    chosen.into_iter().for_each(|lesson| commands.queue(lesson.game()));
    ui.add_space(6.0);
    button_row(ui, &[((), "Close")]).is_none() && chosen.is_none()
}
