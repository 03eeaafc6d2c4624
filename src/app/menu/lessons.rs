//! The list of lessons.

use bevy_egui::egui::Button;

use super::{Menu, list::families};
use crate::app::{
    session::{Lesson, lessons},
    ui::prelude::*,
};

/// Returns whether it stays open.
pub(super) fn show(ui: &mut Ui, menu: &Menu, commands: &mut Commands) -> bool {
    aside_label(ui, say!("lessons-introduction"));
    ui.spacing_mut().item_spacing = [5.0, 4.0].into();
    let mut is_chosen = false;
    let mut section = |heading: Text, lessons: Vec<&'static Lesson>| {
        caption(ui, heading);
        ui.horizontal_wrapped(|ui| {
            for lesson in lessons {
                let button = Button::new(ui.tr(lesson.title())).min_size([120.0, 30.0].into());
                if ui.add(button).clicked() {
                    commands.queue(lesson.game());
                    is_chosen = true;
                }
            }
        });
    };
    let has_own = |game: &&Variant| Lesson::of(game).is_some_and(|it| it.variant == game.id);
    for (family, games) in families(menu.listed().filter(has_own)) {
        section(family, games.into_iter().filter_map(Lesson::of).collect());
    }
    section(say!("lessons-puzzles").into(), lessons().iter().filter(|it| it.is_puzzle).collect());
    ui.add_space(6.0);
    !close_button(ui) && !is_chosen
}
