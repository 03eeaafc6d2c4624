//! The menu's shelves, mixes and past games.

use bevy::prelude::*;

use super::{pad::Hand, robot::Robot};
use crate::{
    app::{
        session::{CurrentGame, FileCommand, NewGame, Notifications, Screen, Settings, UserDirs},
        ui::{FileDialogs, OpenFolder},
    },
    engine::{chess::Role, storage::Record, variants::Catalogue},
};

impl Robot {
    fn play_chosen_game(&self) -> String {
        self.click_buttons(&["Play"]);
        self.wait_for("the game", |world| {
            let is_playing = *world.resource::<State<Screen>>() == Screen::Game;
            is_playing.then(|| world.resource::<CurrentGame>().record.variant.id.clone())
        })
    }
}

#[test]
fn a_mix_is_starred_and_found_again_among_the_favourites_and_the_recent_games() {
    let robot = &Robot::headless();
    robot.open_menu();
    robot.click_buttons(&["With children", "King of the Hill", "Options and mixes", "Kamikaze"]);
    robot.click_buttons(&[
        "Close",
        "Add to the favourites",
        "Wright's bridge",
        "Options and mixes",
    ]);
    robot.click_buttons(&["Your last mix: King of the Hill + Kamikaze", "Close"]);
    assert_eq!(robot.play_chosen_game(), "hill+kamikaze");
    for shelf in ["Favourites", "Recent"] {
        robot.click_buttons(&["Menu", "Heraldic cards", shelf, "King of the Hill + Kamikaze"]);
        assert_eq!(robot.play_chosen_game(), "hill+kamikaze");
    }
    let memory = robot.ask(|world| world.resource::<Settings>().menu.clone());
    assert_eq!((memory.recent.len(), memory.last_choice), (1, memory.favourites.first().cloned()));
}

#[test]
fn past_games_are_filtered_and_added_up() {
    let robot = &Robot::headless();
    let (black_mates, white_mates) = ("f2f3 e7e5 g2g4 d8h4", "e2e4 f7f6 d2d4 g7g5 d1h5");
    for actions in [black_mates, black_mates, white_mates, "e2e4", "d2d4", "c2c4"] {
        let game = Record::new(Catalogue::built_in().variant("chess").unwrap(), None).unwrap();
        let mut game = game.with_actions(actions.split(' ')).seeded();
        (game.terms.seats[0].name, game.terms.seats[1].name) = ("Ann".into(), "Ben".into());
        robot.begin(NewGame::saved(game));
        robot.settle();
    }
    robot.open_menu();
    robot.click_buttons(&["Past games"]);
    robot.read("6 games, 3 finished");
    robot.read("Ann: 1 won, 0 drawn, 2 lost");
    robot.click_buttons(&["Unfinished"]);
    robot.read("3 games, 0 finished");
    robot.click_buttons(&["A game or a player"]);
    robot.press_key("z");
    robot.read("No game fits that");
}

#[test]
fn a_friends_variant_is_chosen_as_it_comes_in() {
    let robot = &Robot::headless();
    robot.open_menu();
    let file = include_str!("../../../../tests/samples/variants-v2.ron");
    robot.ask(move |world| FileCommand::Paste(file.into()).apply(world));
    robot.read("Zoë's Amazons is now among your own games");
    assert_eq!(robot.play_chosen_game(), "amazons");
}

#[test]
fn a_draft_with_a_named_piece_is_exported_without_being_saved() {
    let (robot, post) = (&Robot::headless(), tempfile::tempdir().unwrap());
    robot.open_menu();
    robot.click_buttons(&["The classics", "Workshop", "The moves", "Its name, like Amazon"]);
    ["o", "x"].into_iter().for_each(|key| robot.press_key(key));
    robot.read("The ox takes the place of the knight");
    // A gamepad is offered our own list of folders, and not the system's dialog.
    let pad = Hand::plug_in(robot);
    robot.ask(|world| world.insert_resource(FileDialogs));
    pad.choose_button("Export…");
    let folder = post.path().to_owned();
    robot.wait_for("the folders", move |world| {
        let purpose = world.get_resource::<OpenFolder>()?.purpose.clone();
        world.insert_resource(OpenFolder::new(purpose, folder.clone()));
        Some(())
    });
    robot.settle();
    pad.choose_button("Save chess-my-way.ron");
    robot.read("Whoever opens that file");
    let all = Catalogue::built_in().with_file(&post.path().join("chess-my-way.ron")).unwrap();
    let rules = all.variant("chess-my-way").unwrap().ruleset(None).unwrap();
    assert_eq!(rules.setup.name_of(Role::Knight), "ox");
    assert!(!robot.ask(|world| world.resource::<UserDirs>().variants().exists()));

    let now = |world: &mut World| world.resource::<Time<Real>>().elapsed_secs();
    let read_by = robot.ask(now) + 2.0;
    robot.wait_for("time to read", move |world| (now(world) > read_by).then_some(()));
    pad.choose_button("Close");
    robot.wait_for("the news to go", |world| {
        world.resource::<Notifications>().is_empty().then_some(())
    });
}
