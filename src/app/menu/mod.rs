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
mod trials;
mod workshop;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

pub use choice::Menu;
use lessons::lesson_for;
use panels::{MenuButton, show_details, show_list};
use sheets::{Sheet, Sheets};
use shelf::{PastGames, Summary};
pub use trials::Laboratory;

use crate::{
    app::{
        session::{
            CurrentGame, EveningScore, FileCommand, Flow, NewGame, Saver, Screen, UserDirs,
            VariantLibrary,
        },
        tray::OpenTray,
        ui::{Canvas, Dialog, Layer, OpenDialog, panel},
    },
    engine::{computer::Player, dice::Set, game::Seed},
};

const LIST_WIDTH: f32 = 400.0;
const DETAILS_HEIGHT: f32 = 222.0;
const NAMES_KEPT: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Laboratory>()
        .add_systems(
            OnEnter(Screen::Menu),
            ((keep_phone_seats, preview_choice).chain(), find_last_game),
        )
        .add_systems(Update, follow_library.after(Flow::Session).before(Flow::Keeping))
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Layer::Screen).run_if(in_state(Screen::Menu)),
        );
}

/// Guests who have joined are expected at the next game.
fn keep_phone_seats(current: If<Res<CurrentGame>>, mut menu: ResMut<Menu>) {
    let seats = &current.record.terms.seats;
    if current.record.terms.has_phones() {
        let players: Vec<_> =
            (0..seats.len()).map(|person| seats[current.person_in(person)].player).collect();
        let choice = menu.choice.clone().with_phones_of(&players);
        menu.choose(choice);
    }
}

fn preview_choice(menu: Res<Menu>, mut commands: Commands) {
    let Ok(game) = menu.game.clone() else { return };
    // Cards look their best dealt, and face up, as they lie when nobody has anything to hide.
    let game = NewGame::still(game.with_players(Player::Random).with_seed(Seed(3)));
    commands.queue(|world: &mut World| game.set_out(world));
}

/// The game that was played last is offered again, unless it is over.
fn find_last_game(home: Option<Res<UserDirs>>, mut saver: ResMut<Saver>, mut menu: ResMut<Menu>) {
    saver.finish();
    let last = home.and_then(|home| home.stored().first().map(Summary::of));
    menu.last_game = last.filter(|game| game.is_open_ended);
}

fn follow_library(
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

fn show(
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
            lesson_for(game).into_iter().for_each(|lesson| commands.queue(lesson.game()))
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
            commands.queue(NewGame::saved(game.afresh(Seed::or_random(None))));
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
