//! The two panels of the menu: the list of games, and what is said of the chosen one.

use bevy_egui::{
    egui,
    egui::{RichText, Ui},
};

use super::{Menu, choice::Choice, lessons::lesson_for, list, seats};
use crate::app::{
    session::EveningScore,
    ui::{Canvas, aside, button_row, footer, gated_row, main_button, theme},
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
    evening: &EveningScore,
) -> Option<MenuButton> {
    use MenuButton::*;
    let foot = &mut footer(ui, 67.0);
    let mut door = button_row(
        foot,
        &[
            (Lessons, "Lessons"),
            (PastGames, "Past games"),
            (Workshop, "Workshop"),
            (Surprise, "Surprise us"),
        ],
    );
    door = door.or(button_row(
        foot,
        &[(Tray, "Dice tray"), (Laboratory, "Laboratory"), (Settings, "Settings"), (Quit, "Quit")],
    ));
    ui.label(RichText::new("Diversions").font(theme::bold(42.0)).color(theme::GILT));
    ui.add_space(-10.0);
    let line = evening
        .standings()
        .map_or("The games of Erik Olin Wright and Modest Solans".into(), |score| {
            format!("This evening: {score}")
        });
    ui.add(egui::Label::new(aside(line)).truncate());
    if let Some(game) = &menu.last_game {
        let response = ui.vertical_centered_justified(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            main_button(ui, &format!("Continue {}", game.title))
        });
        door = door.or(response.inner.clicked().then_some(Continue));
    }
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .show(ui, |ui| list::show(ui, canvas, menu, choice));
    door
}

pub(super) fn show_details(ui: &mut Ui, menu: &Menu, choice: &mut Choice) -> Option<MenuButton> {
    use MenuButton::*;
    let (about, seats) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - 300.0);
    describe(
        &mut ui.new_child(
            egui::UiBuilder::new()
                .id_salt("about")
                .max_rect(about.with_max_x(about.right() - 24.0)),
        ),
        menu,
        choice,
    );
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(seats));
    let (game, foot) = (menu.game.as_ref().ok(), &mut footer(ui, 118.0));
    game.into_iter().for_each(|game| seats::show_briefly(ui, game, choice.terms_for(game)));
    let mut door = gated_row(
        foot,
        &[(Players, "Players and clocks", game.is_some()), (Options, "Options and mixes", true)],
    );
    door = door.or(gated_row(
        foot,
        &[
            (Rules, "Read the rules", game.is_some()),
            (Lesson, "Learn it in a minute", game.and_then(lesson_for).is_some()),
        ],
    ));
    let play = |ui: &mut Ui| ui.vertical_centered_justified(|ui| main_button(ui, "Play")).inner;
    door.or(foot.add_enabled_ui(game.is_some(), play).inner.clicked().then_some(Play))
}

fn describe(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    let game = match &menu.game {
        Ok(game) => &game.variant,
        Err(reason) => {
            ui.colored_label(theme::ALARM, format!("This cannot be played: {reason}."));
            return;
        }
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.heading(&game.name);
        if let Some(warning) = &menu.warning {
            ui.colored_label(theme::ALARM, warning);
        }
        ui.label(RichText::new(&game.summary).size(19.0));
        if let Some(credit) = game.credit() {
            ui.label(aside(credit));
        }
        ui.horizontal_wrapped(|ui| {
            for variation in
                menu.games.iter().filter(|other| other.variation_of.as_ref() == Some(&choice.game))
            {
                let mut is_ticked = choice.variations.contains(&variation.id);
                if ui
                    .checkbox(&mut is_ticked, &variation.name)
                    .on_hover_text(&variation.summary)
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
