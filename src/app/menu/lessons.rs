//! The list of lessons.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};

use super::{Menu, list::families};
use crate::app::{
    session::{Lesson, lessons},
    ui::{Translate, aside_label, caption, close_button},
};

pub(super) const WIDTH: f32 = 1010.0;

/// Returns whether it stays open.
pub(super) fn show(ui: &mut Ui, menu: &Menu, commands: &mut Commands) -> bool {
    aside_label(ui, say!("lessons-introduction"));
    let mut chosen = None;
    ui.spacing_mut().item_spacing = [5.0, 4.0].into();
    let taught =
        |(family, games): (_, Vec<_>)| (family, games.into_iter().filter_map(Lesson::of).collect());
    let puzzles = (
        say!("lessons-puzzles"),
        lessons().iter().filter(|lesson| lesson.is_puzzle).collect::<Vec<_>>(),
    );
    let built_in = families(
        menu.listed()
            .filter(|game| Lesson::of(game).is_some_and(|lesson| lesson.variant == game.id)),
    );
    for (heading, lessons) in
        built_in.into_iter().map(taught).chain([(puzzles.0.into(), puzzles.1)])
    {
        caption(ui, heading);
        ui.horizontal_wrapped(|ui| {
            for lesson in lessons {
                if ui
                    .add(Button::new(ui.tr(lesson.title())).min_size([120.0, 30.0].into()))
                    .clicked()
                {
                    chosen = Some(lesson);
                }
            }
        });
    }
    chosen.into_iter().for_each(|lesson| commands.queue(lesson.game()));
    ui.add_space(6.0);
    !close_button(ui) && chosen.is_none()
}
