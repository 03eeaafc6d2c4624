use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use itertools::Itertools;
use jiff::{ToSpan, civil::date};

use super::{judge::Moment, *};
use crate::engine::{
    chess::testing::TestGame,
    computer::Experience,
    game::Seed,
    storage::Record,
    variants::{Catalogue, Variant},
};

fn assert_is_sound(variant: &Variant, puzzle: &Puzzle) {
    assert!(
        puzzle.fits(&Record::new(variant.clone(), None).unwrap()),
        "{}: {puzzle:?}",
        variant.id
    );
    let [(best, chance), (_, next), ..] = &puzzle.odds[..] else { panic!("{puzzle:?}") };
    // Each is rounded. The octahedra have no joker, and so get the lesser margin.
    let margin = if variant.id.starts_with("dice-2d8") { 19 } else { 34 };
    assert!(*best == puzzle.solution[0] && chance - next >= margin, "{}: {puzzle:?}", variant.id);
}

#[test]
fn every_shipped_puzzle_can_be_played_and_its_answer_stands_out() {
    for variant in Catalogue::built_in().games() {
        let puzzles = shipped(&variant);
        assert!(puzzles.len() >= 6, "{} has too few for a start", variant.id);
        puzzles.iter().for_each(|puzzle| assert_is_sound(&variant, puzzle));
    }
}

fn first_puzzle(variant: &Variant, stop: bool) -> Option<Puzzle> {
    let (rules, experience) = (variant.compile(None).unwrap(), Experience::default());
    let finder = Finder {
        rules: &rules,
        experience: &experience,
        seed: Seed(1),
        stop: &AtomicBool::new(stop),
    };
    let mut first = None;
    finder.run(|found| {
        first = found.puzzle;
        if first.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    first
}

#[test]
fn a_mix_has_no_shipped_puzzles_and_finds_its_own() {
    for id in ["suicide+corner", "chicago+kwai"] {
        let variant = Catalogue::built_in().variant(id).unwrap();
        assert!(shipped(&variant).is_empty() && first_puzzle(&variant, true).is_none());
        assert_is_sound(&variant, &first_puzzle(&variant, false).unwrap());
    }
}

#[test]
fn no_two_games_of_bridge_begin_with_the_same_puzzles() {
    let games = Catalogue::built_in().games().filter(Variant::is_bridge).collect_vec();
    assert!(games.iter().flat_map(shipped).map(|puzzle| puzzle.key()).all_unique());
}

#[test]
fn a_game_with_changed_rules_gets_none_of_the_shipped_puzzles() {
    let text = r#"(version: 1, variants: [(id: "chess", base: "hill")])"#;
    let own = Catalogue::built_in().with(text).unwrap().variant("chess").unwrap();
    assert!(shipped(&own).is_empty());
    assert!(!shipped(&Catalogue::built_in().variant("chess").unwrap()).is_empty());
}

#[test]
fn the_daily_puzzle_follows_from_the_date_and_is_new_each_day() {
    let key = |day| daily(day).map(|(game, puzzle)| (game.id, puzzle.key())).unwrap();
    let week = Vec::from_iter(date(2027, 12, 28).series(1.day()).take(7).map(key));
    assert!(week.iter().all_unique());
    assert_eq!(week[4], key(date(2028, 1, 1)));
}

#[test]
fn ideas_are_named_by_what_happens() {
    for (fen, line, idea) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", Idea::Mate),
        ("r3k3/8/8/3N4/8/8/7P/4K3 w", "d5c7 e8d7 c7a8", Idea::Fork),
        ("4k3/8/8/3q4/8/8/8/3RK3 w", "d1d5", Idea::LoosePiece),
        ("4k3/7q/8/8/4B3/8/8/4RK2 w", "e4d3", Idea::Discovery),
        ("8/P7/8/8/8/7k/8/4K3 w", "a7a8q", Idea::Promotion),
        ("4k3/8/8/3q4/8/8/2P5/4K3 w", "c2c4", Idea::Threat),
        ("4k3/8/8/2p5/3N4/8/8/4K3 w", "d4f3", Idea::Rescue),
        ("4k3/8/8/8/8/8/7P/r3K3 w", "e1e2", Idea::Defence),
        ("r5k1/5ppp/8/8/8/8/3Q4/3R2K1 w", "d2d8 a8d8 d1d8", Idea::MatingSacrifice),
    ] {
        let start = Moment::start(TestGame::from_fen("chess", fen).rules());
        let line = Vec::from_iter(line.split(' ').map(|action| action.parse().unwrap()));
        assert_eq!(tactics::idea(&start, &line), idea, "{fen}");
    }
}
