//! What a lesson says, in the side panel.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{RichText, Ui};

use super::{
    device::reworded,
    theme,
    widgets::{button_row, caption, main_button},
};
use crate::app::session::{Begin, CurrentGame, HasStrayed, Lesson};

#[derive(SystemParam)]
pub struct LessonPanel<'w, 's> {
    current: Res<'w, CurrentGame>,
    has_strayed: Res<'w, HasStrayed>,
    commands: Commands<'w, 's>,
}

impl LessonPanel<'_, '_> {
    /// Returns whether a lesson is being taught.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let Some(lesson) = self.current.lesson else { return false };
        caption(ui, "A lesson");
        match lesson.step_at(self.current.record.actions.len()) {
            Some((text, _)) => {
                ui.label(RichText::new(reworded(ui.ctx(), text)).size(21.0));
                if self.has_strayed.0 {
                    ui.label(
                        RichText::new(
                            "That is a fair move, but not the one for this lesson. Try again.",
                        )
                        .font(theme::italic(18.0))
                        .color(theme::ALARM),
                    );
                }
            }
            None => self.conclude(ui, lesson),
        }
        true
    }

    fn conclude(&mut self, ui: &mut Ui, lesson: &'static Lesson) {
        ui.label(RichText::new(&lesson.moral).size(21.0));
        ui.add_space(8.0);
        if let Some(next) = lesson.next()
            && ui.vertical_centered_justified(|ui| main_button(ui, "Next lesson")).inner.clicked()
        {
            self.commands.queue(Begin(next.current()));
        }
        match button_row(ui, &[(true, "Play this game"), (false, "Once more")]) {
            Some(true) => self.commands.queue(Begin(lesson.real_game())),
            Some(false) => self.commands.queue(Begin(lesson.current())),
            None => {}
        }
    }
}
