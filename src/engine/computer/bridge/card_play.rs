//! Monte Carlo card play: picks the card that does best double dummy over a sample of possible
//! deals.

use std::{
    num::NonZero,
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use itertools::{Itertools, izip};
use rayon::{ThreadPoolBuilder, prelude::*};

use super::{
    carding,
    sampling::Sampler,
    solver::{Problem, Solver},
    stakes,
};
use crate::engine::{
    bridge::{Card, Hands, Ruleset, Setup, TRICKS, View},
    game::{GameRng, Level},
};

/// A trick is worth this much beyond its score. The samples are few, and without it the computer
/// would throw tricks away whenever they all agreed on the contract's fate.
const TRICK_BONUS: f32 = 250.0;
/// Converts the bonus of an opening lead from tricks to points.
const LEAD_BONUS_SCALE: f32 = 350.0;
/// The weight of a deal that was only partly solved, relative to one solved in full.
const ROUGH_WEIGHT: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    samples: usize,
    /// How many deals are simulated to test a call.
    pub(super) auctions: usize,
    /// This many last tricks are solved exactly, and the earlier ones are played heuristically.
    exact_tricks: usize,
    /// The work for then solving the samples in full, in tricks searched.
    nodes: u64,
    /// The same as a time, which lets it use several threads.
    pub time: Option<Duration>,
    pub threads: usize,
}

impl Level {
    pub fn effort(self) -> Effort {
        let (samples, exact_tricks, nodes, auctions) = [
            (2, 2, 0, 0),
            (6, 4, 0, 0),
            (40, 6, 700_000, 100),
            (64, 6, 1_500_000, 160),
            (160, 6, u64::MAX, 300),
        ][usize::from(self.number() - 1)];
        let time = (self == Self::BEST).then_some(Duration::from_secs(2));
        let threads = time.map_or(1, |_| thread::available_parallelism().map_or(1, NonZero::get));
        Effort { samples, auctions, exact_tricks, nodes, time, threads }
    }
}

pub fn choose(
    rules: &Ruleset,
    view: &View,
    effort: Effort,
    rng: &mut GameRng,
    stop: &AtomicBool,
) -> Option<Card> {
    let (deadline, deal) = (effort.time.map(|time| Instant::now() + time), &view.position.deal);
    let mut options: Vec<_> = match deal.played.is_empty() {
        true => carding::opening_leads(&rules.setup, &view.position),
        false => deal.playable().distinct().iter().map(|card| (card, 0.0)).collect(),
    };
    options.sort_by_key(|(card, _)| card.rank());
    let (mut cards, lead_bonuses): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    if cards.len() < 2 {
        return cards.pop();
    }
    if is_one_sequence(view, &cards, &rules.setup) {
        return carding::signal(deal, cards.iter().copied().collect()).or(Some(cards[0]));
    }
    let mut sampler = Sampler::new(&rules.setup, view);
    let samples: Vec<_> = (0..effort.samples).map(|_| sampler.sample(rng)).collect();
    let solve = |exact_tricks, deadline, nodes| {
        let solve = |solver: &mut Solver, hands| {
            solver.tricks_after(&Problem::new(deal, hands), &cards, exact_tricks)
        };
        let solver = || {
            let mut solver = Solver::new(deadline, stop);
            solver.allow_nodes(nodes);
            solver
        };
        solve_all(&samples, effort.threads, solver, solve)
    };

    let (utilities, mut sums) = (utilities(rules, view), vec![0.0; cards.len()]);
    let mut count = |results: Vec<Vec<u8>>, weight: f32| {
        for tricks in results {
            for (sum, tricks, bonus) in izip!(&mut sums, tricks, &lead_bonuses) {
                *sum += weight * (utilities[usize::from(tricks)] + bonus * LEAD_BONUS_SCALE);
            }
        }
    };
    count(solve(effort.exact_tricks, None, u64::MAX), ROUGH_WEIGHT);
    if effort.nodes > 0 && view.sizes[deal.turn] > effort.exact_tricks {
        count(solve(TRICKS, deadline, effort.nodes), 1.0);
    }
    // Ties go to the lowest card.
    let best = (0..cards.len())
        .reduce(|best, next| if sums[next] > sums[best] + 0.01 { next } else { best })?;
    let is_equal = |&index: &usize| {
        cards[index].suit() == cards[best].suit() && sums[index] >= sums[best] - 0.01
    };
    let equals = (0..cards.len()).filter(is_equal).map(|index| cards[index]).collect();
    carding::signal(deal, equals).or(Some(cards[best]))
}

/// Whether no other hand can hold a card between these, or a twin of one. `cards` are sorted by rank.
fn is_one_sequence(view: &View, cards: &[Card], setup: &Setup) -> bool {
    let deal = &view.position.deal;
    let others = deal.turn.clockwise().into_iter().skip(1).map(|seat| deal.hands[seat]);
    let on_table = deal.trick().iter().map(|&(_, card)| card).collect();
    let others = others.fold(view.unseen(setup) + on_table, |all, hand| all + hand);
    let span = cards[0]..=cards[cards.len() - 1];
    cards.iter().map(|card| card.suit()).all_equal() && !others.iter().any(|it| span.contains(&it))
}

/// Results are in the order of the samples, without any for which time ran out.
fn solve_all<'a>(
    samples: &[Hands],
    threads: usize,
    solver: impl Fn() -> Solver<'a> + Sync,
    solve: impl Fn(&mut Solver<'a>, Hands) -> Option<Vec<u8>> + Sync,
) -> Vec<Vec<u8>> {
    let solve = |solver: &mut Solver<'a>, (index, &hands): (usize, &Hands)| {
        Some((index, solve(solver, hands)?))
    };
    let samples = samples.iter().enumerate();
    // A pool of its own obeys the limit on threads, and does not wait behind other work.
    let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads.min(8)).build());
    let mut results: Vec<_> = if let Some(Ok(pool)) = pool {
        // With `par_bridge`, each thread keeps one solver, and so one transposition table.
        pool.install(|| samples.par_bridge().map_init(&solver, solve).while_some().collect())
    } else {
        samples.scan(solver(), solve).collect()
    };
    results.sort();
    results.into_iter().map(|(_, tricks)| tricks).collect()
}

/// The utility to the player of each number of further tricks for their side.
fn utilities(rules: &Ruleset, view: &View) -> [f32; TRICKS + 1] {
    let deal = &view.position.deal;
    let (us, declares) =
        (deal.actor(), deal.contract().is_some_and(|contract| contract.declarer == deal.actor()));
    let utilities: [_; TRICKS + 1] = std::array::from_fn(|more| {
        let ours = (usize::from(deal.tricks_won(us)) + more).min(TRICKS);
        let declarers = if declares { ours } else { TRICKS - ours };
        stakes::utility(rules, &view.position, declarers, us) + TRICK_BONUS * ours as f32
    });
    utilities.map(|utility| utility - utilities[0])
}
