//! Whether to agree to an opponent's claim.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::{
    sampling::Sampler,
    solver::{Problem, Solver},
};
use crate::engine::{
    bridge::{Ruleset, TRICKS, View},
    game::PlayerSeed,
};

/// A claim that cannot be checked in this time is played out.
const PATIENCE: Duration = Duration::from_secs(3);
/// With one pack, three hands tell the fourth, and all samples are the same.
const SAMPLES: usize = 12;

/// Whether the side in turn can end with so many tricks against any play. `view` is an opponent's,
/// with the claimer's cards faced.
pub fn grants_claim(
    rules: &Ruleset,
    view: &View,
    tricks: u8,
    seed: PlayerSeed,
    stop: &AtomicBool,
) -> bool {
    let deal = &view.position.deal;
    let (mut sampler, mut rng) = (Sampler::new(&rules.setup, view), seed.stream(0));
    let mut samples: Vec<_> = (0..SAMPLES).map(|_| sampler.sample(&mut rng)).collect();
    samples.dedup();
    let cards: Vec<_> = deal.playable().distinct().iter().collect();
    let mut solver = Solver::new(Some(Instant::now() + PATIENCE), stop);
    samples.into_iter().all(|hands| {
        let results = solver.tricks_after(&Problem::new(deal, hands), &cards, TRICKS);
        results.into_iter().flatten().any(|more| deal.tricks_won(deal.turn) + more >= tricks)
    })
}
