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

use super::{LEAST_MARGIN, Puzzle, bridge, chess};
use crate::engine::{computer::Experience, game::Seed, variants::Rules};

/// The margins that are asked for in turn, each until so many games on end have had no puzzle. Where
/// the dice seldom let a threat be carried out, hardly any move stands out by the first.
const ROUNDS: [(f32, u64); 2] = [(LEAST_MARGIN, 200), (0.2, 1_000)];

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
        let (mut keys, mut games) = (BTreeSet::new(), 0);
        let has_more = ROUNDS.into_iter().any(|(margin, patience)| {
            let mut last_found = games;
            self.look_through(games, margin, |puzzle| {
                let puzzle = puzzle.filter(|puzzle| keys.insert(puzzle.key()));
                games += 1;
                last_found = if puzzle.is_some() { games } else { last_found };
                let is_enough = tell(Found { games, puzzle }).is_break();
                self.stop.fetch_or(is_enough, Relaxed);
                !is_enough && games - last_found < patience
            });
            self.stop.load(Relaxed)
        });
        self.stop.store(true, Relaxed);
        has_more
    }

    /// The games from this one on, in their order, for as long as `goes_on` says so.
    fn look_through(&self, first: u64, margin: f32, goes_on: impl FnMut(Option<Puzzle>) -> bool) {
        let (next, (sender, receiver)) = (AtomicU64::new(0), mpsc::channel());
        thread::scope(|scope| {
            for sender in vec![sender; thread::available_parallelism().map_or(1, NonZero::get)] {
                let next = &next;
                scope.spawn(move || {
                    while !self.stop.load(Relaxed) {
                        let index = next.fetch_add(1, Relaxed);
                        if sender.send((index, self.in_game(first + index, margin))).is_err() {
                            break;
                        }
                    }
                });
            }
            in_order(receiver).all(goes_on);
        });
    }

    fn in_game(&self, index: u64, margin: f32) -> Option<Puzzle> {
        let seed = self.seed.for_game(index);
        let puzzle = match self.rules {
            Rules::Chess(rules) => chess::find(rules, self.experience, seed, margin, self.stop),
            Rules::Bridge(rules) => bridge::find(rules, seed, margin, self.stop),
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
