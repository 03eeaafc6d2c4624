//! The list of past games.

use std::time::SystemTime;

use crate::{
    app::{
        session::FileCommand,
        ui::{Browse, IconButton, diagram, prelude::*, turn_page},
    },
    engine::{
        chess::Board,
        game::MatchResult,
        storage::{LastPosition, Replayed, Stored},
    },
};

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
        let words = UiBuilder::new().max_rect(words.shrink2(egui::vec2(12.0, 6.0)));
        let ui = &mut ui.new_child(words.layout(egui::Layout::top_down(egui::Align::Min)));
        ui.spacing_mut().item_spacing.y = 2.0;
        truncated(ui, ui.bold(&self.title, 20.0));
        truncated(ui, ui.rich(&self.names));
        truncated(ui, aside(ui.tr(&self.detail)));
        response.clicked()
    }
}

fn state(game: &Replayed) -> Text {
    let Some(MatchResult { winners, .. }) = game.result() else { return game.progress() };
    if winners.is_empty() {
        return say!("past-drawn").into();
    }
    say!("past-won", winners = Text::all_of(winners.iter().map(|&seat| game.record.name(seat))))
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
        let shown = all.iter().take(PAGE).map(Summary::of).collect();
        Self { all, page: 0, shown, pending_delete: None }
    }

    fn read_page(&mut self) {
        self.page = self.page.min(self.all.len().saturating_sub(1) / PAGE);
        self.shown = self.all.iter().skip(self.page * PAGE).take(PAGE).map(Summary::of).collect();
    }

    /// Returns whether a game was opened.
    fn show_page(&mut self, ui: &mut Ui, canvas: &mut Canvas, commands: &mut Commands) -> bool {
        let (mut is_opened, mut answer) = (false, None);
        for game in &self.shown {
            ui.horizontal(|ui| {
                let is_pending = self.pending_delete.as_ref() == Some(&game.stored);
                let width = ui.available_width() - if is_pending { 230.0 } else { 48.0 };
                if game.show(ui, canvas, width) {
                    commands.queue(FileCommand::Resume(game.stored.clone()));
                    is_opened = true;
                }
                let name = say!("past-delete", game = game.title);
                let bin = IconButton { icon: "delete", name, word: None, is_enabled: true };
                if is_pending {
                    answer =
                        button_pair(ui, say!("past-delete-confirm"), say!("past-delete-cancel"));
                } else if bin.show(ui, canvas, egui::Vec2::splat(40.0), theme::FADED).clicked() {
                    self.pending_delete = Some(game.stored.clone());
                }
            });
        }
        let answered = self.pending_delete.take_if(|_| answer.is_some());
        if let (Some(game), Some(true)) = (answered, answer) {
            self.delete(&game, commands);
        }
        is_opened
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
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut Canvas, commands: &mut Commands) -> bool {
        if self.all.is_empty() {
            aside_label(ui, say!("past-empty"));
        }
        let is_opened = self.show_page(ui, canvas, commands);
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
            Some(Choice::Paste) => commands.trigger(Control::Paste),
            Some(Choice::Close) | None => {}
        }
        button.is_none() && !is_opened
    }
}
