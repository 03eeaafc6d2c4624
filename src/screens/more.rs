//! What else can be done with the game on the table.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{
    dialogs::Dialog,
    files::Browse,
    widgets::{aside, caption, gated_row},
};
use crate::{
    chess::Outcome,
    records::Format,
    session::{Bulletin, Intent, Occasion, Scene, Screen, Standstill, Travel},
};

#[derive(Clone, Copy)]
enum Choice {
    Open(Dialog),
    Intend(Intent),
    Save(Format),
    Copy(Format),
    CopyPosition,
    Leave,
    Close,
}

#[derive(SystemParam)]
pub struct More<'w, 's> {
    occasion: Option<Res<'w, Occasion>>,
    chess: Option<Scene<'w>>,
    standstill: Standstill<'w>,
    bulletin: ResMut<'w, Bulletin>,
    screen: ResMut<'w, NextState<Screen>>,
    commands: Commands<'w, 's>,
}

impl More<'_, '_> {
    /// Returns the dialog that is to be open afterwards.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Dialog> {
        use Choice::*;
        let occasion = self.occasion.as_ref()?;
        let (format, name) =
            if self.chess.is_some() { (Format::Pgn, "PGN") } else { (Format::Pbn, "PBN") };
        let is_running = self.standstill.winners().is_none() && !self.standstill.is_held();
        let mut chosen = gated_row(
            ui,
            &[
                (Intend(Intent::Travel(Travel::Pause)), "Pause", is_running),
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
        ui.label(aside("The game is saved after every move, and waits for you under Past games."));
        let (save, copy) = (format!("Save as {name}…"), format!("Copy {name}"));
        chosen = chosen.or(gated_row(
            ui,
            &[(Save(Format::Saved), "Save as…", true), (Save(format), &save, true)],
        ));
        let position = self.chess.as_ref().map(|_| (CopyPosition, "Copy FEN", true));
        chosen = chosen.or(gated_row(
            ui,
            &[(Copy(format), &*copy, true)].into_iter().chain(position).collect::<Vec<_>>(),
        ));
        ui.add_space(6.0);
        match chosen.or(gated_row(ui, &[(Leave, "Back to the menu", true), (Close, "Close", true)]))
        {
            None => return Some(Dialog::More),
            Some(Open(dialog)) => return Some(dialog),
            Some(Intend(intent)) => self.commands.trigger(intent),
            Some(Save(format)) => {
                self.commands.queue(Browse::SaveGame(format, occasion.record.variant.id.clone()))
            }
            Some(Copy(format)) => {
                copy_out(ui, format.write(&occasion.whole_record(), true), &mut self.bulletin)
            }
            Some(CopyPosition) => {
                copy_out(ui, Ok(self.chess.as_ref()?.game.position().fen()), &mut self.bulletin)
            }
            Some(Leave) => self.screen.set(Screen::Menu),
            Some(Close) => {}
        }
        None
    }
}

fn copy_out(ui: &Ui, text: Result<String, String>, bulletin: &mut Bulletin) {
    bulletin.post(match text.map(|text| ui.ctx().copy_text(text)) {
        Ok(()) => "Copied. Ctrl+V pastes a position or a game onto the table.".into(),
        Err(reason) => format!("Nothing was copied: {reason}."),
    });
}
