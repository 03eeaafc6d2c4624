//! The buttons at the foot of the side panel, which are the same for every game.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{
    dialogs::{Dialog, OpenDialog},
    widgets::{footer, gated_row},
};
use crate::app::session::{CurrentGame, HistoryCommand, Intent, Screen};

#[derive(Clone, Copy)]
enum Choice {
    Intend(Intent),
    Rules,
    Leave,
}

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    current: Res<'w, CurrentGame>,
    pub dialog: ResMut<'w, OpenDialog>,
    screen: ResMut<'w, NextState<Screen>>,
    pub commands: Commands<'w, 's>,
}

impl Controls<'_, '_> {
    /// Takes its room from the bottom of `ui`.
    pub fn show(&mut self, ui: &mut Ui, may_hint: bool) {
        use Choice::*;
        let is_played = self.current.playback.is_none();
        let ui = &mut footer(ui, if is_played { 102.0 } else { 67.0 });
        ui.spacing_mut().item_spacing.y = 5.0;
        let travel =
            |travel, text| (Intend(Intent::HistoryCommand(travel)), text, self.current.may(travel));
        let steps = [
            (HistoryCommand::First, "First"),
            (HistoryCommand::Back, "Back"),
            (HistoryCommand::Forward, "Next"),
            (HistoryCommand::Last, "Last"),
        ];
        let of_play = [
            travel(HistoryCommand::Undo, "Undo"),
            travel(HistoryCommand::Redo, "Redo"),
            (Intend(Intent::Hint), "Hint", may_hint && self.current.lesson.is_none()),
        ];
        let chosen = [
            gated_row(ui, &steps.map(|(step, text)| travel(step, text))),
            is_played.then(|| gated_row(ui, &of_play)).flatten(),
            gated_row(
                ui,
                &[
                    (Rules, "Rules", true),
                    (Intend(Intent::More), "More…", true),
                    (Leave, "Menu", true),
                ],
            ),
        ];
        match chosen.into_iter().flatten().next() {
            Some(Intend(intent)) => self.commands.trigger(intent),
            Some(Rules) => self.dialog.0 = Some(Dialog::Rules),
            Some(Leave) => self.screen.set(Screen::Menu),
            None => {}
        }
    }
}
