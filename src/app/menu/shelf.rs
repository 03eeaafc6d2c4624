//! The list of past games.

use std::time::SystemTime;

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard,
    egui::{self, RichText, Ui, UiBuilder},
};

use crate::{
    app::{
        session::{FileCommand, Notifications, Topic, UserDirs},
        ui::{Browse, Canvas, IconButton, Picture, aside, button_row, diagram, theme, turn_page},
    },
    engine::{
        chess::Board,
        game::{capitalised, listed},
        matches::MatchResult,
        storage::{LastPosition, Record, Replayed, Stored},
    },
};

pub(super) const WIDTH: f32 = 640.0;
const PAGE: usize = 4;
const PICTURE: f32 = 80.0;

/// A stored game as a list shows it.
pub struct Summary {
    pub stored: Stored,
    pub title: String,
    pub detail: String,
    pub is_open_ended: bool,
    names: String,
    /// The board as it stands, or else the game's own picture.
    picture: Result<Board, Picture>,
}

impl Summary {
    pub fn of(stored: &Stored) -> Self {
        let stored = stored.clone();
        match stored.open().and_then(|(record, _)| record.replayed()) {
            Ok(game) => Self {
                title: game.record.variant.shown_name(),
                names: players(&game.record),
                detail: format!("{} · {}", capitalised(&state(&game)), age(stored.changed)),
                is_open_ended: game.result().is_none(),
                picture: match &game.last {
                    LastPosition::Chess(replay) => Ok(replay.position.board),
                    LastPosition::Bridge(_) => Err(Picture::of_game(&game.record.variant)),
                },
                stored,
            },
            Err(cause) => Self {
                title: say!("shelf-game-cannot-opened").into(),
                names: String::new(),
                detail: capitalised(&cause.to_string()),
                is_open_ended: false,
                picture: Err(Picture::Game("chess".into())),
                stored,
            },
        }
    }

    /// Returns whether it was clicked.
    fn show(&self, ui: &mut Ui, canvas: &mut Canvas, width: f32) -> bool {
        let response = ui.add_sized([width, PICTURE + 8.0], egui::Button::new(""));
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &self.title));
        let (picture, words) =
            response.rect.shrink(4.0).split_left_right_at_x(response.rect.left() + 4.0 + PICTURE);
        match &self.picture {
            Ok(board) => diagram::paint(ui, canvas, picture, board),
            Err(own) => canvas.image(own.clone(), PICTURE).paint_at(ui, picture),
        }
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .layout(egui::Layout::top_down(egui::Align::Min))
                .max_rect(words.shrink2(egui::vec2(12.0, 6.0))),
        );
        ui.spacing_mut().item_spacing.y = 2.0;
        for text in [
            RichText::new(&self.title).font(theme::bold(20.0)),
            RichText::new(&self.names),
            aside(&self.detail),
        ] {
            ui.add(egui::Label::new(text).truncate());
        }
        response.clicked()
    }
}

fn state(game: &Replayed) -> String {
    let Some(MatchResult { winners, .. }) = game.result() else { return game.progress() };
    let names: Vec<_> = winners.iter().map(|&seat| game.record.name(seat).to_owned()).collect();
    if names.is_empty() {
        say!("shelf-drawn").into()
    } else {
        say!("shelf-list-won", list = listed(&names, say!("and")))
    }
}

fn players(record: &Record) -> String {
    let titles: Vec<_> = (0..record.terms.seats.len()).map(|seat| record.title(seat)).collect();
    titles.join(if titles.len() == 2 { say!("against") } else { ", " })
}

fn age(then: SystemTime) -> String {
    let minutes = then.elapsed().unwrap_or_default().as_secs() / 60;
    match minutes {
        0..2 => say!("just-now").into(),
        2..120 => say!("shelf-minutes-minutes-ago", minutes),
        120..2880 => say!("shelf-minutes-hours-ago", minutes = minutes / 60),
        _ => say!("shelf-minutes-days-ago", minutes = minutes / 1440),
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
    /// The one that the player is asked about deleting.
    doomed: Option<Stored>,
}

impl PastGames {
    pub fn find(home: Option<&UserDirs>) -> Self {
        let all = home.map(|home| home.stored()).unwrap_or_default();
        Self { shown: all.iter().take(PAGE).map(Summary::of).collect(), all, page: 0, doomed: None }
    }

    fn read_page(&mut self) {
        self.page = self.page.min(self.all.len().saturating_sub(1) / PAGE);
        self.shown = self.all.iter().skip(self.page * PAGE).take(PAGE).map(Summary::of).collect();
    }

    /// Returns the game to open.
    fn show_page(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        commands: &mut Commands,
    ) -> Option<Stored> {
        let (mut chosen, mut answer) = (None, None);
        for game in &self.shown {
            ui.horizontal(|ui| {
                let is_doomed = self.doomed.as_ref() == Some(&game.stored);
                if game.show(
                    ui,
                    canvas,
                    ui.available_width() - if is_doomed { 230.0 } else { 48.0 },
                ) {
                    chosen = Some(game.stored.clone());
                }
                let bin = IconButton {
                    icon: "delete",
                    name: &say!("shelf-delete-title", title = game.title),
                    is_enabled: true,
                };
                if is_doomed {
                    answer = button_row(
                        ui,
                        &[(true, say!("delete-for-good")), (false, say!("keep-it"))],
                    );
                } else if bin.show(ui, canvas, egui::Vec2::splat(40.0), theme::FADED).clicked() {
                    self.doomed = Some(game.stored.clone());
                }
            });
        }
        if let Some(doomed) =
            self.doomed.take_if(|_| answer.is_some()).filter(|_| answer == Some(true))
        {
            self.delete(&doomed, commands);
        }
        chosen
    }

    fn delete(&mut self, game: &Stored, commands: &mut Commands) {
        match game.delete() {
            Ok(()) => self.all.retain(|other| other != game),
            Err(error) => {
                let news = say!("shelf-path-cannot-deleted", path = game.path.display(), error);
                commands.queue(|world: &mut World| {
                    world.resource_mut::<Notifications>().post(Topic::Files, news)
                });
            }
        }
        self.read_page();
        commands.run_system_cached(super::find_last_game);
    }

    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        clipboard: &mut EguiClipboard,
        commands: &mut Commands,
    ) -> bool {
        if self.all.is_empty() {
            ui.label(aside(say!("shelf-every-game-play")));
        }
        let mut file_command = self.show_page(ui, canvas, commands).map(FileCommand::Resume);
        if turn_page(ui, &mut self.page, self.all.len().div_ceil(PAGE)) {
            self.read_page();
        }
        // winit hears of no dropped file under Wayland.
        if std::env::var_os("WAYLAND_DISPLAY").is_none() {
            ui.label(aside(say!("shelf-saved-game-pgn")));
        }
        let buttons = [
            (Choice::Browse, say!("open-a-file")),
            (Choice::Paste, say!("shelf-paste-game-fen")),
            (Choice::Close, say!("close")),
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
