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
        ui::{
            Browse, Canvas, IconButton, Picture, ReadOut, Translate, aside, aside_label,
            button_row, diagram, theme, turn_page,
        },
    },
    engine::{
        chess::Board,
        game::MatchResult,
        storage::{LastPosition, Record, Replayed, Stored},
    },
    language::{Text, ToText},
};

pub(super) const WIDTH: f32 = 640.0;
const PAGE: usize = 4;
const PICTURE: f32 = 80.0;

/// A stored game as a list shows it.
pub struct Summary {
    pub stored: Stored,
    pub title: Text,
    pub detail: Text,
    pub is_unfinished: bool,
    names: Text,
    /// The board as it stands, or else the game's own picture.
    picture: Result<Board, Picture>,
}

impl Summary {
    pub fn of(stored: &Stored) -> Self {
        let stored = stored.clone();
        match stored.open().and_then(|(record, _)| record.replayed()) {
            Ok(game) => Self {
                title: game.record.variant.title(),
                names: players(&game.record),
                detail: Text::join(" · ", [state(&game).capitalised(), age(stored.changed)]),
                is_unfinished: game.result().is_none(),
                picture: match &game.last {
                    LastPosition::Chess(replay) => Ok(replay.position.board),
                    LastPosition::Bridge(_) => Err(Picture::of_game(&game.record.variant)),
                },
                stored,
            },
            Err(cause) => Self {
                title: say!("past-unreadable").into(),
                names: Text::EMPTY,
                detail: cause.capitalised(),
                is_unfinished: false,
                picture: Err(Picture::Game("chess".into())),
                stored,
            },
        }
    }

    /// Returns whether it was clicked.
    fn show(&self, ui: &mut Ui, canvas: &mut Canvas, width: f32) -> bool {
        let response = ui.add_sized([width, PICTURE + 8.0], egui::Button::new(""));
        response.read_out_as(egui::WidgetType::Button, &self.title);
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
            RichText::new(ui.tr(&self.title)).font(theme::bold(20.0)),
            RichText::new(ui.tr(&self.names)),
            aside(ui.tr(&self.detail)),
        ] {
            ui.add(egui::Label::new(text).truncate());
        }
        response.clicked()
    }
}

fn state(game: &Replayed) -> Text {
    let Some(MatchResult { winners, .. }) = game.result() else { return game.progress() };
    let names: Vec<_> = winners.iter().map(|&seat| game.record.name(seat)).collect();
    if names.is_empty() {
        say!("past-drawn").into()
    } else {
        say!("past-won", winners = Text::all_of(names))
    }
}

fn players(record: &Record) -> Text {
    let titles: Vec<_> = (0..record.terms.seats.len()).map(|seat| record.title(seat)).collect();
    match &titles[..] {
        [one, other] => say!("past-players", one, other),
        _ => Text::join(", ", titles),
    }
}

fn age(then: SystemTime) -> Text {
    let minutes = then.elapsed().unwrap_or_default().as_secs() / 60;
    match minutes {
        0..2 => say!("past-just-now").into(),
        2..120 => say!("past-minutes-ago", minutes),
        120..2880 => say!("past-hours-ago", hours = minutes / 60),
        _ => say!("past-days-ago", days = minutes / 1440),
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
    /// The game whose deletion awaits confirmation.
    pending_delete: Option<Stored>,
}

impl PastGames {
    pub fn find(home: Option<&UserDirs>) -> Self {
        let all = home.map(|home| home.stored()).unwrap_or_default();
        Self {
            shown: all.iter().take(PAGE).map(Summary::of).collect(),
            all,
            page: 0,
            pending_delete: None,
        }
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
                let is_pending_delete = self.pending_delete.as_ref() == Some(&game.stored);
                if game.show(
                    ui,
                    canvas,
                    ui.available_width() - if is_pending_delete { 230.0 } else { 48.0 },
                ) {
                    chosen = Some(game.stored.clone());
                }
                let bin = IconButton {
                    icon: "delete",
                    name: say!("past-delete", game = game.title),
                    is_enabled: true,
                };
                if is_pending_delete {
                    answer = button_row(
                        ui,
                        &[(true, say!("past-delete-confirm")), (false, say!("past-delete-cancel"))],
                    );
                } else if bin.show(ui, canvas, egui::Vec2::splat(40.0), theme::FADED).clicked() {
                    self.pending_delete = Some(game.stored.clone());
                }
            });
        }
        if let Some(pending_delete) =
            self.pending_delete.take_if(|_| answer.is_some()).filter(|_| answer == Some(true))
        {
            self.delete(&pending_delete, commands);
        }
        chosen
    }

    fn delete(&mut self, game: &Stored, commands: &mut Commands) {
        match game.delete() {
            Ok(()) => self.all.retain(|other| other != game),
            Err(error) => {
                let news = say!("past-delete-failed", path = game.path.display(), cause = error);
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
            aside_label(ui, say!("past-empty"));
        }
        let mut file_command = self.show_page(ui, canvas, commands).map(FileCommand::Resume);
        if turn_page(ui, &mut self.page, self.all.len().div_ceil(PAGE)) {
            self.read_page();
        }
        // winit hears of no dropped file under Wayland.
        if std::env::var_os("WAYLAND_DISPLAY").is_none() {
            aside_label(ui, say!("past-drop-note"));
        }
        let buttons = [
            (Choice::Browse, say!("past-open-file")),
            (Choice::Paste, say!("past-paste")),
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
