//! Looks through one game after another, on all cores.

use std::{
    collections::{BTreeMap, BTreeSet},
    num::NonZero,
    ops::ControlFlow,
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use super::{Puzzle, bridge, chess};
use crate::engine::{computer::Experience, game::Seed, variants::Rules};

/// A variant in which so many games on end have no puzzle is given up.
const MOST_BARREN_GAMES: u64 = 400;

pub struct Finder<'a> {
    pub rules: &'a Rules,
    pub experience: &'a Experience,
    /// The same seed finds the same puzzles, in the same order.
    pub seed: Seed,
    pub stop: &'a AtomicBool,
}

/// What one more game has brought.
pub struct Found {
    /// How many have been played.
    pub games: u64,
    pub puzzle: Option<Puzzle>,
}

impl Finder<'_> {
    /// Until `tell` breaks or it is stopped. Returns false if the variant seems to have no more
    /// puzzles. In each case `stop` is set at the end.
    pub fn run(&self, mut tell: impl FnMut(Found) -> ControlFlow<()>) -> bool {
        let (next, (sender, receiver)) = (AtomicU64::new(0), mpsc::channel());
        thread::scope(|scope| {
            for sender in vec![sender; thread::available_parallelism().map_or(1, NonZero::get)] {
                let next = &next;
                scope.spawn(move || {
                    while !self.stop.load(Relaxed) {
                        let index = next.fetch_add(1, Relaxed);
                        // Nobody listens once there are enough.
                        let _ = sender.send((index, self.in_game(index)));
                    }
                });
            }
            let (mut keys, mut last_found) = (BTreeSet::new(), 0);
            let mut games = (1..).zip(in_order(receiver));
            let is_barren = games.find_map(|(games, puzzle)| {
                let puzzle = puzzle.filter(|puzzle| keys.insert(puzzle.key()));
                last_found = if puzzle.is_some() { games } else { last_found };
                let is_barren = games - last_found >= MOST_BARREN_GAMES;
                (tell(Found { games, puzzle }).is_break() || is_barren).then_some(is_barren)
            });
            self.stop.store(true, Relaxed);
            is_barren != Some(true)
        })
    }

    fn in_game(&self, index: u64) -> Option<Puzzle> {
        let seed = self.seed.for_game(index);
        let puzzle = match self.rules {
            Rules::Chess(rules) => chess::find(rules, self.experience, seed, self.stop),
            Rules::Bridge(rules) => bridge::find(rules, seed, self.stop),
        };
        // A search that was cut short has checked nothing.
        puzzle.filter(|_| !self.stop.load(Relaxed))
    }
}

/// By their numbers from 0, however they arrive.
fn in_order<T>(receiver: mpsc::Receiver<(u64, T)>) -> impl Iterator<Item = T> {
    let mut early = BTreeMap::new();
    (0..u64::MAX).map_while(move |index| {
        while !early.contains_key(&index) {
            early.extend([receiver.recv().ok()?]);
        }
        early.remove(&index)
    })
}
