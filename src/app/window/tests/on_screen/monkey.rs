//! Presses whatever there is, at random, and does not wait for the table.

use std::env;

use bevy::{
    input::gamepad::{
        GamepadButton, GamepadConnection, RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};
use rand::{RngExt, seq::IndexedRandom};

use super::{Hand, Robot, force, take_keyboard, xdotool};
use crate::{
    app::{
        input::{Claim, Cursor},
        scene::Surface,
        session::{Frozen, NewGame, Screen, testing::truth},
    },
    engine::{
        bridge, chess,
        game::{GameRng, Player, Purpose, Seed},
        matches::Match,
        storage::{Record, Terms, testing::random_actions},
        variants::Catalogue,
    },
};

const KEYS: [&str; 19] = [
    "space", "Return", "Escape", "Left", "Right", "Up", "Down", "f", "s", "p", "h", "l", "m", "t",
    "r", "ctrl+z", "ctrl+y", "Prior", "Next",
];
/// Inputs between two looks at the game.
const BURST: usize = 100;

/// While this exists, the program does not quit.
#[derive(Resource)]
pub struct Immortal;

pub fn refuse_to_quit(_: If<Res<Immortal>>, mut exits: ResMut<Messages<AppExit>>) {
    exits.clear();
}

fn random_game(rng: &mut GameRng) -> NewGame {
    let games: Vec<_> = Catalogue::built_in().games().collect();
    let record = Record::new(games.choose(rng).unwrap().clone(), None).unwrap();
    let player = |_| *[Player::Human, Player::Human, Player::Level1].choose(rng).unwrap();
    let players: Vec<_> = (0..record.terms.seats.len()).map(player).collect();
    NewGame::saved(record.with_terms(Terms::of(&players)).with_seed(Seed(rng.random())))
}

/// `MONKEY` says how many inputs. The seed decides them, but not the frames in which they arrive.
pub fn a_monkey_breaks_nothing(robot: &Robot) {
    let inputs = env::var("MONKEY").map_or(800, |count| count.parse().unwrap());
    let (hand, mut rng) = (Hand::plug_in(robot), Seed(9).stream(Purpose::Player, 0));
    take_keyboard(robot);
    robot.ask(|world| world.insert_resource(Immortal));
    for burst in 0..inputs / BURST {
        if burst % 4 == 0 {
            let game = random_game(&mut rng);
            robot.ask(move |world| game.clone().apply(world));
        }
        if burst % 2 == 0 {
            click_and_type(&mut rng)
        } else {
            press_pad(hand, &mut rng)
        }
        let archive = robot.ask(|world| {
            let chess = truth::<chess::Ruleset>(world).map(Match::record);
            chess.or(truth::<bridge::Ruleset>(world).map(Match::record)).cloned()
        });
        if let Some(record) = archive
            && let Err(cause) = record.clone().replayed()
        {
            panic!("{} after {:?}: {cause}", record.variant.id, record.actions());
        }
        if burst % 4 == 3 {
            find_the_way_out(hand);
            let (counts, resident) = (robot.ask(count_things), resident_megabytes());
            println!("after {} inputs: {counts:?}, {resident} MB", (burst + 1) * BURST);
        }
    }
    robot.ask(|world| _ = world.remove_resource::<Immortal>());
    hand.connect(GamepadConnection::Disconnected);
}

fn click_and_type(rng: &mut GameRng) {
    let input = |_| {
        let (x, y) = (rng.random_range(0..1280), rng.random_range(0..720));
        match rng.random_range(0..10) {
            0..5 => format!("mousemove {x} {y} sleep 0.004 click --delay 1 1 "),
            5 => format!("mousedown 1 mousemove {x} {y} sleep 0.01 mouseup 1 "),
            _ => format!("key --delay 2 {} ", KEYS.choose(rng).unwrap()),
        }
    };
    xdotool(&(0..BURST).map(input).collect::<String>().split_whitespace().collect::<Vec<_>>());
}

/// Half the presses choose something, after the cursor has been put on it.
fn press_pad(hand: Hand, rng: &mut GameRng) {
    let pad = hand.pad.unwrap();
    for _ in 0..BURST {
        let any = *GamepadButton::all().choose(rng).unwrap();
        let (button, place) =
            (if rng.random() { GamepadButton::South } else { any }, rng.random::<u16>());
        hand.robot.ask(move |world| {
            let mut cursor = world.resource_mut::<Cursor>();
            cursor.focus = cursor
                .focus_targets
                .get(usize::from(place) % cursor.focus_targets.len().max(1))
                .copied();
            let change = |value| {
                RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value))
            };
            world.write_message_batch([1.0, 0.0].map(change));
        });
    }
}

/// B closes whatever is open, and every table has a button for the menu.
fn find_the_way_out(hand: Hand) {
    let pad = hand.pad.unwrap();
    // A pad that has claimed a seat would wait for its turn.
    hand.robot.ask(move |world| _ = world.entity_mut(pad).remove::<Claim>());
    (0..4).for_each(|_| hand.press(GamepadButton::East, ""));
    if hand.robot.ask(|world| *world.resource::<State<Screen>>() != Screen::Menu) {
        hand.choose_button("Menu");
    }
    hand.robot.read("Surprise us");
}

pub fn nothing_piles_up_over_two_hundred_games(robot: &Robot) {
    let mut rng = Seed(1).stream(Purpose::Game, 0);
    let round: Vec<_> = (0..20).map(|_| random_game(&mut rng)).collect();
    let count_after = |games| {
        // So that each round plays the same.
        robot.ask(|world| world.insert_resource(Frozen));
        for game in round.iter().cycle().take(games) {
            robot.begin(game.clone());
            let actions = random_actions(&game.record.rules, 70);
            robot.ask(move |world| {
                actions.iter().for_each(|action| force(world, action));
            });
        }
        robot.ask(|world| _ = world.remove_resource::<Frozen>());
        robot.set_up("chess", "", "");
        let counts = robot.ask(count_things);
        println!("after {games} more games: {counts:?}, {} MB", resident_megabytes());
        counts
    };
    let early = count_after(20);
    assert_eq!(count_after(200), early);
}

/// Entities, meshes, surfaces and images.
fn count_things(world: &mut World) -> [usize; 4] {
    [
        world.query::<()>().iter(world).count(),
        world.resource::<Assets<Mesh>>().len(),
        world.resource::<Assets<Surface>>().len(),
        world.resource::<Assets<Image>>().len(),
    ]
}

fn resident_megabytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() / 1024
}
