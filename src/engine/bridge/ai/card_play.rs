//! Picks the card that does best over many deals that fit, each played with all cards open.

use std::{
    num::NonZero,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use super::{
    carding,
    sampling::Sampler,
    solver::{Problem, Solver},
    stakes,
};
use crate::engine::{
    bridge::{Card, Hands, Ruleset, TRICKS, View},
    computer::Level,
    game::GameRng,
};

/// A trick is worth this much beyond its score. The samples are few, and without it the computer
/// would throw tricks away whenever they all agreed on the contract's fate.
const TRICK: f32 = 150.0;
/// What a trick is worth, in the merit of an opening lead.
const LEAD_TRICK: f32 = 300.0;
/// What a deal counts for that was only partly solved, beside one that was solved in full.
const ROUGH_WEIGHT: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    samples: usize,
    /// In how many deals a call is tried.
    pub(super) auctions: usize,
    /// So many last tricks are solved exactly, and the earlier ones played by rule of thumb.
    exact_tricks: usize,
    /// For solving the samples in full, after that.
    pub time: Option<Duration>,
    pub threads: usize,
}

impl Level {
    pub fn effort(self) -> Effort {
        let (samples, exact_tricks, auctions) =
            [(2, 2, 0), (6, 4, 0), (20, 6, 40), (32, 8, 80), (64, 6, 160)][usize::from(self.0 - 1)];
        let time = (self == Self::BEST).then_some(Duration::from_millis(900));
        Effort {
            samples,
            auctions,
            exact_tricks,
            time,
            threads: thread::available_parallelism().map_or(1, NonZero::get),
        }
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
        true => carding::opening_leads(&view.position),
        false => deal.playable().distinct().iter().map(|card| (card, 0.0)).collect(),
    };
    options.sort_by_key(|(card, _)| card.rank());
    let (mut cards, merits): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    if cards.len() < 2 {
        return cards.pop();
    }
    let mut sampler = Sampler::new(&rules.setup, view);
    let samples: Vec<_> = (0..effort.samples).map(|_| sampler.sample(rng)).collect();
    let solve = |exact_tricks, deadline| {
        let solve = |solver: &mut Solver, hands| {
            solver.tricks_after(&Problem::new(deal, hands), &cards, exact_tricks)
        };
        solve_all(&samples, effort.threads, || Solver::new(deadline, stop), solve)
    };

    let (worths, mut sums) = (worths(rules, view), vec![0.0; cards.len()]);
    let mut count = |results: Vec<Vec<u8>>, weight: f32| {
        for tricks in results {
            sums.iter_mut().zip(tricks).zip(&merits).for_each(|((sum, tricks), merit)| {
                *sum += weight * (worths[usize::from(tricks)] + merit * LEAD_TRICK)
            });
        }
    };
    count(solve(effort.exact_tricks, None), ROUGH_WEIGHT);
    if deadline.is_some() && view.sizes[deal.turn] > effort.exact_tricks {
        count(solve(TRICKS, deadline), 1.0);
    }
    // Of equals, the lowest.
    let best = (0..cards.len())
        .reduce(|best, next| if sums[next] > sums[best] + 0.01 { next } else { best });
    let best = best?;
    let is_equal = |&index: &usize| {
        cards[index].suit() == cards[best].suit() && sums[index] >= sums[best] - 0.01
    };
    let equals = (0..cards.len()).filter(is_equal).map(|index| cards[index]).collect();
    carding::telling(deal, equals).or(Some(cards[best]))
}

/// In the order of the samples, less any for which time ran out.
fn solve_all<'a>(
    samples: &[Hands],
    threads: usize,
    solver: impl Fn() -> Solver<'a> + Sync,
    solve: impl Fn(&mut Solver<'a>, Hands) -> Option<Vec<u8>> + Sync,
) -> Vec<Vec<u8>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut solver, indices) =
            (solver(), std::iter::repeat_with(|| next.fetch_add(1, Relaxed)));
        indices
            .map_while(|index| Some((index, solve(&mut solver, *samples.get(index)?)?)))
            .collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads.min(8)).map(|_| scope.spawn(work)).collect();
        let mut results = work();
        results.extend(helpers.into_iter().filter_map(|helper| helper.join().ok()).flatten());
        results
    });
    results.sort();
    results.into_iter().map(|(_, tricks)| tricks).collect()
}

/// What it is worth to the player that their side takes so many more tricks.
fn worths(rules: &Ruleset, view: &View) -> [f32; TRICKS + 1] {
    let (rubber, deal) = (&view.position.rubber, &view.position.deal);
    let (us, declares) =
        (deal.actor(), deal.contract().is_some_and(|contract| contract.declarer == deal.actor()));
    let worths: [_; TRICKS + 1] = std::array::from_fn(|more| {
        let ours = (usize::from(deal.tricks_won(us)) + more).min(TRICKS);
        let result = rules.supposing(&view.position, if declares { ours } else { TRICKS - ours });
        stakes::worth(&result, rubber.seating[us]) + TRICK * ours as f32
    });
    worths.map(|worth| worth - worths[0])
}
