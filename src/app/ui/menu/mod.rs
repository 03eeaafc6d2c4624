//! The menu of games. The table beside it shows the highlighted one.

mod choice;
mod laboratory;
mod lessons;
mod list;
mod options;
mod panels;
mod rule_names;
mod seats;
mod sheets;
mod shelf;
mod workshop;

use bevy::prelude::{AppExit, Commands, DetectChanges, NextState, Res, ResMut, State, World};
use bevy_egui::egui::vec2;

pub use choice::Menu;
use lessons::lesson_for;
use panels::{MenuButton, show_details, show_list};
use sheets::{Sheet, Sheets};
use shelf::{PastGames, Summary};

use super::{
    canvas::Canvas,
    dialogs::{Dialog, OpenDialog},
    widgets::panel,
};
use crate::{
    app::session::{
        Begin, CurrentGame, EveningScore, FileCommand, OpenTray, Screen, UserDirs, VariantLibrary,
    },
    engine::{
        computer::Player,
        dice::Set,
        game::{Playout, Purpose, Seed},
        storage::Terms,
        variants::Rules,
    },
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
        let (mut deal, mut rng) = (Playout::new(&**rules), Seed(3).stream(Purpose::Chance, 0));
        while let Some(card) = deal.choices.sample(&mut rng).filter(|action| action.is_chance()) {
            game.actions.push(card.to_string());
            deal.play(card);
        }
    }
    commands.queue(|world: &mut World| CurrentGame::unsaved(game).set_out(world));
}

/// The game that was played last is offered again, unless it is over.
pub(super) fn find_last_game(home: Option<Res<UserDirs>>, mut menu: ResMut<Menu>) {
    let last = home.and_then(|home| home.stored().first().map(Summary::of));
    menu.last_game = last.filter(|game| game.is_open_ended);
}

pub(super) fn follow_library(
    library: Res<VariantLibrary>,
    mut menu: ResMut<Menu>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if library.is_changed() && (library.has_file() || !library.is_added()) {
        menu.restock(library.all.clone());
        if *screen == Screen::Menu {
            commands.run_system_cached(preview_choice);
        }
    }
}

pub(super) fn show(
    mut canvas: Canvas,
    mut menu: ResMut<Menu>,
    (mut dialog, mut screen): (ResMut<OpenDialog>, ResMut<NextState<Screen>>),
    evening: Res<EveningScore>,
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
        (Some(MenuButton::PastGames), _) => {
            sheets.open(Sheet::PastGames(PastGames::find(sheets.home.as_deref())))
        }
        (Some(MenuButton::Lessons), _) => sheets.open(Sheet::Lessons),
        (Some(MenuButton::Workshop), _) => sheets.open(Sheet::Workshop),
        (Some(MenuButton::Players), _) => sheets.open(Sheet::Players),
        (Some(MenuButton::Options), _) => sheets.open(Sheet::Options),
        (Some(MenuButton::Laboratory), Ok(game)) => {
            sheets.open(Sheet::Laboratory(game.clone().into(), false))
        }
        (Some(MenuButton::Surprise), _) => choice = menu.surprise(&mut rand::rng()),
        (Some(MenuButton::Settings), _) => dialog.0 = Some(Dialog::Settings),
        (Some(MenuButton::Rules), _) => dialog.0 = Some(Dialog::Rules),
        (Some(MenuButton::Quit), _) => _ = commands.write_message(AppExit::Success),
        (Some(MenuButton::Tray), _) => {
            commands.queue(OpenTray { set: Set::whole(), is_numbered: false });
            screen.set(Screen::Tray);
        }
        (Some(MenuButton::Continue), _) => menu
            .last_game
            .iter()
            .for_each(|game| commands.queue(FileCommand::Resume(game.stored.clone()))),
        (Some(MenuButton::Lesson), Ok(game)) => {
            lesson_for(game).into_iter().for_each(|lesson| commands.queue(Begin(lesson.current())))
        }
        (Some(MenuButton::Play), Ok(game)) => {
            for name in
                game.terms.seats.iter().map(|seat| seat.name.trim()).filter(|name| !name.is_empty())
            {
                let names = &mut sheets.settings.names;
                names.retain(|other| other != name);
                names.insert(0, name.into());
                names.truncate(NAMES_KEPT);
            }
            commands.queue(Begin(CurrentGame::new(game.afresh(Seed::or_random(None)))));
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
