//! The shelves and the families, and the games of the one that is open or that a search finds.

use super::{
    Menu,
    choice::Choice,
    facts, search,
    shelves::{Entry, Shelf},
};
use crate::app::{
    session::MenuMemory,
    ui::{fitted, prelude::*},
};

/// What the list shows: what is searched for, or else a shelf, or else the chosen game's family.
#[derive(Default)]
pub struct Browsing {
    pub search: String,
    shelf: Option<Shelf>,
    /// The game that was chosen in the last frame.
    chosen: Option<String>,
}

impl Browsing {
    /// The first shelf opens first. Any shelf gives way to a game that is chosen from elsewhere.
    fn follow(&mut self, menu: &Menu, memory: &MenuMemory) {
        let game = &menu.choice.game;
        let has_it =
            |shelf: &Shelf| shelf.entries(menu, memory).iter().any(|it| it.0.game == *game);
        match self.chosen.replace(game.clone()) {
            None => self.shelf = [Shelf::Start, Shelf::Recent].into_iter().find(has_it),
            Some(before) if before != *game => self.shelf = self.shelf.filter(has_it),
            Some(_) => {}
        }
    }
}

pub(super) fn families<'a>(
    games: impl Iterator<Item = &'a Variant>,
) -> Vec<(Text, Vec<&'a Variant>)> {
    let mut families: Vec<(Text, Vec<_>)> = Vec::new();
    for game in games {
        match families.iter_mut().find(|(name, _)| *name == game.family_title()) {
            Some((_, members)) => members.push(game),
            None => families.push((game.family_title(), vec![game])),
        }
    }
    families
}

pub(super) fn show(
    ui: &mut Ui,
    canvas: &mut Canvas,
    (menu, memory): (&Menu, &MenuMemory),
    browsing: &mut Browsing,
    choice: &mut Choice,
) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    browsing.follow(menu, memory);
    show_shelves(ui, browsing);
    ui.add_space(3.0);
    let family = show_families(ui, canvas, menu, browsing, choice);
    let shelf = browsing.shelf.filter(|_| browsing.search.trim().is_empty());
    let (entries, note) = match (family, shelf) {
        (Some(entries), _) => (entries, Message::EMPTY),
        (_, Some(shelf)) => (shelf.entries(menu, memory), shelf.wording()[1]),
        _ => search::find(menu, &browsing.search, ui.language()),
    };
    ui.add_space(2.0);
    let first = entries.first().map(|(_, game)| &game.id);
    egui::ScrollArea::vertical().id_salt((note, first)).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        if !note.is_empty() {
            aside_label(ui, note);
        }
        // A shelf may have a game both by itself and in a mix.
        let own = menu.choice.recipe();
        let exact = entries.iter().position(|(recipe, _)| *recipe == own);
        let plain = entries.iter().position(|(_, game)| game.id == own.game);
        for (index, (recipe, game)) in entries.iter().enumerate() {
            let players = if game.is_bridge() {
                game.bridge(None).map_or(4, |it| it.setup.players)
            } else {
                2
            };
            let row = Row { game, line: game.description(), players: Some(players) };
            if row.show(ui, canvas, exact.or(plain) == Some(index)).clicked() {
                *choice = choice.following(recipe);
            }
        }
    });
}

fn show_shelves(ui: &mut Ui, browsing: &mut Browsing) {
    let mut open = browsing.shelf.filter(|_| browsing.search.trim().is_empty());
    for shelves in Shelf::ALL.chunks(3) {
        let buttons = Vec::from_iter(shelves.iter().map(|&it| (Some(it), it.wording()[0])));
        if choice_row(ui, &mut open, &buttons) {
            browsing.search.clear();
            browsing.shelf = open;
        }
    }
}

/// Returns the games of the one that is open.
fn show_families(
    ui: &mut Ui,
    canvas: &mut Canvas,
    menu: &Menu,
    browsing: &mut Browsing,
    choice: &mut Choice,
) -> Option<Vec<Entry>> {
    let (width, mut open) = ((ui.available_width() - 4.0) / 2.0, None);
    for pair in families(menu.listed()).chunks(2) {
        ui.horizontal(|ui| {
            for (name, members) in pair {
                let has_choice = members.iter().any(|game| game.id == menu.choice.game);
                let is_open =
                    has_choice && browsing.shelf.is_none() && browsing.search.trim().is_empty();
                let label = (
                    canvas.image(Picture::of_game(members[0]), 26.0),
                    fitted(ui, name, theme::bold(16.5), width - 46.0),
                    egui::Atom::grow(),
                );
                ui.spacing_mut().button_padding = vec2(4.0, 3.0);
                let button = egui::Button::new(label).selected(is_open).truncate();
                let is_clicked = ui.add_sized([width, 32.0], button).clicked();
                if is_clicked {
                    browsing.search.clear();
                    browsing.shelf = None;
                }
                if is_clicked && !has_choice {
                    *choice = choice.switched_to(&members[0].id);
                }
                if is_clicked || (is_open && open.is_none()) {
                    let entry = |&game: &&Variant| Some((menu.recipe_of(&game.id)?, game.clone()));
                    open = Some(members.iter().filter_map(entry).collect());
                }
            }
        });
    }
    open
}

/// A game's picture and name, with a line under it.
pub(super) struct Row<'a> {
    pub game: &'a Variant,
    pub line: Text,
    /// If they are to be given, with the minutes.
    pub players: Option<usize>,
}

impl Row<'_> {
    pub fn show(self, ui: &mut Ui, canvas: &mut Canvas, is_chosen: bool) -> egui::Response {
        const HEIGHT: f32 = 47.0;
        let Self { game, line, players } = self;
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
        let title = ui.tr(game.title());
        #[expect(clippy::disallowed_methods, reason = "it also tells whether it is chosen")]
        response.widget_info(|| {
            egui::WidgetInfo::selected(egui::WidgetType::Button, ui.is_enabled(), is_chosen, &title)
        });
        if is_chosen || response.hovered() {
            let edge = egui::Stroke::new(1.0, if is_chosen { theme::GILT } else { theme::TARNISH });
            ui.painter().rect(rect, 5.0, theme::RAISED, edge, egui::StrokeKind::Inside);
        }
        let (picture, words) = rect.shrink(4.0).split_left_right_at_x(rect.left() + HEIGHT - 4.0);
        canvas.image(Picture::of_game(game), picture.height()).paint_at(ui, picture);
        let words = words.expand2(vec2(-7.0, 1.0));
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(words));
        ui.spacing_mut().item_spacing.y = 0.0;
        let label =
            |text: RichText| egui::Label::new(text).truncate().show_tooltip_when_elided(false);
        let name = ui.add(label(ui.bold(game.title(), 18.0)));
        ui.add(label(ui.rich(line).size(14.5).color(theme::FADED)));
        // Beside a long name there is room only for the minutes.
        let forms = match players {
            Some(players) => vec![facts::of(game, players), facts::duration(game)],
            None => Vec::from_iter(is_chosen.then(|| say!("mix-is-in").into())),
        };
        let lay_out =
            |text| ui.painter().layout_no_wrap(ui.tr(text), theme::italic(14.0), theme::GILT);
        let room = words.right() - name.rect.right();
        if let Some(facts) = forms.into_iter().map(lay_out).find(|form| form.size().x < room) {
            let corner = words.right_top() + vec2(4.0 - facts.size().x, 3.0);
            ui.painter().galley(corner, facts, theme::GILT);
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }
}
