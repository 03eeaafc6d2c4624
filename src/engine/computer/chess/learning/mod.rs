//! The computer practises a game against itself, fits its weights to how those games went, and then
//! plays a match against its old self.

mod experience;
mod fitting;

mod samples;
pub(super) mod self_play;
#[cfg(feature = "tuning")]
pub mod shipping;
#[cfg(test)]
mod tests;

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

pub use experience::{Adjustment, Changes, Experience, KeepError};
use rayon::prelude::*;
use samples::Sample;
use self_play::Handicap;

use super::{
    evaluation::{Evaluation, Weights},
    trial::SelfPlayGame,
};
use crate::{
    engine::{
        chess::{Ruleset, Side},
        game::Seed,
    },
    language::Text,
};

/// The weight of the game's result in the labels, for each generation. The rest is the search's
/// score, which may mean little at first.
const RESULT_WEIGHTS: [f32; 5] = [0.8, 0.5, 0.35, 0.25, 0.2];
/// With cards or dice a result is mostly luck, and counts for only this much of that.
const TRUST_WITH_CHANCE: f32 = 0.25;
/// The share of the time that goes to the match.
const MATCH_SHARE: f32 = 0.2;
/// Fewer games than this do not show which side is ahead.
const FEWEST_TO_JUDGE: usize = 12;
/// The oldest are dropped beyond so many, which bounds the memory.
const MOST_SAMPLES: usize = 150_000;

pub struct Practice {
    /// The game's id.
    pub game: String,
    pub rules: Arc<Ruleset>,
    pub experience: Arc<Experience>,
    pub length: Length,
    pub seed: Seed,
}

#[derive(Clone, Copy)]
pub enum Length {
    Time(Duration),
    /// So many games, which a seed repeats.
    #[cfg_attr(not(any(test, feature = "tuning")), expect(dead_code))]
    Games(u64),
}

/// Shared with whoever waits.
#[derive(Default)]
pub struct PracticeProgress {
    pub stop: AtomicBool,
    report: Mutex<Report>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    /// From 0 to 1.
    pub done: f32,
    pub games: u64,
    /// The games of the match, by how many halves of a point the new weights got.
    pub results: [u64; 3],
}

impl PracticeProgress {
    pub fn report(&self) -> Report {
        *self.report.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update(&self, change: impl FnOnce(&mut Report)) {
        change(&mut self.report.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

impl Report {
    pub fn match_games(&self) -> u64 {
        self.results.iter().sum()
    }

    pub fn score(&self) -> f64 {
        (self.results[1] + 2 * self.results[2]) as f64 / (2 * self.match_games().max(1)) as f64
    }

    /// By more than one standard error.
    pub fn is_won(&self) -> bool {
        let [lost, _, won] = self.results.map(|games| games as f64);
        won - lost > (won + lost).sqrt()
    }

    /// How things stand, in a sentence.
    pub fn wording(&self) -> Text {
        let ([lost, drawn, won], games) = (self.results, self.games);
        let percent = Text::decimal(100.0 * self.score(), 0);
        match self.match_games() {
            0 => say!("practice-progress", games),
            _ => say!("practice-result", games, percent, won, drawn, lost),
        }
    }
}

impl Practice {
    /// What it has learnt, if that won the match and nobody stopped it.
    pub fn run(&self, progress: &PracticeProgress) -> Option<Adjustment> {
        let old = Arc::new(Evaluation::new(&self.rules, &self.experience));
        let new = self.improve(&old, progress)?;
        progress.report().is_won().then(|| self.adjustment(&old.weights, &new.weights))
    }

    /// The new evaluation, once it has played its match.
    fn improve(
        &self,
        old: &Arc<Evaluation>,
        progress: &PracticeProgress,
    ) -> Option<Arc<Evaluation>> {
        let (rules, stop) = (&self.rules, &progress.stop);
        let (started, next) = (Instant::now(), AtomicU64::new(0));
        let series = Series { length: self.length, started, next, progress };
        let (mut new, mut samples, mut handicap) = (old.clone(), Vec::new(), Handicap::default());
        for (generation, result_weight) in (1..).zip(RESULT_WEIGHTS) {
            // The later generations play better, and get more of the time.
            let until =
                (1.0 - MATCH_SHARE) * (generation as f32 / RESULT_WEIGHTS.len() as f32).powf(1.5);
            let games = series.play(until, |index| {
                let game = SelfPlayGame::for_practice(
                    rules,
                    [&new; 2],
                    handicap,
                    self.seed.for_game(index),
                );
                let describe =
                    |position: &_, beliefs: Option<&_>| Sample::new(rules, old, position, beliefs);
                let samples = game.label(rules, stop, describe)?;
                progress.update(|report| report.games += 1);
                Some(samples)
            });
            let results: Vec<_> =
                games.iter().filter_map(|game| Some(game.first()?.result)).collect();
            if results.len() >= FEWEST_TO_JUDGE {
                handicap.adjust(results.iter().sum::<f32>() / results.len() as f32);
            }
            samples.drain(..samples.len() / 5);
            samples.extend(games.into_iter().flatten());
            samples.drain(..samples.len().saturating_sub(MOST_SAMPLES));
            if stop.load(Relaxed) {
                return None;
            }
            let are_sides_alike = old.hints.asymmetric_side.is_none();
            let trust = if rules.setup.has_chance() { TRUST_WITH_CHANCE } else { 1.0 };
            let weights =
                fitting::fit(&old.weights, &samples, are_sides_alike, trust * result_weight);
            new = Arc::new(old.with_weights(rules, weights));
        }
        series.play(1.0, |index| {
            for side in Side::ALL {
                let sides = if side == Side::White { [&new, old] } else { [old, &new] };
                let game =
                    SelfPlayGame::for_practice(rules, sides, handicap, self.seed.for_game(index))
                        .play(rules, stop, |_| {})?;
                let halves = 1 + game.wins[side as usize] - game.wins[!side as usize];
                progress.update(|report| report.results[halves as usize] += 1);
            }
            Some(())
        });
        (!stop.load(Relaxed)).then_some(new)
    }

    fn adjustment(&self, from: &Weights, to: &Weights) -> Adjustment {
        let eval_hints = self.rules.eval_hints();
        let sides = eval_hints.asymmetric_side.map_or(vec![Side::White], |odd| vec![!odd, odd]);
        Adjustment {
            game: self.game.clone(),
            rules: self.rules.traits(),
            is_reversed: eval_hints.is_reversed,
            edition: self.experience.edition(),
            changes: sides.into_iter().map(|side| from.changes_to(to, &self.rules, side)).collect(),
        }
    }
}

/// Hands out numbered games to all cores.
struct Series<'a> {
    length: Length,
    started: Instant,
    next: AtomicU64,
    progress: &'a PracticeProgress,
}

impl Series<'_> {
    /// Until so much of the whole length is used. The results are in the order of their numbers.
    fn play<T: Send>(&self, until: f32, game: impl Fn(u64) -> Option<T> + Sync) -> Vec<T> {
        let done = |index: u64| match self.length {
            Length::Time(time) => self.started.elapsed().div_duration_f32(time),
            Length::Games(games) => index as f32 / games as f32,
        };
        let next = |index| (done(index) < until).then_some(index + 1);
        let take = || self.next.fetch_update(Relaxed, Relaxed, next).ok();
        let mut results: Vec<_> = std::iter::from_fn(take)
            .par_bridge()
            .map(|index| {
                self.progress.update(|report| report.done = done(index));
                Some((index, game(index)?))
            })
            .while_some()
            .collect();
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
