//! The three panels of the menu: the list of games, what is said of the chosen one, and who plays.

use bevy_egui::egui::{self, RichText, Ui};

use super::{Menu, choice::Choice, facts, list, seats, shelf::Summary};
use crate::app::{
    session,
    ui::{Canvas, Field, aside, button_row, footer, gated_row, main_button, theme},
};

/// Where a button leads.
#[derive(Clone, Copy)]
pub(super) enum MenuButton {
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
    let foot = &mut footer(ui, 67.0);
    let mut door = button_row(
        foot,
        &[
            (Lessons, say!("lessons")),
            (PastGames, say!("past-games")),
            (Workshop, say!("workshop")),
            (Surprise, say!("surprise-us")),
        ],
    );
    door = door.or(button_row(
        foot,
        &[
            (Tray, say!("dice-tray")),
            (Laboratory, say!("laboratory")),
            (Settings, say!("settings")),
            (Quit, say!("quit")),
        ],
    ));
    ui.horizontal(|ui| {
        ui.label(RichText::new("Diversions").font(theme::bold(34.0)).color(theme::GILT));
        Field {
            hint: say!("find-a-game"),
            width: ui.available_width(),
            longest: 40,
            suggestions: &[],
        }
        .show(ui, search);
    });
    list::show(ui, canvas, menu, search, choice);
    door
}

/// Over the table. Returns whether it was clicked.
pub(super) fn show_continue(context: &egui::Context, table: egui::Rect, game: &Summary) -> bool {
    let area = egui::Area::new("continue".into()).pivot(egui::Align2::CENTER_TOP).fade_in(false);
    let button = |ui: &mut Ui| {
        ui.set_max_width(table.width() - 24.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        main_button(ui, &say!("panels-continue-title", title = game.title))
            .on_hover_text(&game.detail)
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
    let (game, foot) = (menu.game.as_ref().ok(), &mut footer(ui, 192.0));
    if let Some(game) = game {
        egui::ScrollArea::vertical()
            .show(ui, |ui| seats::show_players(ui, game, choice.terms_for(game), names));
    }
    let has_lesson = game.is_some_and(|game| session::Lesson::of(&game.variant).is_some());
    let rows = [
        gated_row(foot, &[(Options, say!("options-and-mixes"), true)]),
        gated_row(foot, &[(Players, say!("panels-clocks-secrets-and-undo"), game.is_some())]),
        gated_row(foot, &[(Lesson, say!("panels-learn-minute"), has_lesson)]),
        gated_row(foot, &[(Rules, say!("read-the-rules"), game.is_some())]),
    ];
    let play = |ui: &mut Ui| {
        ui.vertical_centered_justified(|ui| main_button(ui, say!("panels-play"))).inner
    };
    let is_played = foot.add_enabled_ui(game.is_some(), play).inner.clicked();
    rows.into_iter().flatten().next().or(is_played.then_some(Play))
}

pub(super) fn describe(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    let (game, players) = match &menu.game {
        Ok(game) => (&game.variant, game.terms.seats.len()),
        Err(reason) => {
            ui.colored_label(theme::ALARM, say!("options-this-cannot-be-played", reason));
            return;
        }
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.horizontal_wrapped(|ui| {
            ui.heading(game.shown_name());
            ui.add(egui::Label::new(
                aside(facts::of(game, players).replace(' ', "\u{a0}")).color(theme::GILT),
            ));
        });
        if let Some(warning) = &menu.warning {
            ui.colored_label(theme::ALARM, warning);
        }
        ui.label(RichText::new(game.shown_summary()).size(19.0));
        if let Some(credit) = game.credit() {
            ui.label(aside(credit));
        }
        ui.horizontal_wrapped(|ui| {
            for variation in
                menu.games.iter().filter(|other| other.variation_of.as_ref() == Some(&choice.game))
            {
                let mut is_ticked = choice.variations.contains(&variation.id);
                if ui
                    .checkbox(&mut is_ticked, variation.shown_name())
                    .on_hover_text(variation.shown_summary())
                    .changed()
                {
                    choice.tweaks.clear();
                    choice.variations.retain(|id| *id != variation.id);
                    choice.variations.extend(is_ticked.then(|| variation.id.clone()));
                }
            }
        });
    });
}
