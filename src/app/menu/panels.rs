//! The three panels of the menu: the list of games, what is said of the chosen one, and who plays.

use super::{
    Menu, choice::Choice, facts, list, options::game_checkbox, past_games::Summary, seats,
};
use crate::app::ui::{footer, prelude::*};

/// The button that was clicked.
#[derive(Clone, Copy)]
pub(super) enum MenuButton {
    Evening,
    PastGames,
    Lessons,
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
}

pub(super) fn show_list(
    ui: &mut Ui,
    canvas: &mut Canvas,
    menu: &Menu,
    choice: &mut Choice,
    search: &mut String,
) -> Option<MenuButton> {
    use MenuButton::*;
    let first = [
        (Lessons, say!("menu-lessons")),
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
    let evening = button_row(bottom, &[(Evening, say!("menu-evening"))]);
    let clicked = evening.or(button_row(bottom, &first)).or(button_row(bottom, &second));
    ui.horizontal(|ui| {
        ui.label(ui.bold("Diversions", 34.0).color(theme::GILT));
        TextField::new(say!("menu-search-hint"), ui.available_width(), 40).show(ui, search);
    });
    list::show(ui, canvas, menu, search, choice);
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
    if let Some(game) = game {
        egui::ScrollArea::vertical().show(ui, |ui| {
            seats::show_players(ui, game, choice.terms_for(game), names);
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
    rows.into_iter().flatten().next().or(is_played.then_some(Play))
}

pub(super) fn describe(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    let (game, players) = match &menu.game {
        Ok(game) => (&game.variant, game.terms.seats.len()),
        Err(cause) => {
            ui.colored_label(theme::ALARM, ui.tr(say!("menu-unplayable", cause)));
            return;
        }
    };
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
                if game_checkbox(ui, variation, &mut choice.variations, None) {
                    choice.tweaks.clear();
                }
            }
        });
    });
}
