//! The three panels of the menu: the list of games, what is said of the chosen one, and who plays.

use super::{
    Menu,
    choice::Choice,
    facts,
    list::{self, Browsing},
    past_games::Summary,
    seats,
    study::Tab,
};
use crate::app::{
    session::MenuMemory,
    ui::{IconButton, footer, prelude::*},
};

/// The button that was clicked.
#[derive(Clone, Copy)]
pub(super) enum MenuButton {
    Evening,
    PastGames,
    Study(Tab),
    Workshop,
    Surprise,
    Tray,
    Laboratory,
    Settings,
    Quit,
    Players,
    Options,
    Rules,
    Lesson,
    Play,
    Continue,
    Favourite,
}

pub(super) fn show_list(
    ui: &mut Ui,
    canvas: &mut Canvas,
    (menu, memory): (&Menu, &MenuMemory),
    choice: &mut Choice,
    browsing: &mut Browsing,
) -> Option<MenuButton> {
    use MenuButton::*;
    let first = [
        (Study(Tab::Puzzles), say!("puzzles-title")),
        (PastGames, say!("menu-past-games")),
        (Workshop, say!("menu-workshop")),
        (Surprise, say!("menu-surprise")),
    ];
    let second = [
        (Tray, say!("menu-dice-tray")),
        (Laboratory, say!("menu-laboratory")),
        (Settings, say!("settings")),
        (Quit, say!("quit")),
    ];
    let bottom = &mut footer(ui, 104.0);
    let ways = [(Study(Tab::Path), say!("study-title")), (Evening, say!("menu-evening"))];
    let evening = button_row(bottom, &ways);
    let clicked = evening.or(button_row(bottom, &first)).or(button_row(bottom, &second));
    ui.horizontal(|ui| {
        ui.label(ui.bold("Diversions", 34.0).color(theme::GILT));
        TextField::new(say!("menu-search-hint"), ui.available_width(), 40)
            .show(ui, &mut browsing.search);
    });
    list::show(ui, canvas, (menu, memory), browsing, choice);
    clicked
}

/// Over the table. Returns whether it was clicked.
pub(super) fn show_continue(context: &egui::Context, table: egui::Rect, game: &Summary) -> bool {
    let area = egui::Area::new("continue".into()).pivot(egui::Align2::CENTER_TOP).fade_in(false);
    let button = |ui: &mut Ui| {
        ui.set_max_width(table.width() - 24.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        main_button(ui, say!("menu-continue", game = game.title))
            .on_hover_text(context.tr(&game.detail))
            .clicked()
    };
    area.fixed_pos(table.center_top() + egui::vec2(0.0, 12.0)).show(context, button).inner
}

pub(super) fn show_players(
    ui: &mut Ui,
    menu: &Menu,
    choice: &mut Choice,
    names: &[String],
) -> Option<MenuButton> {
    use MenuButton::*;
    let (game, bottom) = (menu.game.as_ref().ok(), &mut footer(ui, 192.0));
    let mut wants_opponent = false;
    if let Some(game) = game {
        egui::ScrollArea::vertical().show(ui, |ui| {
            wants_opponent = seats::show_players(ui, game, choice.terms_for(game), names);
            if game.rules.equipment().has_board {
                seats::show_handicap(ui, &mut choice.handicap);
            }
        });
    }
    let rows = [
        button_row_enabled(bottom, &[(Options, say!("menu-options"), true)]),
        button_row_enabled(bottom, &[(Players, say!("menu-terms"), game.is_some())]),
        button_row_enabled(bottom, &[(Lesson, say!("menu-learn"), menu.lesson().is_some())]),
        button_row_enabled(bottom, &[(Rules, say!("menu-read-rules"), game.is_some())]),
    ];
    let play =
        |ui: &mut Ui| ui.vertical_centered_justified(|ui| main_button(ui, say!("menu-play"))).inner;
    let is_played = bottom.add_enabled_ui(game.is_some(), play).inner.clicked();
    let others = is_played.then_some(Play).or(wants_opponent.then_some(Study(Tab::Opponents)));
    rows.into_iter().flatten().next().or(others)
}

pub(super) fn describe(
    ui: &mut Ui,
    canvas: &mut Canvas,
    (menu, memory): (&Menu, &MenuMemory),
    choice: &mut Choice,
) -> Option<MenuButton> {
    let (game, players) = match &menu.game {
        Ok(game) => (&game.variant, game.terms.seats.len()),
        Err(cause) => {
            ui.colored_label(theme::ALARM, ui.tr(say!("menu-unplayable", cause)));
            return None;
        }
    };
    let (icon, name) = match memory.favourites.contains(&choice.recipe()) {
        true => ("full-star", say!("menu-remove-favourite")),
        false => ("star", say!("menu-add-favourite")),
    };
    let (size, all) = (vec2(36.0, 36.0), ui.max_rect());
    let corner = &mut ui.new_child(UiBuilder::new().max_rect(all.with_min_x(all.right() - size.x)));
    let star = IconButton { icon, name: name.into(), word: None, is_enabled: true };
    let is_starred = star.show(corner, canvas, size, theme::GILT).clicked();
    ui.set_max_width(all.width() - size.x - 4.0);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.horizontal_wrapped(|ui| {
            ui.heading(ui.tr(game.title()));
            let facts = ui.tr(facts::of(game, players)).replace(' ', "\u{a0}");
            ui.label(aside(facts).color(theme::GILT));
        });
        if let Some(warning) = &menu.warning {
            ui.colored_label(theme::ALARM, ui.tr(warning));
        }
        ui.label(ui.rich(game.description()).size(19.0));
        if let Some(credit) = game.credit() {
            aside_label(ui, credit);
        }
        ui.horizontal_wrapped(|ui| {
            for variation in menu.variations_of(&choice.game) {
                let mut is_checked = choice.variations.contains(&variation.id);
                let response = ui.checkbox(&mut is_checked, ui.tr(variation.title()));
                if response.on_hover_text(ui.tr(variation.description())).changed() {
                    choice.variations.retain(|id| *id != variation.id);
                    choice.variations.extend(is_checked.then(|| variation.id.clone()));
                    choice.tweaks.clear();
                }
            }
        });
    });
    is_starred.then_some(MenuButton::Favourite)
}
