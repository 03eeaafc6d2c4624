//! The menu of games. The table beside it shows the highlighted one.

mod choice;
mod laboratory;
mod list;
mod options;
mod seats;

use bevy::prelude::{AppExit, Commands, Local, NextState, Res, ResMut};
use bevy_egui::egui::{self, RichText, Ui, vec2};
use choice::Choice;
pub use choice::Menu;

use super::{
    canvas::Canvas,
    dialogs::{Dialog, OpenDialog, modal},
    theme,
    widgets::{aside, button_row, footer, main_button, panel},
};
use crate::{
    dice::Set,
    game::Luck,
    session::{Laboratory, NewGame, OpenTray, Screen},
};

const LIST_WIDTH: f32 = 400.0;
const DETAILS_HEIGHT: f32 = 222.0;

pub(super) fn preview_choice(menu: Res<Menu>, mut commands: Commands) {
    if let Ok(game) = menu.game.clone() {
        commands.queue(NewGame { players: Default::default(), ..game });
    }
}

/// What lies over the menu.
#[derive(Clone, Copy)]
pub(super) enum Sheet {
    Options,
    Laboratory,
}

#[derive(Clone, Copy)]
enum Exit {
    Tray,
    Laboratory,
    Settings,
    Quit,
}

pub(super) fn show(
    mut canvas: Canvas,
    mut menu: ResMut<Menu>,
    mut dialog: ResMut<OpenDialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut laboratory: ResMut<Laboratory>,
    (mut sheet, mut terms): (Local<Option<Sheet>>, Local<laboratory::Terms>),
    mut commands: Commands,
) {
    let (context, whole) = (canvas.context(), canvas.screen());
    let (list, rest) = whole.split_left_right_at_x(LIST_WIDTH);
    let (table, details) = rest.split_top_bottom_at_y(rest.bottom() - DETAILS_HEIGHT);
    canvas.leave_free(table.shrink(8.0));
    let mut choice = menu.choice.clone();

    panel(&context, "games", list, vec2(20.0, 14.0), |ui| {
        match button_row(
            &mut footer(ui, 32.0),
            &[
                (Exit::Tray, "Dice tray"),
                (Exit::Laboratory, "Laboratory"),
                (Exit::Settings, "Settings"),
                (Exit::Quit, "Quit"),
            ],
        ) {
            Some(Exit::Tray) => {
                commands.queue(OpenTray { set: Set::whole(), is_numbered: false });
                screen.set(Screen::Tray);
            }
            Some(Exit::Laboratory) => *sheet = Some(Sheet::Laboratory),
            Some(Exit::Settings) => dialog.0 = Some(Dialog::Settings),
            Some(Exit::Quit) => _ = commands.write_message(AppExit::Success),
            None => {}
        }
        ui.label(RichText::new("Diversions").font(theme::bold(42.0)).color(theme::GILT));
        ui.add_space(-10.0);
        ui.label(aside("The games of Erik Olin Wright and Modest Solans"));
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| list::show(ui, &mut canvas, &menu, &mut choice));
    });
    panel(&context, "details", details, vec2(24.0, 14.0), |ui| {
        let (about, seats) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - 300.0);
        describe(
            &mut ui.new_child(
                egui::UiBuilder::new()
                    .id_salt("about")
                    .max_rect(about.with_max_x(about.right() - 24.0)),
            ),
            &menu,
            &mut choice,
        );
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(seats));
        seats::show(ui, &menu, &mut choice);
        let ui = &mut footer(ui, 81.0);
        match button_row(ui, &[(true, "Options and mixes"), (false, "Read the rules")]) {
            Some(true) => *sheet = Some(Sheet::Options),
            Some(false) => dialog.0 = Some(Dialog::Rules),
            None => {}
        }
        let play = |ui: &mut Ui| ui.vertical_centered_justified(|ui| main_button(ui, "Play")).inner;
        if ui.add_enabled_ui(menu.game.is_ok(), play).inner.clicked()
            && let Ok(game) = menu.game.clone()
        {
            commands.queue(NewGame { luck: Luck::from_seed(None), ..game });
            screen.set(Screen::Game);
        }
    });
    let stays_open = |ui: &mut Ui| button_row(ui, &[((), "Close")]).is_none();
    *sheet = sheet.filter(|sheet| match (sheet, &menu.game) {
        (Sheet::Options, _) => modal(&context, "Options and mixes", options::WIDTH, |ui| {
            options::show(ui, &menu, &mut choice);
            stays_open(ui)
        }),
        (Sheet::Laboratory, Ok(game)) => {
            modal(&context, "The laboratory", laboratory::WIDTH, |ui| {
                laboratory::show(ui, game, &mut terms, &mut laboratory);
                stays_open(ui)
            })
        }
        (Sheet::Laboratory, Err(_)) => false,
    });
    if !matches!(*sheet, Some(Sheet::Laboratory)) {
        laboratory.cancel();
    }

    if choice != menu.choice {
        menu.choose(choice);
        commands.run_system_cached(preview_choice);
    }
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
