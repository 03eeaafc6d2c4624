//! The families of games, and the games of the one that is open or that a search finds.

use super::{Menu, choice::Choice, facts};
use crate::app::ui::{fitted, prelude::*};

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
    menu: &Menu,
    search: &mut String,
    choice: &mut Choice,
) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    let (families, mut games) = (families(menu.listed()), found(menu, search, ui.language()));
    let width = (ui.available_width() - 4.0) / 2.0;
    for pair in families.chunks(2) {
        ui.horizontal(|ui| {
            for (name, members) in pair {
                let is_open = search.trim().is_empty()
                    && members.iter().any(|game| game.id == menu.choice.game);
                let label = (
                    canvas.image(Picture::of_game(members[0]), 28.0),
                    fitted(ui, name, theme::bold(16.5), width - 46.0),
                    egui::Atom::grow(),
                );
                ui.spacing_mut().button_padding = vec2(4.0, 3.0);
                let button = egui::Button::new(label).selected(is_open).truncate();
                if ui.add_sized([width, 36.0], button).clicked() && !is_open {
                    search.clear();
                    *choice = choice.switched_to(&members[0].id);
                }
                if is_open {
                    games.clone_from(members);
                }
            }
        });
    }
    ui.add_space(4.0);
    let area = egui::ScrollArea::vertical().id_salt(games.first().map(|game| &game.id));
    area.auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        if games.is_empty() {
            aside_label(ui, say!("search-no-match"));
        }
        for game in games {
            if show_row(ui, canvas, game, choice.game == game.id).clicked() {
                *choice = choice.switched_to(&game.id);
            }
        }
    });
}

/// The games that have every word, themselves or in one of their variations.
fn found<'a>(menu: &'a Menu, search: &str, language: Language) -> Vec<&'a Variant> {
    let search = search.to_lowercase();
    let has_all = |game: &Variant| {
        let words =
            [game.title(), game.description(), game.family_title(), game.credit().to_text()];
        let text = language.format(&Text::join(" ", words)).to_lowercase();
        search.split_whitespace().all(|word| text.contains(word))
    };
    let is_found = |game: &&Variant| has_all(game) || menu.variations_of(&game.id).any(has_all);
    menu.listed().filter(|_| !search.trim().is_empty()).filter(is_found).collect()
}

fn show_row(ui: &mut Ui, canvas: &mut Canvas, game: &Variant, is_chosen: bool) -> egui::Response {
    const HEIGHT: f32 = 47.0;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
    let title = ui.tr(game.title());
    #[expect(clippy::disallowed_methods, reason = "it also tells whether it is chosen")]
    response.widget_info(|| {
        egui::WidgetInfo::selected(egui::WidgetType::Button, true, is_chosen, &title)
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
    let line = |text: RichText| egui::Label::new(text).truncate().show_tooltip_when_elided(false);
    let name = ui.add(line(ui.bold(game.title(), 18.0)));
    ui.add(line(ui.rich(game.description()).size(14.5).color(theme::FADED)));
    // Beside a long name there is room only for the minutes.
    let forms = [facts::of(game, if game.is_bridge() { 4 } else { 2 }), facts::duration(game)]
        .map(|text| ui.painter().layout_no_wrap(ui.tr(text), theme::italic(14.0), theme::GILT));
    let room = words.right() - name.rect.right();
    if let Some(facts) = forms.into_iter().find(|form| form.size().x < room) {
        let corner = words.right_top() + vec2(4.0 - facts.size().x, 3.0);
        ui.painter().galley(corner, facts, theme::GILT);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

#[test]
fn a_search_finds_games_by_their_words_and_by_their_variations() {
    let menu = Menu::new(crate::engine::variants::Catalogue::built_in());
    let ids = |words| {
        found(&menu, words, Language::ENGLISH)
            .iter()
            .map(|game| game.id.clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(ids("STONES"), ["obstacle"]);
    assert_eq!(ids("pool shuffled"), ["suspension"]);
    assert!(ids("backgammon").is_empty());
}
