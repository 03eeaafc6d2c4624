//! Plays in the real window. A process can open only one, so this is a single test.
//!
//! `SCENES=mate,quality` plays only the scenes whose names hold one of those words, and
//! `PICTURES=folder` saves what they draw. `QUALITY=High` says how it is drawn.

mod darkroom;
mod display;
mod faults;
mod gallery;
mod monkey;
mod path;
mod scenes;

use std::{env, panic, path::Path, process::Command, time::Instant};

use bevy::{prelude::*, winit::WinitPlugin};
use display::{expect_exit, on_window, take_keyboard, xdotool};

use super::{Hand, Robot, evening, force, guards, lessons::follow_at_bridge, written_actions};
use crate::{
    app::window::{Opening, on_screen},
    engine::{storage::Folders, variants::Catalogue},
};

type Scene = (&'static str, fn(&Robot));

/// Each function with its name.
macro_rules! scenes {
    ($($module:ident::{$($scene:ident),* $(,)?}),* $(,)?) => {
        [$($((stringify!($scene), $module::$scene as fn(&Robot))),*),*]
    };
}

#[test]
#[ignore = "it takes over the pointer, so scripts/test runs it on a display of its own"]
fn people_play_in_the_window() {
    let scenes = scenes![
        scenes::{
            chess_is_played_from_the_menu_to_mate,
            nothing_is_drawn_while_nothing_moves,
            every_quality_lights_the_board_alike,
            the_keyboard_alone_plays_chess_and_bridge,
            cards_dice_and_bridge_are_drawn,
        },
        faults::{resizing_hiding_and_losing_a_pad_are_harmless},
        evening::{a_pad_plays_among_phones},
    ];
    // These are long, and are played only when they are named.
    let trials = scenes![path::{gallery_of_study, three_stages_by_mouse_in_english, three_stages_by_pad_in_spanish, three_stages_by_mouse_in_spanish, three_stages_by_pad_in_english}, monkey::{nothing_piles_up_over_two_hundred_games, a_monkey_breaks_nothing}, gallery::{gallery_of_menus, gallery_of_tables, gallery_of_questions, gallery_of_rules, gallery_of_bridge, gallery_of_sizes}];
    // A panic takes two runs of the program, each in a process of its own.
    let runs = scenes![faults::{a_panic_ends_a_game, the_game_is_back_after_the_panic}];
    if let Some((run, home)) = env::var("RUN").ok().zip(env::var_os("RUN_IN")) {
        return play(runs.into_iter().filter(|(name, _)| *name == run).collect(), home.as_ref());
    }

    let wanted = env::var("SCENES").unwrap_or_default();
    let is_wanted = |(name, _): &Scene| wanted.split(',').any(|word| name.contains(word));
    let home = tempfile::tempdir().unwrap();
    for (run, _) in runs.into_iter().filter(is_wanted) {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["people_play", "--ignored", "--nocapture"])
            .env("RUN", run)
            .env("RUN_IN", home.path());
        assert!(command.status().unwrap().success(), "{run}");
    }
    let all = scenes.into_iter().chain(trials.into_iter().filter(|_| !wanted.is_empty()));
    play(all.filter(is_wanted).collect(), tempfile::tempdir().unwrap().path());
}

fn play(scenes: Vec<Scene>, home: &Path) {
    let (winit, folders) = (WinitPlugin { run_on_any_thread: true }, Folders::within(home));
    let mut app = on_screen(winit, Catalogue::built_in(), Opening::Menu, Some(folders)).unwrap();
    app.add_plugins((darkroom::plugin, guards::plugin, super::robot::plugin))
        .add_systems(Last, monkey::refuse_to_quit);
    display::drive(app, move |robot| {
        let fails = |(name, scene): &Scene| {
            let began = Instant::now();
            let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| scene(robot)));
            println!("{name} took {:.0?}", began.elapsed());
            outcome.is_err()
        };
        let failed: Vec<_> = scenes.into_iter().filter(fails).map(|(name, _)| name).collect();
        assert!(failed.is_empty(), "{failed:?}");
    });
}
