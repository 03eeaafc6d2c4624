//! The menu of games. The table beside it shows the highlighted one.

mod choice;
mod laboratory;
mod list;
mod options;
mod seats;
mod sheets;
mod shelf;
mod workshop;

use bevy::prelude::{AppExit, Commands, DetectChanges, Local, NextState, Res, ResMut};
use bevy_egui::egui::{self, RichText, Ui, vec2};
use choice::Choice;
pub use choice::Menu;
use sheets::{Sheet, Sheets};
use shelf::{PastGames, Summary};

use super::{
    canvas::Canvas,
    dialogs::{Dialog, OpenDialog, modal},
    theme,
    widgets::{aside, button_row, footer, gated_row, main_button, panel},
};
use crate::{
    computer::Player,
    dice::Set,
    game::{Luck, Playout, Purpose},
    records::{Record, Terms},
    session::{
        Begin, Errand, Evening, Home, Library, Occasion, Offered, OpenTray, Screen, lessons,
    },
    variants::Rules,
};

const LIST_WIDTH: f32 = 400.0;
const DETAILS_HEIGHT: f32 = 222.0;
const NAMES_KEPT: usize = 10;

pub(super) fn preview_choice(menu: Res<Menu>, mut commands: Commands) {
    let Ok(mut game) = menu.game.clone() else { return };
    // Cards look their best dealt, and face up, as they lie when nobody has anything to hide.
    let player = if game.variant.is_bridge() { Player::Random } else { Player::Human };
    game.terms = Terms::of(&vec![player; game.terms.seats.len()]);
    if let Rules::Bridge(rules) = &game.rules {
        let (mut deal, mut rng) = (Playout::new(&**rules), Luck(3).stream(Purpose::Chance, 0));
        while let Some(card) = deal.choices.sample(&mut rng).filter(|action| action.is_chance()) {
            game.actions.push(card.to_string());
            deal.play(card);
        }
    }
    commands.queue(|world: &mut bevy::prelude::World| Occasion::unsaved(game).set_out(world));
}

/// The game that was played last is offered again, unless it is over.
pub(super) fn find_last_game(home: Option<Res<Home>>, mut menu: ResMut<Menu>) {
    let last = home.and_then(|home| home.stored().first().map(Summary::of));
    menu.last_game = last.filter(|game| game.is_open_ended);
}

pub(super) fn follow_library(
    library: Res<Library>,
    mut menu: ResMut<Menu>,
    screen: Res<bevy::prelude::State<Screen>>,
    mut commands: Commands,
) {
    if library.is_changed() && !library.is_added() {
        menu.restock(library.all.clone());
        if *screen == Screen::Menu {
            commands.run_system_cached(preview_choice);
        }
    }
}

pub(super) fn show_offered(
    mut canvas: Canvas,
    offered: Option<Res<Offered>>,
    mut page: Local<usize>,
    mut commands: Commands,
) {
    let Some(offered) = offered else { return *page = 0 };
    if !modal(&canvas.context(), "Which game?", shelf::WIDTH, |ui| {
        shelf::show_offered(ui, &offered.0, &mut page, &mut commands)
    }) {
        commands.remove_resource::<Offered>();
    }
}

#[derive(Clone, Copy)]
enum Door {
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

pub(super) fn show(
    mut canvas: Canvas,
    mut menu: ResMut<Menu>,
    (mut dialog, mut screen): (ResMut<OpenDialog>, ResMut<NextState<Screen>>),
    evening: Res<Evening>,
    mut sheets: Sheets,
    mut commands: Commands,
) {
    let (context, whole) = (canvas.context(), canvas.screen());
    let (list, rest) = whole.split_left_right_at_x(LIST_WIDTH);
    let (table, details) = rest.split_top_bottom_at_y(rest.bottom() - DETAILS_HEIGHT);
    canvas.leave_free(table.shrink(8.0));
    let (mut choice, mut door) = (menu.choice.clone(), None);
    panel(&context, "details", details, vec2(24.0, 12.0), |ui| {
        door = show_details(ui, &menu, &mut choice)
    });
    panel(&context, "games", list, vec2(20.0, 14.0), |ui| {
        door = door.or(show_list(ui, &mut canvas, &menu, &mut choice, &evening))
    });

    match (door, &menu.game) {
        (Some(Door::PastGames), _) => {
            sheets.open(Sheet::PastGames(PastGames::find(sheets.home.as_deref())))
        }
        (Some(Door::Lessons), _) => sheets.open(Sheet::Lessons),
        (Some(Door::Workshop), _) => sheets.open(Sheet::Workshop),
        (Some(Door::Players), _) => sheets.open(Sheet::Players),
        (Some(Door::Options), _) => sheets.open(Sheet::Options),
        (Some(Door::Laboratory), Ok(game)) => {
            sheets.open(Sheet::Laboratory(game.clone().into(), false))
        }
        (Some(Door::Surprise), _) => choice = menu.surprise(&mut rand::rng()),
        (Some(Door::Settings), _) => dialog.0 = Some(Dialog::Settings),
        (Some(Door::Rules), _) => dialog.0 = Some(Dialog::Rules),
        (Some(Door::Quit), _) => _ = commands.write_message(AppExit::Success),
        (Some(Door::Tray), _) => {
            commands.queue(OpenTray { set: Set::whole(), is_numbered: false });
            screen.set(Screen::Tray);
        }
        (Some(Door::Continue), _) => menu
            .last_game
            .iter()
            .for_each(|game| commands.queue(Errand::Resume(game.stored.clone()))),
        (Some(Door::Lesson), Ok(game)) => {
            lesson_for(game).into_iter().for_each(|lesson| commands.queue(Begin(lesson.occasion())))
        }
        (Some(Door::Play), Ok(game)) => {
            for name in
                game.terms.seats.iter().map(|seat| seat.name.trim()).filter(|name| !name.is_empty())
            {
                let names = &mut sheets.settings.names;
                names.retain(|other| other != name);
                names.insert(0, name.into());
                names.truncate(NAMES_KEPT);
            }
            commands.queue(Begin(Occasion::new(game.afresh(Luck::from_seed(None)))));
        }
        _ => {}
    }
    sheets.show(&mut canvas, &menu, &mut choice);
    if choice != menu.choice {
        let is_same_game = choice.is_same_game(&menu.choice);
        menu.choose(choice);
        if !is_same_game {
            commands.run_system_cached(preview_choice);
        }
    }
}

fn lesson_for(game: &Record) -> Option<&'static crate::session::Lesson> {
    let setup = game.rules.chess().map(|rules| &rules.setup);
    let by_kind = setup.and_then(|setup| {
        setup.has_cards().then_some("cards-hand").or(setup.has_chance().then_some("dice-2d8"))
    });
    let ids = game.variant.lineage.iter().map(String::as_str).chain(by_kind);
    ids.into_iter().find_map(|id| lessons().iter().find(|lesson| lesson.variant == id))
}

fn show_list(
    ui: &mut Ui,
    canvas: &mut Canvas,
    menu: &Menu,
    choice: &mut Choice,
    evening: &Evening,
) -> Option<Door> {
    use Door::*;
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

fn show_details(ui: &mut Ui, menu: &Menu, choice: &mut Choice) -> Option<Door> {
    use Door::*;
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
    let players = if game.is_some_and(|game| game.variant.is_bridge()) {
        "Players"
    } else {
        "Players and clocks"
    };
    let mut door = gated_row(
        foot,
        &[(Players, players, game.is_some()), (Options, "Options and mixes", true)],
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
