//! Lists of games to open: the past ones, and those of a file.

use std::time::SystemTime;

use bevy::prelude::Commands;
use bevy_egui::{
    EguiClipboard,
    egui::{self, Ui, text::LayoutJob},
};

use crate::{
    game::Named,
    records::{Record, Stored},
    screens::{
        files::Browse,
        theme,
        widgets::{aside, button_row, gated_row},
    },
    session::{Errand, Home},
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
        let read = stored.open().and_then(|(record, _)| Ok((state(&record)?, record)));
        let (title, detail, is_open_ended) = match read {
            Ok(((state, goes_on), record)) => (
                record.variant.name.clone(),
                format!("{} · {state} · {}", players(&record), age(stored.changed)),
                goes_on,
            ),
            Err(cause) => {
                ("A game that cannot be opened".into(), crate::game::capitalised(&cause), false)
            }
        };
        Self { stored: stored.clone(), title, detail, is_open_ended }
    }
}

/// With whether it goes on.
fn state(record: &Record) -> Result<(String, bool), String> {
    let referee = record.replayed()?;
    Ok(match referee.rubber() {
        Some(live) if live.to_act().is_none() => ("the rubber is over".into(), false),
        Some(live) => (format!("hand {}", live.sheet().len() + 1), true),
        None => match referee.game().outcome() {
            None => (format!("move {}", referee.game().position().round), true),
            Some(outcome) => (
                outcome.winner.map_or("drawn".into(), |side| format!("{} won", side.name())),
                false,
            ),
        },
    })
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

fn entry(ui: &mut Ui, title: &str, detail: &str) -> bool {
    let mut job = LayoutJob::default();
    job.append(title, 0.0, egui::TextFormat::simple(theme::bold(18.0), theme::CREAM));
    job.append(detail, 14.0, egui::TextFormat::simple(theme::italic(16.0), theme::FADED));
    let button = egui::Button::new((job, egui::Atom::grow())).truncate();
    let response = ui.add_sized([ui.available_width(), 38.0], button);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, title));
    response.clicked()
}

/// Returns whether it was turned.
fn turn_page(ui: &mut Ui, page: &mut usize, count: usize) -> bool {
    let buttons = [
        (false, "Earlier in the list", *page > 0),
        (true, "Further down", (*page + 1) * PAGE < count),
    ];
    let turned = (count > PAGE).then(|| gated_row(ui, &buttons)).flatten();
    turned.inspect(|&is_on| *page = if is_on { *page + 1 } else { *page - 1 }).is_some()
}

/// Only the games of one page are read.
pub struct PastGames {
    all: Vec<Stored>,
    page: usize,
    shown: Vec<Summary>,
}

impl PastGames {
    pub fn find(home: Option<&Home>) -> Self {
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
        let mut errand = chosen.map(|game| Errand::Resume(game.stored.clone()));
        if turn_page(ui, &mut self.page, self.all.len()) {
            self.shown =
                self.all.iter().skip(self.page * PAGE).take(PAGE).map(Summary::of).collect();
        }
        ui.label(aside("A saved game, a PGN or a PBN file can also be dropped on the window."));
        let button = button_row(
            ui,
            &["Open a file…", "Paste a game or a FEN", "Close"].map(|text| (text, text)),
        );
        match button {
            Some("Open a file…") => commands.queue(Browse::OpenGame),
            Some("Paste a game or a FEN") => {
                errand = Some(Errand::Paste(clipboard.get_text().unwrap_or_default()))
            }
            _ => {}
        }
        let stays_open = button.is_none() && errand.is_none();
        errand.into_iter().for_each(|errand| commands.queue(errand));
        stays_open
    }
}

/// Returns whether it stays open.
pub fn show_offered(
    ui: &mut Ui,
    records: &[Record],
    page: &mut usize,
    commands: &mut Commands,
) -> bool {
    let mut stays_open = true;
    for (record, number) in records.iter().zip(1..).skip(*page * PAGE).take(PAGE) {
        let about = record.tags.iter().filter(|(name, value)| {
            ["Event", "Date", "Board", "Contract", "Result"].contains(&&**name)
                && !value.starts_with('?')
        });
        let detail = about.map(|(_, value)| &**value).collect::<Vec<_>>().join(" · ");
        if entry(ui, &format!("{number}. {}", players(record)), &detail) {
            commands.queue(Errand::Play(record.clone().into()));
            stays_open = false;
        }
    }
    turn_page(ui, page, records.len());
    button_row(ui, &[((), "Close")]).is_none() && stays_open
}
