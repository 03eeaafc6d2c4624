//! Tries the system's call against the others that make sense: it deals the unseen cards many times,
//! lets the system finish each auction, and scores each contract.

use super::{
    super::sampling::Sampler, case::Frequency, hand::Hand, prelude::*, tricks::odds_of_tricks,
};
use crate::engine::{
    bridge::{ByDirection, Contract, Doubling, GAME, Hands, Position, Ruleset, TRICKS, View},
    game::GameRng,
};

/// Another call must gain this many IMPs on average, beyond the sampling error.
const LEAST_GAIN: f32 = 0.25;
/// How often a contract that fails by two or more is doubled.
const DOUBLING_RATE: f32 = 0.75;

pub struct Simulation<'a> {
    position: &'a Position,
    deals: Vec<(Hands, ByDirection<Hand>)>,
}

/// Approximates the IMP scale, on which one large swing does not outweigh many small ones.
fn imps(points: f32) -> f32 {
    24.0 * points / (points.abs() + 700.0)
}

/// The natural calls that the hand fits, or misses by a point or a card. There are none to an
/// artificial call, or while too little has been said.
pub fn alternatives(situation: &Situation, all: &Meanings, hand: &Hand, call: Call) -> Vec<Call> {
    let is_natural = |call| all.kind(call).is_some_and(|kind| !kind.is_artificial());
    let is_contested = situation.their_contract().is_some_and(|it| it.bid.level >= 2)
        || situation.is_last_chance();
    let is_asked = matches!(
        situation.partner().kind,
        Artificial(Stayman | Transfer(_) | Ask(..) | Answer(..))
    );
    if !(situation.partner().turns > 0 || is_contested) || is_asked || !is_natural(call) {
        return Vec::new();
    }
    let cases = all.cases().iter().filter(|case| case.frequency != Frequency::Rare);
    let near = cases.filter(|case| case.constraints.misfit(hand).is_slight());
    let mut calls = Vec::new();
    for other in near.map(|case| case.call).filter(|&other| other != call && is_natural(other)) {
        if !calls.contains(&other) {
            calls.push(other);
        }
    }
    calls
}

impl<'a> Simulation<'a> {
    pub fn new(rules: &Ruleset, view: &'a View, deals: usize, rng: &mut GameRng) -> Self {
        let mut sampler = Sampler::new(&rules.setup, view);
        let counted = |hands: Hands| (hands, ByDirection(hands.0.map(Hand::new)));
        let deals = (0..deals).map(|_| counted(sampler.sample(rng))).collect();
        Self { position: &view.position, deals }
    }

    pub fn best(
        &self,
        situation: &Situation,
        all: &Meanings,
        call: Call,
        others: Vec<Call>,
    ) -> Call {
        let usual = self.scores_after(situation, all, call);
        let gain = |other: Call| {
            let scores = self.scores_after(situation, all, other);
            let gains: Vec<_> =
                scores.iter().zip(&usual).map(|(new, old)| imps(new - old)).collect();
            let mean = gains.iter().sum::<f32>() / gains.len() as f32;
            let error = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f32>().sqrt()
                / gains.len() as f32;
            (mean - 0.8 * error, other)
        };
        let best = others.into_iter().map(gain).max_by(|one, other| one.0.total_cmp(&other.0));
        best.filter(|&(gain, _)| gain > LEAST_GAIN).map_or(call, |(_, other)| other)
    }

    /// In each deal, to the player who calls.
    fn scores_after(&self, situation: &Situation, all: &Meanings, call: Call) -> Vec<f32> {
        let (mut scores, mut after) = (vec![0.0; self.deals.len()], situation.clone());
        after.hear(call, all);
        self.finish_auction(&after, &Vec::from_iter(0..self.deals.len()), &mut scores);
        scores
    }

    /// The deals that are bid alike are followed together.
    fn finish_auction(&self, situation: &Situation, deals: &[usize], scores: &mut [f32]) {
        if situation.auction.is_over() {
            return self.score(situation, deals, scores);
        }
        let meanings = situation.meanings();
        let mut calls: Vec<(Call, Vec<usize>)> = Vec::new();
        for &deal in deals {
            let call = meanings.choose(&self.deals[deal].1[situation.us()]);
            match calls.iter_mut().find(|(other, _)| *other == call) {
                Some((_, alike)) => alike.push(deal),
                None => calls.push((call, vec![deal])),
            }
        }
        for (call, deals) in calls {
            let mut after = situation.clone();
            after.hear(call, &meanings);
            self.finish_auction(&after, &deals, scores);
        }
    }

    fn score(&self, situation: &Situation, deals: &[usize], scores: &mut [f32]) {
        let Some(contract) = situation.auction.contract() else { return };
        let sign = if contract.declarer.is_with(self.position.deal.turn) { 1.0 } else { -1.0 };
        let points: [f32; TRICKS + 1] =
            std::array::from_fn(|tricks| sign * self.points(contract, tricks as u8));
        for &deal in deals {
            let odds = odds_of_tricks(&self.deals[deal].0, contract.declarer, contract.bid.strain);
            scores[deal] = odds.iter().zip(points).map(|(odds, points)| odds * points).sum();
        }
    }

    /// For the declarer. A game or a part score is worth what it is at duplicate.
    fn points(&self, contract: Contract, tricks: u8) -> f32 {
        let (rubber, declarer) = (&self.position.rubber, contract.declarer);
        let is_vulnerable = rubber.is_vulnerable(declarer);
        let score = |doubling| Contract { doubling, ..contract }.score(tricks, is_vulnerable);
        let total = |doubling| score(doubling).iter().map(|entry| entry.points as f32).sum::<f32>();
        if tricks >= contract.bid.tricks() {
            let is_game =
                score(contract.doubling)[0].points + rubber.account(declarer).part_score >= GAME;
            let game_bonus = if is_vulnerable { 500.0 } else { 300.0 };
            return total(contract.doubling) + if is_game { game_bonus } else { 50.0 };
        }
        // The system doubles less often than good opponents do.
        let is_risky = contract.bid.level >= 3 && tricks + 2 <= contract.bid.tricks();
        let penalty = total(contract.doubling);
        let worse = if is_risky { (total(Doubling::Doubled) - penalty).max(0.0) } else { 0.0 };
        -penalty - DOUBLING_RATE * worse
    }
}
