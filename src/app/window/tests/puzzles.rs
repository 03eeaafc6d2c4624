//! The puzzles that ship can be solved at the table.

use itertools::Itertools;

use super::{
    lessons::{follow, learners_action},
    pad::Hand,
    robot::Robot,
    written_actions,
};
use crate::{
    app::session::{Challenge, CurrentGame, Occasion},
    engine::{
        puzzles::{Puzzle, shipped},
        storage::Record,
        variants::Catalogue,
    },
};

fn solve(hand: Hand, game: Record, puzzle: Puzzle) {
    let (robot, about) = (hand.robot, format!("{}: {puzzle:?}", game.variant.id));
    let script = [&puzzle.actions[..], &puzzle.solution].concat();
    robot.ask(move |world| Challenge::begin(world, &game, puzzle.clone(), Occasion::Practice));
    let mut asked = 0;
    while let Some(next) = learners_action(robot) {
        follow(hand, &script[next], None);
        robot.wait_for(&about, move |world| (written_actions(world).len() > next).then_some(()));
        asked += 1;
    }
    let is_missed = robot.wait_for("the puzzle", |world| {
        Some(world.resource::<CurrentGame>().lesson.as_ref()?.challenge()?.is_missed)
    });
    assert!(asked > 0 && !is_missed, "{about}");
}

/// The pad's helper cannot pick one of a crowd.
fn solve_longest(count: usize) {
    let robot = &Robot::headless();
    let hand = Hand::plug_in(robot);
    for variant in Catalogue::built_in().games() {
        let puzzles =
            shipped(&variant).into_iter().filter(|it| !it.solution.concat().contains('/'));
        for puzzle in puzzles.sorted_by_key(|it| it.solution.concat().len()).rev().take(count) {
            solve(hand, Record::new(variant.clone(), None).unwrap(), puzzle);
        }
    }
}

#[test]
fn the_longest_puzzle_of_each_game_is_solved_with_a_gamepad() {
    solve_longest(1);
}

#[test]
#[ignore = "it takes many minutes; `scripts/endure` runs it"]
fn every_puzzle_is_solved_with_a_gamepad() {
    solve_longest(usize::MAX);
}
