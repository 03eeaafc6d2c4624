//! Plays a game against itself, and makes samples of its turns and of the nodes that it searches.

use std::sync::{Arc, Mutex, PoisonError, atomic::AtomicBool};

use rand::RngExt;

use super::sample::RawSample;
use crate::engine::{
    chess::{Position, Ruleset, Side},
    computer::chess::{
        beliefs::Beliefs, evaluation::Evaluation, learning::self_play::Handicap, observer::Finding,
        search::mix_bits, transpositions::Bound, trial::SelfPlayGame,
    },
    game::{Purpose, Seed},
};

/// Most games stop when one side's chances fall to this. The rest teach how a won game is ended.
const HOPELESS: f32 = 0.025;
/// One node of a tree in so many is kept, by its depth. Neighbours are much alike.
const NODES_PER_SAMPLE: [u64; 3] = [100, 20, 5];
/// With chance a node has a value and not a bound, and there are fewer of them.
const NODES_PER_SAMPLE_WITH_CHANCE: [u64; 3] = [2, 1, 1];

pub fn record_game(rules: &Arc<Ruleset>, evaluation: &Arc<Evaluation>, seed: Seed) -> Vec<u8> {
    let mut rng = seed.stream(Purpose::Game, 1);
    // More random moves than in practice give more kinds of position.
    let handicap = Handicap(Side::ALL.map(|_| rng.random_range(0..=3)));
    let mut game = SelfPlayGame::for_practice(rules, [evaluation; 2], handicap, seed);
    game.hopeless = if rng.random_bool(0.85) { HOPELESS } else { 0.0 };
    let bytes = Arc::new(Mutex::new(Vec::new()));
    for computer in game.computers.iter_mut().flatten() {
        let (rules, evaluation, bytes) = (rules.clone(), evaluation.clone(), bytes.clone());

        computer.observer = Some(Arc::new(move |position, beliefs, finding: Finding| {
            let rates =
                if beliefs.is_some() { NODES_PER_SAMPLE_WITH_CHANCE } else { NODES_PER_SAMPLE };
            let ticket = mix_bits(position.board.occupied().0 ^ seed.0);
            if ticket.is_multiple_of(rates[finding.depth.clamp(1, 3) as usize - 1]) {
                let sample = RawSample::new(&rules, &evaluation, position, beliefs);
                let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                sample.write(&mut bytes, finding);
            }
        }));
    }
    let describe = |position: &Position, beliefs: Option<&Beliefs>| {
        RawSample::new(rules, evaluation, position, beliefs)
    };
    let turns = game.label(rules, &AtomicBool::new(false), describe);
    let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
    for turn in turns.into_iter().flatten() {
        let chance = if turn.turn == Side::White { turn.forecast } else { 1.0 - turn.forecast };
        let finding = Finding { chance, bound: Bound::Exact, depth: 0 };
        turn.write(&mut bytes, finding);
    }
    std::mem::take(&mut bytes)
}
