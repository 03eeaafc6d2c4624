//! The menu of games. The table beside it shows the highlighted one.

mod choice;
mod dialogs;
mod facts;
mod laboratory;
mod list;
mod lobby;
mod options;
mod panels;
mod past_games;
mod rule_names;
mod search;
mod seats;
mod shelves;
mod study;
mod totals;
mod welcome;
mod workshop;

pub use choice::Menu;
#[cfg(test)]
pub use laboratory::Laboratory;

use dialogs::{MenuDialog, MenuDialogs};
use panels::{MenuButton, describe, show_continue, show_list, show_players};
use past_games::{PastGames, Summary};

use crate::app::{
    session::{EveningCommand, FileCommand, Imported, Lesson, Saver, VariantLibrary},
    tray::OpenTray,
    ui::prelude::*,
};

const DETAILS_HEIGHT: f32 = 164.0;
/// So many of the latest games are looked through for one to continue.
const RECENT_GAMES: usize = 40;
const NAMES_KEPT: usize = 10;

pub fn plugin(app: &mut App) {
    app.world_mut()
        .run_system_cached(restore_last_choice)
        .expect("the menu and the settings come first");
    let on_enter = ((keep_phone_seats, preview_choice).chain(), find_last_game);
    let has_evening = |phones: Res<Phones>| phones.evening().is_some();
    let menu =
        (show, study::show, welcome::show.run_if(welcome::is_due)).chain().run_if(not(has_evening));
    let panels = (menu, lobby::show).chain().in_set(Layer::Screen);
    app.add_plugins((laboratory::plugin, study::plugin))
        .add_systems(OnEnter(Screen::Menu), on_enter)
        .add_systems(
            Update,
            (follow_library, choose_imported).chain().after(Flow::Session).before(Flow::Keeping),
        )
        .add_systems(
            Update,
            shelves::note_game.in_set(Flow::Keeping).run_if(resource_added::<CurrentGame>),
        )
        .add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Screen::Menu)));
}

fn restore_last_choice(settings: Res<Settings>, mut menu: ResMut<Menu>) {
    if let Some(terms) = &settings.terms {
        let choice = menu.choice.clone().with_terms(terms);
        menu.choose(choice);
    }
    settings.menu.last_choice.iter().for_each(|recipe| menu.restore(recipe.clone()));
}

/// Guests who have joined are expected at the next game.
fn keep_phone_seats(current: If<Res<CurrentGame>>, mut menu: ResMut<Menu>) {
    let seats = &current.record.terms.seats;
    if current.record.terms.has_phones() && !current.is_of_evening {
        let players: Vec<_> =
            (0..seats.len()).map(|person| seats[current.person_in(person)].player).collect();
        let choice = menu.choice.clone().with_phones_of(&players);
        menu.choose(choice);
    }
}

fn preview_choice(menu: Res<Menu>, settings: Res<Settings>, mut commands: Commands) {
    menu.game.iter().for_each(|game| preview(game.clone(), &settings, &mut commands));
}

/// The table plays the game's lesson, where that shows something and its rules allow it.
fn preview(game: Record, settings: &Settings, commands: &mut Commands) {
    let lesson = Lesson::of(&game.variant)
        .filter(|_| !settings.reduces_motion && game.variant.heading.is_some())
        .filter(|_| game.variant.handicap().is_none());
    if let Some(demonstration) = lesson.and_then(|lesson| lesson.demonstration(&game.variant)) {
        return commands.queue(demonstration);
    }
    // Cards look their best dealt, and face up, as they lie when nobody has anything to hide.
    let game = NewGame::still(game.with_players(Player::Random).with_seed(Seed(3)));
    commands.queue(|world: &mut World| game.set_out(world));
}

fn new_game(game: &Record) -> NewGame {
    NewGame::saved(game.afresh(Seed::or_random(None)))
}

fn open_tray(commands: &mut Commands) {
    commands.queue(|world: &mut World| OpenTray::last(world.resource()).apply(world));
    commands.set_state(Screen::Tray);
}

/// The latest game that is not over is offered again.
fn find_last_game(home: Option<Res<UserDirs>>, mut saver: ResMut<Saver>, mut menu: ResMut<Menu>) {
    saver.finish();
    let stored = home.map(|home| home.stored()).unwrap_or_default();
    menu.last_game =
        stored.iter().take(RECENT_GAMES).map(Summary::of).find(|game| game.is_unfinished);
}

fn follow_library(
    library: Res<VariantLibrary>,
    mut menu: ResMut<Menu>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if library.is_changed() && (library.has_file() || !library.is_added()) {
        menu.set_catalogue(library.all.clone());
        if *screen == Screen::Menu {
            commands.run_system_cached(preview_choice);
        }
    }
}

fn choose_imported(
    mut imports: MessageReader<Imported>,
    mut menu: ResMut<Menu>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if let Some(recipe) = imports.read().last().and_then(|Imported(id)| menu.recipe_of(id)) {
        menu.restore(recipe);
        if *screen == Screen::Menu {
            commands.run_system_cached(preview_choice);
        }
    }
}

fn show(
    mut canvas: Canvas,
    mut menu: ResMut<Menu>,
    mut open_dialog: ResMut<OpenDialog>,
    mut dialogs: MenuDialogs,
    mut browsing: Local<list::Browsing>,
    mut commands: Commands,
) {
    let (context, whole) = (canvas.context(), canvas.screen());
    let (list, rest) = whole.split_left_right_at_x((whole.width() * 0.3).clamp(366.0, 400.0));
    let (middle, players) = rest.split_left_right_at_x(rest.right() - 280.0);
    let (table, details) = middle.split_top_bottom_at_y(middle.bottom() - DETAILS_HEIGHT);
    canvas.leave_free(table.shrink(10.0).with_min_y(table.height() * 0.22));
    let (mut choice, mut clicked) = (menu.choice.clone(), None);
    let known = (&*menu, &dialogs.settings.menu);
    panel(&context, "details", details, vec2(18.0, 10.0), |ui| {
        clicked = describe(ui, &mut canvas, known, &mut choice)
    });
    if menu.last_game.as_ref().is_some_and(|game| show_continue(&context, table, game)) {
        clicked = Some(MenuButton::Continue);
    }
    panel(&context, "games", list, vec2(14.0, 12.0), |ui| {
        clicked = clicked.or(show_list(ui, &mut canvas, known, &mut choice, &mut browsing))
    });
    panel(&context, "players", players, vec2(14.0, 12.0), |ui| {
        clicked = clicked.or(show_players(ui, &menu, &mut choice, &dialogs.settings.names))
    });
    match clicked {
        Some(MenuButton::PastGames) => {
            dialogs.open(MenuDialog::PastGames(PastGames::find(dialogs.home.as_deref())))
        }
        Some(MenuButton::Study(tab)) => commands.queue(study::open(tab)),
        Some(MenuButton::Workshop) => dialogs.open(MenuDialog::Workshop),
        Some(MenuButton::Players) => dialogs.open(MenuDialog::Players),
        Some(MenuButton::Options) => dialogs.open(MenuDialog::Options),
        Some(MenuButton::Laboratory) if let Ok(game) = &menu.game => {
            dialogs.open(MenuDialog::Laboratory(game.clone().into(), false))
        }
        Some(MenuButton::Favourite) => dialogs.settings.menu.toggle_favourite(choice.recipe()),
        Some(MenuButton::Surprise) => choice = menu.surprise(&mut rand::rng()),
        Some(MenuButton::Settings) => open_dialog.0 = Some(Dialog::Settings),
        Some(MenuButton::Rules) => open_dialog.0 = Some(Dialog::Rules),
        Some(MenuButton::Quit) => _ = commands.write_message(AppExit::Success),
        Some(MenuButton::Evening) => commands.queue(EveningCommand::Open),
        Some(MenuButton::Tray) => open_tray(&mut commands),
        Some(MenuButton::Continue) if let Some(game) = &menu.last_game => {
            commands.queue(FileCommand::Resume(game.stored.clone()))
        }
        Some(MenuButton::Lesson) if let Some(lesson) = menu.lesson() => {
            commands.queue(lesson.game())
        }
        Some(MenuButton::Play) if let Ok(game) = &menu.game => {
            remember_names(&game.terms, &mut dialogs.settings);
            commands.queue(new_game(game));
        }
        _ => {}
    }
    dialogs.show(&mut canvas, &menu, &mut choice);
    if choice != menu.choice {
        if choice.terms != menu.choice.terms {
            dialogs.settings.terms = Some(choice.terms.clone());
        }
        let is_same_game = choice.is_same_game(&menu.choice);
        menu.choose(choice);
        if !is_same_game {
            dialogs.settings.menu.note_choice(menu.choice.recipe());
            commands.run_system_cached(preview_choice);
        }
    }
}

fn remember_names(terms: &Terms, settings: &mut ResMut<Settings>) {
    for name in terms.seats.iter().map(|seat| seat.name.trim()).filter(|name| !name.is_empty()) {
        settings.names.retain(|other| other != name);
        settings.names.insert(0, name.into());
        settings.names.truncate(NAMES_KEPT);
    }
}
