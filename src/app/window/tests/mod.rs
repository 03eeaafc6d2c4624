//! Plays games in the real window. A process can open only one, so this is a single test.
//!
//! `SCENES=rabid,blitz` plays only the scenes whose names hold one of those words, and
//! `PICTURES=folder` saves a picture of each moment that is worth a look. `SIZE=1920x1080` and
//! `QUALITY=Low` say how it is drawn.

mod basics;
mod bridge;
mod computer;
mod couch;
mod darkroom;
mod faults;
mod lessons;
mod monkey;
mod pad;
mod player;
mod robot;
mod solans;
mod wright;

use std::{env, panic, path::Path, process::Command, time::Instant};

use bevy::prelude::*;

use robot::Robot;

use super::{Opening, on_screen};
use crate::{
    app::session::Flow,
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
        basics::{
            chess_is_played_from_the_menu_to_mate,
            nothing_is_drawn_while_nothing_moves,
            every_quality_lights_the_board_alike,
            a_promotion_can_be_taken_back,
            the_die_names_the_piece,
            cards_are_played_from_hidden_hands,
        },
        wright::{
            the_monster_takes_a_move_back_and_gives_check_in_two,
            a_cannibal_turns_into_its_victim,
            a_kamikaze_is_reprieved_with_a_chip,
            revolution_unmasks_its_spy,
            rabid_pieces_crowd_a_square_and_each_is_picked,
            obstacle_leaves_a_stone_to_stand_on,
            blitz_orders_are_edited_hidden_and_revealed,
            all_knight_pawns_leap,
            revelation_hides_the_layouts_until_the_screen_lifts,
            go_pieces_come_from_the_rack,
            a_corner_pawn_is_promoted_on_the_side,
            suicide_points_out_a_capture,
            chesseckers_jumps_hop_by_hop_and_huffs,
            chesseckers_is_called_by_the_opponent,
        },
        solans::{
            options_and_mixes_are_chosen_in_the_menu,
            a_card_lights_its_piece_and_is_used_twice,
            cards_are_exchanged_and_the_discards_looked_through,
            the_pack_is_reshuffled_in_view,
            combat_swaps_a_card_after_moving,
            a_released_piece_moves_for_any_card,
            a_bluff_is_warned_of_with_its_odds,
            an_army_is_deployed_after_the_deal,
            the_plain_die_rules_a_turn,
            an_order_is_a_chip,
            cards_or_dice_are_chosen_with_open_hands,
            picked_pawns_start_up_and_the_battler_castles,
            every_game_takes_a_move_by_mouse,
        },
        computer::{
            the_computer_answers_and_gives_a_hint,
            thinking_stops_with_a_new_game,
            two_computers_are_watched_in_games_with_secrets,
            the_laboratory_runs_and_is_cancelled,
        },
        basics::{dice_are_flung_and_held_in_the_tray},
        bridge::{
            double_decker_is_played_against_three_computers,
            kwai_is_played_against_three_computers,
            suspension_is_chosen_in_the_menu_and_played_against_three_computers,
            people_share_the_card_table_behind_a_curtain,
        },
        couch::{
            a_file_is_dropped_on_the_window_and_stepped_through,
            the_keyboard_alone_plays_chess_and_bridge,
            a_game_is_made_in_the_workshop_saved_and_played_with_clocks,
            pads_claim_seats_and_reach_every_screen,
        },
        lessons::{every_lesson_is_followed_with_a_gamepad},
        faults::{resizing_hiding_and_losing_a_pad_are_harmless},
        monkey::{nothing_piles_up_over_two_hundred_games, a_monkey_breaks_nothing},
    ];
    // A quit or a panic takes two runs of the program, each in a process of its own.
    let runs = scenes![
        couch::{a_gamepad_starts_a_card_game_and_quits, a_gamepad_resumes_it},
        faults::{a_panic_ends_a_game, the_game_is_back_after_the_panic},
    ];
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
    play(scenes.into_iter().filter(is_wanted).collect(), tempfile::tempdir().unwrap().path());
}

fn play(scenes: Vec<Scene>, home: &Path) {
    let mut app =
        on_screen(Catalogue::built_in(), Opening::Menu, Some(Folders::within(home))).unwrap();
    app.add_plugins(darkroom::plugin)
        .add_systems(Update, (player::guard_secrets, bridge::guard_hands).after(Flow::Table));
    app.add_systems(Last, monkey::refuse_to_quit);
    if let Some((width, height)) = env::var("SIZE").unwrap_or_default().split_once('x') {
        let mut window =
            app.world_mut().query::<&mut Window>().single_mut(app.world_mut()).unwrap();
        window.resolution.set(width.parse().unwrap(), height.parse().unwrap());
    }
    // Time is short, so let each animation take only a few frames.
    app.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed(8.0);
    Robot::drive(app, move |robot| {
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
