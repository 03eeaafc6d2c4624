//! Trials: many games between computer players, on all cores.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
    time::{Duration, Instant},
};

use rayon::prelude::*;

use super::Experience;
use crate::engine::{
    game::{Player, Reason, Seed},
    variants::{Rules, for_family},
};

#[derive(Clone)]
pub struct Trial {
    pub rules: Rules,
    /// A person's seat is played at random.
    pub players: Vec<Player>,
    pub games: u64,
    pub seed: Seed,
    /// Overrides the time per move of level 5.
    pub move_time: Option<Duration>,
    pub experience: Arc<Experience>,
}

/// Shared with whoever waits for a trial.
#[derive(Default)]
pub struct Progress {
    pub stop: AtomicBool,
    findings: Mutex<TrialResults>,
}

#[derive(Clone, Debug, Default)]
pub struct TrialResults {
    pub games: u64,
    /// For each seat. Partners win together.
    pub wins: Vec<u64>,
    pub draws: u64,
    pub unfinished: u64,
    /// Including those of chance.
    pub actions: u64,
    /// How many games lasted so many rounds or hands.
    pub lengths: BTreeMap<u16, u64>,
    /// How many games ended in each way.
    pub reasons: BTreeMap<Reason, u64>,
    /// For each seat: how often it had a choice, and how long it thought.
    pub thought: Vec<(u64, Duration)>,
}

/// An observed proportion, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub seen: f64,
    pub bounds: [f64; 2],
}

impl Progress {
    pub fn findings(&self) -> TrialResults {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Trial {
    /// Plays until all games are over or `progress.stop` is set, and calls `tick` after each.
    pub fn run(&self, progress: &Progress, tick: impl Fn() + Sync) {
        (0..self.games).into_par_iter().try_for_each(|index| {
            let stop = &progress.stop;
            let findings =
                for_family!(Rules, &self.rules, rules => rules.play_trial(self, index, stop))?;
            progress.findings.lock().unwrap_or_else(PoisonError::into_inner).add(findings);
            tick();
            Some(())
        });
    }
}

impl TrialResults {
    /// For one game that is yet to be played.
    pub(super) fn for_game(seats: usize) -> Self {
        let (wins, thought) = (vec![0; seats], vec![Default::default(); seats]);
        Self { games: 1, wins, thought, ..Self::default() }
    }

    pub(super) fn note_thought(&mut self, seat: usize, options: usize, started: Instant) {
        let (choices, time) = &mut self.thought[seat];
        (*choices, *time) = (*choices + u64::from(options > 1), *time + started.elapsed());
    }

    fn add(&mut self, more: Self) {
        if self.games == 0 {
            return *self = more;
        }
        self.games += more.games;
        self.draws += more.draws;
        self.unfinished += more.unfinished;
        self.actions += more.actions;
        for side in 0..more.wins.len() {
            self.wins[side] += more.wins[side];
            self.thought[side].0 += more.thought[side].0;
            self.thought[side].1 += more.thought[side].1;
        }
        for (rounds, games) in more.lengths {
            *self.lengths.entry(rounds).or_default() += games;
        }
        for (reason, games) in more.reasons {
            *self.reasons.entry(reason).or_default() += games;
        }
    }

    /// Uses the Wilson score interval, which stays accurate near 0 and 1.
    pub fn share(&self, count: u64) -> Share {
        const Z: f64 = 1.96;
        let games = self.games.max(1) as f64;
        let (seen, correction) = (count as f64 / games, Z * Z / games);
        let middle = seen + correction / 2.0;
        let half = Z * ((seen * (1.0 - seen) + correction / 4.0) / games).sqrt();
        let bound = |offset: f64| ((middle + offset) / (1.0 + correction)).clamp(0.0, 1.0);
        Share { seen, bounds: [bound(-half), bound(half)] }
    }

    pub fn mean_rounds(&self) -> f64 {
        let rounds: u64 =
            self.lengths.iter().map(|(&rounds, games)| u64::from(rounds) * games).sum();
        rounds as f64 / self.games.max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let percents = |count| {
            let share = TrialResults { games: 100, ..TrialResults::default() }.share(count);
            share.bounds.map(|bound| (bound * 1000.0).round() / 10.0)
        };
        assert_eq!(
            [percents(50), percents(0), percents(90)],
            [[40.4, 59.6], [0.0, 3.7], [82.6, 94.5]]
        );
    }
}
