//! Tries the system's call against the others that make sense: it deals the unseen cards many times,
//! lets the system finish each auction, and scores each contract.

use itertools::Itertools;

use super::{
    super::sampling::Sampler,
    hands_over_the_rubber,
    meaning::Kind,
    situation::{FIT, Situation},
    tricks::odds_of_tricks,
};
use crate::engine::{
    bridge::{
        Bid, Call, Cards, Contract, Doubling, GAME, Hands, Position, Ruleset, Strain, TRICKS, View,
    },
    game::GameRng,
};

/// Another call must gain this many IMPs on average, beyond the sampling error.
const LEAST_GAIN: f32 = 0.25;
/// How far a hand may stray from what its call promises: about three points.
const MOST_MISFIT: f32 = 4.6;
/// With fewer points, the estimate of tricks is too hopeful about a slam.
const FEWEST_FOR_SLAM: u8 = 30;
/// How often a contract that fails by two or more is doubled.
const DOUBLING_RATE: f32 = 0.75;

struct Simulation<'a> {
    position: &'a Position,
    deals: Vec<Hands>,
}

pub fn check_by_simulation(
    rules: &Ruleset,
    view: &View,
    call: Call,
    deals: usize,
    rng: &mut GameRng,
) -> Call {
    if deals == 0 {
        return call;
    }
    let (position, situation) = (&view.position, Situation::of(&view.position, drop));
    let mut others = alternatives(&situation, position.deal.hands[position.deal.turn], call);
    others.retain(|&other| !hands_over_the_rubber(rules, position, other));
    if others.is_empty() {
        return call;
    }
    let mut sampler = Sampler::new(&rules.setup, view);
    let simulation =
        Simulation { position, deals: (0..deals).map(|_| sampler.sample(rng)).collect() };
    let usual = simulation.scores_after(&situation, call);
    let gain = |other: Call| {
        let scores = simulation.scores_after(&situation, other);
        let gains: Vec<_> = scores.iter().zip(&usual).map(|(new, old)| imps(new - old)).collect();
        let mean = gains.iter().sum::<f32>() / gains.len() as f32;
        let error =
            gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f32>().sqrt() / gains.len() as f32;
        (mean - 0.8 * error, other)
    };
    let best = others.into_iter().map(gain).max_by(|one, other| one.0.total_cmp(&other.0));
    best.filter(|&(gain, _)| gain > LEAST_GAIN).map_or(call, |(_, other)| other)
}

/// Approximates the IMP scale, on which one large swing does not outweigh many small ones.
fn imps(points: f32) -> f32 {
    24.0 * points / (points.abs() + 700.0)
}

/// None, where a convention leaves no choice or too little has been said.
fn alternatives(situation: &Situation, hand: Cards, call: Call) -> Vec<Call> {
    let (asked, partner) = (situation.partner_asks(), situation.partner());
    let is_forced = !asked.is_plain() && situation.is_left_to_us();
    let is_contested = situation.their_contract().is_some_and(|it| it.bid.level >= 3)
        || situation.is_last_chance();
    let has_heard = situation.has_spoken(situation.us().partner()) || is_contested;
    if !has_heard || (is_forced && asked != Kind::Forcing) || !situation.read(call).kind.is_plain()
    {
        return Vec::new();
    }
    let has_fit = |strain: &Strain| match strain.trump() {
        Some(suit) => hand.of_suit(suit).len() as u8 + partner.least(suit).max(1) + 1 >= FIT,
        None => hand.points() + partner.points[0] >= 19 && situation.jump(*strain, 0).level <= 3,
    };
    let may_slam = hand.points() + partner.points[0] >= FEWEST_FOR_SLAM;
    let bids = Strain::all().filter(has_fit).flat_map(|strain| {
        let slam = may_slam.then_some(Bid { level: 6, strain });
        [situation.jump(strain, 0), situation.game_in(strain)].into_iter().chain(slam)
    });
    let mut calls: Vec<_> = bids.filter(|bid| bid.level <= 6).map(Call::Bid).dedup().collect();
    calls.extend([Call::Double].into_iter().chain((!is_forced).then_some(Call::Pass)));
    calls.retain(|&other| {
        let is_honest = || {
            let meaning = situation.read(other);
            // A pass or a game ends the matter, so nobody is misled by it.
            let is_last_word =
                other == Call::Pass || other.bid().is_some_and(|bid| situation.makes_game(bid));
            meaning.kind.is_plain()
                && (is_last_word || meaning.constraints.misfit(hand) <= MOST_MISFIT)
        };
        other != call && situation.auction.allows(other) && is_honest()
    });
    calls
}

impl Simulation<'_> {
    /// In each deal, to the player who calls.
    fn scores_after(&self, situation: &Situation, call: Call) -> Vec<f32> {
        let mut scores = vec![0.0; self.deals.len()];
        let all = Vec::from_iter(0..self.deals.len());
        self.finish_auction(situation, call, &all, &mut scores);
        scores
    }

    /// The deals that are bid alike are followed together.
    fn finish_auction(&self, before: &Situation, call: Call, deals: &[usize], scores: &mut [f32]) {
        let mut situation = before.clone();
        situation.hear(call);
        if situation.auction.is_over() {
            return self.score(&situation, deals, scores);
        }
        let meanings: Vec<_> = situation.meanings().collect();
        let mut calls: Vec<(Call, Vec<usize>)> = Vec::new();
        for &deal in deals {
            let hand = self.deals[deal][situation.us()];
            let call = meanings.iter().find(|it| it.fits(hand)).map_or(Call::Pass, |it| it.call);
            match calls.iter_mut().find(|(other, _)| *other == call) {
                Some((_, alike)) => alike.push(deal),
                None => calls.push((call, vec![deal])),
            }
        }
        for (call, deals) in calls {
            self.finish_auction(&situation, call, &deals, scores);
        }
    }

    fn score(&self, situation: &Situation, deals: &[usize], scores: &mut [f32]) {
        let Some(contract) = situation.auction.contract() else { return };
        let sign = if contract.declarer.is_with(self.position.deal.turn) { 1.0 } else { -1.0 };
        let points: [f32; TRICKS + 1] =
            std::array::from_fn(|tricks| sign * self.points(contract, tricks as u8));
        for &deal in deals {
            let odds = odds_of_tricks(&self.deals[deal], contract.declarer, contract.bid.strain);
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
