//! What else can be done with the game on the table.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{
    dialogs::Dialog,
    files::Browse,
    widgets::{aside, button_row, caption, gated_row},
};
use crate::{
    app::session::{CurrentGame, HistoryCommand, Intent, Notifications, Scene, Screen, Standstill},
    engine::{chess::Outcome, storage::Format},
};

#[derive(Clone, Copy)]
enum Choice {
    Open(Dialog),
    Intend(Intent),
    Save(Format),
    Copy,
    CopyPosition,
    Leave,
    Close,
}

#[derive(SystemParam)]
pub struct More<'w, 's> {
    current: Option<Res<'w, CurrentGame>>,
    chess: Option<Scene<'w>>,
    standstill: Standstill<'w>,
    notifications: ResMut<'w, Notifications>,
    screen: ResMut<'w, NextState<Screen>>,
    commands: Commands<'w, 's>,
}

impl More<'_, '_> {
    /// Returns the dialog that is to be open afterwards.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Dialog> {
        use Choice::*;
        let current = self.current.as_ref()?;
        let format = self.format();
        let name = format.extension().to_uppercase();
        let is_running = self.standstill.winners().is_none() && !self.standstill.is_held();
        let mut chosen = gated_row(
            ui,
            &[
                (Intend(Intent::HistoryCommand(HistoryCommand::Pause)), "Pause", is_running),
                (Open(Dialog::Settings), "Settings", true),
            ],
        );
        if let Some(Scene { game, sitting, .. }) = &self.chess {
            let is_playing = is_running && sitting.speaker(game).is_some();
            let draw = match game.claim() {
                Some(reason) => {
                    (Intend(Intent::Conclude(Outcome::draw(reason))), "Claim the draw", is_playing)
                }
                // Where one side wins every draw, there is none to offer.
                None => (
                    Open(Dialog::OfferDraw),
                    "Offer a draw",
                    is_playing && game.rules().setup.wins_draws.is_none(),
                ),
            };
            chosen = chosen.or(gated_row(
                ui,
                &[
                    draw,
                    (Open(Dialog::Resign), "Resign", is_playing),
                    (Intend(Intent::TurnBoard), "Turn the board", true),
                ],
            ));
        }
        caption(ui, "Keep a copy");
        if current.slot.is_some() {
            ui.label(aside(
                "The game is saved after every move, and waits for you under Past games.",
            ));
        }
        let (save, copy) = (format!("Save as {name}…"), format!("Copy {name}"));
        chosen = chosen.or(gated_row(
            ui,
            &[(Save(Format::Saved), "Save as…", true), (Save(format), &save, true)],
        ));
        let position = self.chess.as_ref().map(|_| (CopyPosition, "Copy FEN", true));
        chosen = chosen.or(gated_row(
            ui,
            &[(if self.has_secrets() { Open(Dialog::CopySecrets) } else { Copy }, &*copy, true)]
                .into_iter()
                .chain(position)
                .collect::<Vec<_>>(),
        ));
        ui.add_space(6.0);
        match chosen.or(gated_row(ui, &[(Leave, "Back to the menu", true), (Close, "Close", true)]))
        {
            None => return Some(Dialog::More),
            Some(Open(dialog)) => return Some(dialog),
            Some(Intend(intent)) => self.commands.trigger(intent),
            Some(Save(format)) => {
                self.commands.queue(Browse::SaveGame(format, current.record.variant.id.clone()))
            }
            Some(Copy) => self.copy_game(ui),
            Some(CopyPosition) => copy_out(
                ui,
                Ok(self.chess.as_ref()?.game.position().fen()),
                &mut self.notifications,
            ),
            Some(Leave) => self.screen.set(Screen::Menu),
            Some(Close) => {}
        }
        None
    }

    /// Returns whether it stays open.
    pub fn confirm_copy(&mut self, ui: &mut Ui) -> bool {
        ui.label("This game is not over. The copy shows every hand and every secret to whoever pastes it.");
        let answer = button_row(ui, &[(true, "Copy it anyway"), (false, "Play on")]);
        if answer == Some(true) {
            self.copy_game(ui);
        }
        answer.is_none()
    }

    fn format(&self) -> Format {
        if self.chess.is_some() { Format::Pgn } else { Format::Pbn }
    }

    /// Whether the whole record tells more than the table does.
    fn has_secrets(&self) -> bool {
        let hides = |scene: &Scene| scene.game.rules().has_secrets(scene.game.position());
        self.current.as_ref().is_some_and(|current| current.playback.is_none())
            && self.standstill.winners().is_none()
            && self.chess.as_ref().is_none_or(hides)
    }

    fn copy_game(&mut self, ui: &Ui) {
        let Some(current) = &self.current else { return };
        let text =
            current.whole_record().replayed().and_then(|game| self.format().write(&game, true));
        copy_out(ui, text, &mut self.notifications);
    }
}

fn copy_out(ui: &Ui, text: Result<String, String>, notifications: &mut Notifications) {
    notifications.post(match text.map(|text| ui.ctx().copy_text(text)) {
        Ok(()) => "Copied. Ctrl+V pastes a position or a game onto the table.".into(),
        Err(reason) => format!("Nothing was copied: {reason}."),
    });
}
