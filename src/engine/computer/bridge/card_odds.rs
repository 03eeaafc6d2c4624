//! How likely each card is to decide the contract, as far as its player can know.

use std::sync::atomic::AtomicBool;

use super::{
    sampling::Sampler,
    solver::{Problem, Solver},
};
use crate::engine::{
    bridge::{Card, Ruleset, TRICKS, View},
    game::GameRng,
};

/// For each card, the best first: the share of so many possible deals in which the declarer then
/// makes the contract, or a defender beats it, with all cards open.
pub fn card_odds(
    rules: &Ruleset,
    view: &View,
    samples: usize,
    rng: &mut GameRng,
    stop: &AtomicBool,
) -> Option<Vec<(Card, f32)>> {
    let (deal, mut solver) = (&view.position.deal, Solver::new(None, stop));
    let contract = deal.contract()?;
    let needed = match deal.actor() == contract.declarer {
        true => contract.bid.tricks(),
        false => TRICKS as u8 + 1 - contract.bid.tricks(),
    };
    let (cards, won) =
        (Vec::from_iter(deal.playable().distinct().iter()), deal.tricks_won(deal.actor()));
    let (mut sampler, mut odds) = (Sampler::new(&rules.setup, view), vec![0.0; cards.len()]);
    for _ in 0..samples {
        let problem = Problem::new(deal, sampler.sample(rng));
        for (share, more) in odds.iter_mut().zip(solver.tricks_after(&problem, &cards, TRICKS)?) {
            *share += f32::from(won + more >= needed) / samples as f32;
        }
    }
    let mut ranked = Vec::from_iter(cards.into_iter().zip(odds));
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    Some(ranked)
}
