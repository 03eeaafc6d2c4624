//! The list of past games.

use std::{sync::atomic::Ordering::Relaxed, time::SystemTime};

use itertools::Itertools;

use super::{
    search::folded,
    totals::{self, Outcome},
};
use crate::{
    app::{
        session::{BackgroundTask, FileCommand},
        ui::{Browse, IconButton, diagram, prelude::*, turn_page},
    },
    engine::{
        chess::Board,
        game::MatchResult,
        storage::{LastPosition, Replayed, Stored},
    },
};

const PAGE: usize = 4;
const PICTURE: f32 = 72.0;

/// A stored game as a list shows it.
#[derive(Clone)]
pub struct Summary {
    pub stored: Stored,
    pub title: Text,
    pub detail: Text,
    pub is_unfinished: bool,
    names: Text,
    /// Nothing, unless it is over.
    outcomes: Option<Vec<(Text, Outcome)>>,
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
                outcomes: game.result().map(|result| totals::outcomes(&game.record, &result)),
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
                outcomes: None,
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
        let words = UiBuilder::new().max_rect(words.shrink2(egui::vec2(12.0, 2.0)));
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

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Any,
    Unfinished,
    Finished,
}

#[derive(Clone, Default, PartialEq)]
struct Filter {
    /// Of the game's name or the players'.
    words: String,
    progress: Progress,
}

impl Filter {
    fn allows(&self, game: &Summary, language: Language) -> bool {
        let is_as_far = match self.progress {
            Progress::Any => true,
            Progress::Unfinished => game.is_unfinished,
            Progress::Finished => game.outcomes.is_some(),
        };
        let has = |word| {
            [&game.title, &game.names].iter().any(|it| folded(&language.format(it)).contains(word))
        };
        is_as_far && folded(&self.words).split_whitespace().all(has)
    }

    fn edit(&mut self, ui: &mut Ui) {
        let stages = [
            (Progress::Any, say!("past-all")),
            (Progress::Unfinished, say!("past-unfinished")),
            (Progress::Finished, say!("past-finished")),
        ];
        ui.horizontal_top(|ui| {
            TextField::new(say!("past-filter-hint"), 280.0, 40).show(ui, &mut self.words);
            choice_row(ui, &mut self.progress, &stages);
        });
    }
}

/// The first page is read at once, and the rest in the background.
pub struct PastGames {
    all: Vec<Summary>,
    reading: Option<BackgroundTask<Vec<Summary>>>,
    filter: Filter,
    /// The places in `all` of the games that the filter allows, once they are known.
    found: Option<Vec<usize>>,
    page: usize,
    /// The game whose deletion awaits confirmation.
    pending_delete: Option<Stored>,
}

impl PastGames {
    pub fn find(home: Option<&UserDirs>) -> Self {
        let mut stored = home.map(|home| home.stored()).unwrap_or_default();
        let rest = stored.split_off(PAGE.min(stored.len()));
        let reading = (!rest.is_empty()).then(|| {
            BackgroundTask::begin(move |stop| {
                rest.iter().take_while(|_| !stop.load(Relaxed)).map(Summary::of).collect()
            })
        });
        let all = stored.iter().map(Summary::of).collect();
        Self { all, reading, filter: default(), found: None, page: 0, pending_delete: None }
    }

    /// Shows the filter. Returns what it allows.
    fn filtered(&mut self, ui: &mut Ui) -> Vec<usize> {
        if let Some(task) = self.reading.take_if(|task| task.result().is_some()) {
            self.all.extend(task.result().into_iter().flatten().cloned());
            self.found = None;
        }
        let before = self.filter.clone();
        self.filter.edit(ui);
        if self.filter != before {
            (self.found, self.page) = (None, 0);
        }
        let allows = |game| self.filter.allows(game, ui.language());
        let found = self.found.get_or_insert_with(|| self.all.iter().positions(allows).collect());
        self.page = self.page.min(found.len().saturating_sub(1) / PAGE);
        found.clone()
    }

    fn show_totals(&self, ui: &mut Ui, found: &[usize]) {
        let finished =
            Vec::from_iter(found.iter().filter_map(|&it| self.all[it].outcomes.as_ref()));
        let count = say!("past-count", count = found.len(), finished = finished.len());
        let people = Text::join("   ·   ", totals::by_person(finished.into_iter().flatten()));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            truncated(
                ui,
                ui.bold(
                    if self.reading.is_some() { say!("past-counting").into() } else { count },
                    17.0,
                )
                .color(theme::GILT),
            );
            ui.label(ui.rich(people).size(15.0));
        });
    }

    /// Returns whether a game was opened.
    fn show_page(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        found: &[usize],
        commands: &mut Commands,
    ) -> bool {
        let (mut is_opened, mut answer) = (false, None);
        for game in found.iter().skip(self.page * PAGE).take(PAGE).map(|&it| &self.all[it]) {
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
            Ok(()) => self.all.retain(|other| other.stored != *game),
            Err(error) => {
                let news = say!("past-delete-failed", path = game.path.display(), cause = error);
                commands.queue(|world: &mut World| {
                    world.resource_mut::<Notifications>().post(Topic::Files, news)
                });
            }
        }
        self.found = None;
        commands.run_system_cached(super::find_last_game);
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut Canvas, commands: &mut Commands) -> bool {
        let mut is_opened = false;
        if self.reading.is_some() {
            commands.write_message(RequestRedraw);
        }
        if self.all.is_empty() && self.reading.is_none() {
            aside_label(ui, say!("past-empty"));
        } else {
            let found = self.filtered(ui);
            self.show_totals(ui, &found);
            // So that the filter stays under the pointer as the list shrinks.
            let rows =
                self.all.len().min(PAGE) as f32 * (PICTURE + 8.0 + ui.spacing().item_spacing.y);
            let pager = if self.all.len() > PAGE { 30.0 } else { 0.0 };
            ui.vertical(|ui| {
                ui.set_min_height(rows + pager);
                is_opened = self.show_page(ui, canvas, &found, commands);
                turn_page(ui, &mut self.page, found.len().div_ceil(PAGE));
            });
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
