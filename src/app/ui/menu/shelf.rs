//! The list of past games.

use std::time::SystemTime;

use bevy::prelude::Commands;
use bevy_egui::{EguiClipboard, egui::Ui};

use crate::{
    app::{
        session::{FileCommand, UserDirs},
        ui::{
            files::Browse,
            listing::{entry, turn_page},
            widgets::{aside, button_row},
        },
    },
    engine::{
        game::{Game, Named},
        storage::{LastPosition, Record, Replayed, Stored},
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
                !game.is_over(),
            ),
            Err(cause) => (
                "A game that cannot be opened".into(),
                crate::engine::game::capitalised(&cause),
                false,
            ),
        };
        Self { stored: stored.clone(), title, detail, is_open_ended }
    }
}

fn state(game: &Replayed) -> String {
    match (&game.last, game.chess_outcome()) {
        (_, Some(outcome)) => {
            outcome.winner.map_or("drawn".into(), |side| format!("{} won", side.name()))
        }
        (LastPosition::Chess(replay), _) => format!("move {}", replay.position.round),
        (LastPosition::Bridge(_), _) if game.is_over() => "the rubber is over".into(),
        (LastPosition::Bridge(replay), _) => {
            format!("hand {}", replay.position.rubber.hand - replay.rules.start().rubber.hand + 1)
        }
    }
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
        let button = button_row(
            ui,
            &["Open a file…", "Paste a game or a FEN", "Close"].map(|text| (text, text)),
        );
        match button {
            Some("Open a file…") => commands.queue(Browse::OpenGame),
            Some("Paste a game or a FEN") => {
                file_command = Some(FileCommand::Paste(clipboard.get_text().unwrap_or_default()))
            }
            _ => {}
        }
        let stays_open = button.is_none() && file_command.is_none();
        file_command.into_iter().for_each(|file_command| commands.queue(file_command));
        stays_open
    }
}
