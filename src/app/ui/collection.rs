//! The list of the games of a file.

use super::{prelude::*, turn_page};
use crate::{
    app::session::{Collection, FileCommand},
    engine::storage::Headline,
};

const WIDTH: f32 = 760.0;
const ENTRY_HEIGHT: f32 = 45.0;
/// The dialog's height without its entries.
const FRAME_HEIGHT: f32 = 290.0;

#[derive(Default)]
pub(super) struct Search {
    words: String,
    /// Cached indices of the games that match.
    found: Option<Vec<usize>>,
    page: usize,
}

pub(super) fn show(
    mut canvas: Canvas,
    collection: Option<ResMut<Collection>>,
    mut search: Local<Search>,
    mut commands: Commands,
) {
    if collection.as_ref().is_some_and(DetectChanges::is_added) {
        *search = Search::default();
    }
    let Some(mut collection) = collection.filter(|collection| collection.is_listed) else { return };
    let rows = (((canvas.screen().height() - FRAME_HEIGHT) / ENTRY_HEIGHT) as usize).max(3);
    let title: String = canvas.context().tr(&collection.name).chars().take(50).collect();
    collection.is_listed = modal(&canvas.context(), title, WIDTH, |ui| {
        aside_label(ui, contents(&collection));
        if let Some(index) = search.show(ui, &collection, rows) {
            commands.queue(FileCommand::Choose(index));
        }
        !close_button(ui)
    });
}

fn contents(collection: &Collection) -> Text {
    let (count, skipped) = (collection.games.len(), collection.skipped);
    let all = if skipped > 0 || collection.has_more {
        say!("collection-part-of-file", first = skipped + 1, last = skipped + count)
    } else {
        say!("games-counted", count)
    };
    match collection.games.iter().filter(|game| game.is_err()).count() {
        0 => say!("collection-choose", games = all),
        faulty => say!("collection-choose-some-unreadable", games = all, unreadable = faulty),
    }
}

impl Search {
    /// Returns the game that was chosen.
    fn show(&mut self, ui: &mut Ui, collection: &Collection, rows: usize) -> Option<usize> {
        let (games, before) = (&collection.games, self.words.clone());
        if games.len() > rows {
            TextField::new(say!("collection-search-hint"), WIDTH, 60).show(ui, &mut self.words);
        }
        if self.words != before {
            (self.found, self.page) = (None, 0);
        }
        let found = self.found.get_or_insert_with(|| find(collection, &self.words, ui.language()));
        let (pages, top) = (found.len().div_ceil(rows), ui.cursor().top());
        self.page = self.page.min(pages.saturating_sub(1));
        let mut chosen = None;
        for &index in found.iter().skip(self.page * rows).take(rows) {
            match &games[index] {
                Ok((headline, _)) => {
                    let title = text!(collection.skipped + index + 1, ". ", headline.players);
                    chosen = chosen.or(entry(ui, title, detail(headline)).then_some(index));
                }
                Err(fault) => unreadable(ui, fault),
            }
        }
        if found.is_empty() {
            aside_label(ui, say!("search-no-match"));
        }
        // The dialog keeps its size, so that its buttons stay under the pointer.
        let bottom = top + ENTRY_HEIGHT * rows.min(games.len()) as f32;
        ui.add_space((bottom - ui.cursor().top()).max(0.0));
        turn_page(ui, &mut self.page, pages);
        chosen
    }
}

fn detail(Headline { event, result, .. }: &Headline) -> Text {
    Text::join(" · ", result.iter().chain([event]))
}

fn find(collection: &Collection, words: &str, language: Language) -> Vec<usize> {
    let plain = |text: &str| text.to_lowercase().replace('–', "-");
    let (words, games) = (plain(words), &collection.games);
    let has_all = |&index: &usize| {
        let text = match &games[index] {
            Ok((headline, _)) => text!(headline.players, " ", detail(headline)),
            Err(fault) => say!("collection-game-unreadable", cause = fault),
        };
        let text = plain(&language.format(&text));
        words.split_whitespace().all(|word| text.contains(word))
    };
    (0..games.len()).filter(has_all).collect()
}

/// Returns whether it was clicked.
fn entry(ui: &mut Ui, title: impl ToText, detail: impl ToText) -> bool {
    let (title, detail) = (&ui.tr(title), &ui.tr(detail));
    let mut job = egui::text::LayoutJob::default();
    job.append(title, 0.0, egui::TextFormat::simple(theme::bold(18.0), theme::CREAM));
    job.append(detail, 14.0, egui::TextFormat::simple(theme::italic(16.0), theme::FADED));
    let button = egui::Button::new((job, egui::Atom::grow())).truncate();
    let response = ui.add_sized([ui.available_width(), 38.0], button);
    response.read_out_as(egui::WidgetType::Button, title);
    response.clicked()
}

fn unreadable(ui: &mut Ui, fault: impl ToText) {
    let text = ui.rich(say!("collection-game-unreadable", cause = fault.as_sentence()));
    theme::sunken_frame().inner_margin(egui::vec2(12.0, 8.0)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        truncated(ui, text.color(theme::ALARM));
    });
}
