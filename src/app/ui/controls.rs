//! The buttons at the foot of the side panel, which are the same for every game.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{
    dialogs::{Dialog, OpenDialog},
    widgets::{footer, gated_row},
};
use crate::{
    app::session::{Control, CurrentGame, HistoryCommand, Screen},
    engine::matches::Look,
};

#[derive(Clone, Copy)]
enum Choice {
    Travel(HistoryCommand),
    Use(Control),
    Rules,
    Leave,
}

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    current: Res<'w, CurrentGame>,
    dialog: ResMut<'w, OpenDialog>,
    screen: ResMut<'w, NextState<Screen>>,
    pub commands: Commands<'w, 's>,
}

impl Controls<'_, '_> {
    pub fn open(&mut self, dialog: Dialog) {
        self.dialog.0 = Some(dialog);
    }

    /// Takes its room from the bottom of `ui`.
    pub fn show(&mut self, ui: &mut Ui, may_hint: bool) {
        use Choice::*;
        let is_played = self.current.playback.is_none();
        let ui = &mut footer(ui, if is_played { 102.0 } else { 67.0 });
        ui.spacing_mut().item_spacing.y = 5.0;
        let travel = |travel, text| (Travel(travel), text, self.current.may(travel));
        let steps = [
            (HistoryCommand::Look(Look::First), "First"),
            (HistoryCommand::Look(Look::Back), "Back"),
            (HistoryCommand::Look(Look::Forward), "Next"),
            (HistoryCommand::Look(Look::Last), "Last"),
        ];
        let of_play = [
            travel(HistoryCommand::Undo, "Undo"),
            travel(HistoryCommand::Redo, "Redo"),
            (Use(Control::Hint), "Hint", may_hint && self.current.lesson.is_none()),
        ];
        let chosen = [
            gated_row(ui, &steps.map(|(step, text)| travel(step, text))),
            is_played.then(|| gated_row(ui, &of_play)).flatten(),
            gated_row(
                ui,
                &[
                    (Rules, "Rules", true),
                    (Use(Control::More), "More…", true),
                    (Leave, "Menu", true),
                ],
            ),
        ];
        match chosen.into_iter().flatten().next() {
            Some(Travel(command)) => self.commands.trigger(command),
            Some(Use(control)) => self.commands.trigger(control),
            Some(Rules) => self.open(Dialog::Rules),
            Some(Leave) => self.screen.set(Screen::Menu),
            None => {}
        }
    }
}
