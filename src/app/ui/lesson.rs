//! What a lesson says, in the side panel.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{RichText, Ui};

use super::{
    device::reworded,
    theme,
    widgets::{button_row, caption, main_button},
};
use crate::{
    app::session::{CurrentGame, Lesson, StrayedAt},
    engine::matches::Refusal,
};

#[derive(SystemParam)]
pub struct LessonPanel<'w, 's> {
    current: Res<'w, CurrentGame>,
    strayed_at: Option<Res<'w, StrayedAt>>,
    commands: Commands<'w, 's>,
}

impl LessonPanel<'_, '_> {
    /// Returns whether a lesson is being taught.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let Some(lesson) = self.current.lesson else { return false };
        caption(ui, "A lesson");
        match lesson.step_at(self.current.status.script_position.unwrap_or_default()) {
            Some((text, begins)) => {
                ui.label(RichText::new(reworded(ui.ctx(), text)).size(21.0));
                if self.strayed_at.as_ref().is_some_and(|at| at.0 == begins) {
                    ui.label(
                        RichText::new(Refusal::OffScript.to_string())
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
            self.commands.queue(next.game());
        }
        match button_row(ui, &[(true, "Play this game"), (false, "Once more")]) {
            Some(true) => self.commands.queue(lesson.real_game()),
            Some(false) => self.commands.queue(lesson.game()),
            None => {}
        }
    }
}
