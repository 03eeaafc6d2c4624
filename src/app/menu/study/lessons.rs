//! The list of lessons.

use super::ticked_button;
use crate::{
    app::{
        menu::{Menu, list::families},
        session::{Lesson, lessons},
        ui::prelude::*,
    },
    engine::players::Profile,
};

pub(super) fn show(ui: &mut Ui, menu: &Menu, profile: &Profile, commands: &mut Commands) {
    aside_label(ui, say!("lessons-introduction"));
    let mut section = |ui: &mut Ui, heading: Text, lessons: Vec<&'static Lesson>| {
        caption(ui, heading);
        show_buttons(ui, lessons, profile, commands);
    };
    ui.spacing_mut().item_spacing = vec2(5.0, 3.0);
    section(ui, say!("lessons-basics").into(), lessons().iter().filter(|it| it.is_basic).collect());
    let has_own = |game: &&Variant| Lesson::of_game(&game.id).is_some();
    for (family, games) in families(menu.listed().filter(has_own)) {
        section(ui, family, games.into_iter().filter_map(Lesson::of).collect());
    }
}

pub(super) fn show_buttons(
    ui: &mut Ui,
    lessons: impl IntoIterator<Item = &'static Lesson>,
    profile: &Profile,
    commands: &mut Commands,
) {
    ui.horizontal_wrapped(|ui| {
        for lesson in lessons {
            if ticked_button(ui, lesson.title(), lesson.is_done_by(profile), vec2(90.0, 28.0))
                .clicked()
            {
                commands.queue(lesson.game());
            }
        }
    });
}
