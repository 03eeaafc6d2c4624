//! The list of past games.

use std::time::SystemTime;

use bevy::prelude::Commands;
use bevy_egui::{EguiClipboard, egui::Ui};

use crate::{
    app::{
        session::{FileCommand, UserDirs},
        ui::{Browse, aside, button_row, entry, turn_page},
    },
    engine::{
        game::{capitalised, listed},
        matches::MatchResult,
        storage::{Record, Replayed, Stored},
    },
};

pub(super) const WIDTH: f32 = 640.0;
const PAGE: usize = 6;

/// A stored game as a list shows it.
pub struct Summary {
    pub stored: Stored,
    pub title: String,
    detail: String,
    pub is_open_ended: bool,
}

impl Summary {
    pub fn of(stored: &Stored) -> Self {
        let (title, detail, is_open_ended) = match stored
            .open()
            .and_then(|(record, _)| record.replayed())
        {
            Ok(game) => (
                game.record.variant.name.clone(),
                format!("{} · {} · {}", players(&game.record), state(&game), age(stored.changed)),
                game.result().is_none(),
            ),
            Err(cause) => {
                ("A game that cannot be opened".into(), capitalised(&cause.to_string()), false)
            }
        };
        Self { stored: stored.clone(), title, detail, is_open_ended }
    }
}

fn state(game: &Replayed) -> String {
    let Some(MatchResult { winners, .. }) = game.result() else { return game.progress() };
    let names: Vec<_> = winners.iter().map(|&seat| game.record.name(seat).to_owned()).collect();
    if names.is_empty() { "drawn".into() } else { format!("{} won", listed(&names, "and")) }
}

fn players(record: &Record) -> String {
    (0..record.terms.seats.len()).map(|seat| record.name(seat)).collect::<Vec<_>>().join(", ")
}

fn age(then: SystemTime) -> String {
    let minutes = then.elapsed().unwrap_or_default().as_secs() / 60;
    match minutes {
        0..2 => "just now".into(),
        2..120 => format!("{minutes} minutes ago"),
        120..2880 => format!("{} hours ago", minutes / 60),
        _ => format!("{} days ago", minutes / 1440),
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Browse,
    Paste,
    Close,
}

/// Only the games of one page are read.
pub struct PastGames {
    all: Vec<Stored>,
    page: usize,
    shown: Vec<Summary>,
}

impl PastGames {
    pub fn find(home: Option<&UserDirs>) -> Self {
        let all = home.map(|home| home.stored()).unwrap_or_default();
        Self { shown: all.iter().take(PAGE).map(Summary::of).collect(), all, page: 0 }
    }

    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        clipboard: &mut EguiClipboard,
        commands: &mut Commands,
    ) -> bool {
        if self.all.is_empty() {
            ui.label(aside("Every game that you play is kept here."));
        }
        let chosen = self.shown.iter().filter(|game| entry(ui, &game.title, &game.detail)).last();
        let mut file_command = chosen.map(|game| FileCommand::Resume(game.stored.clone()));
        if turn_page(ui, &mut self.page, self.all.len().div_ceil(PAGE)) {
            self.shown =
                self.all.iter().skip(self.page * PAGE).take(PAGE).map(Summary::of).collect();
        }
        ui.label(aside(
            "A saved game, or a PGN, PBN or LIN file, can also be dropped on the window.",
        ));
        let buttons = [
            (Choice::Browse, "Open a file…"),
            (Choice::Paste, "Paste a game or a FEN"),
            (Choice::Close, "Close"),
        ];
        let button = button_row(ui, &buttons);
        match button {
            Some(Choice::Browse) => commands.queue(Browse::OpenGame),
            Some(Choice::Paste) => {
                file_command = Some(FileCommand::Paste(clipboard.get_text().unwrap_or_default()))
            }
            _ => {}
        }
        let stays_open = button.is_none() && file_command.is_none();
        file_command.into_iter().for_each(|file_command| commands.queue(file_command));
        stays_open
    }
}
