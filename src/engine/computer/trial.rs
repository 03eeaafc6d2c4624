//! The laboratory: many games between computer players, on all cores.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use rayon::prelude::*;

use super::Player;
use crate::engine::{
    bridge::ai::play_rubber,
    chess::{
        Action, Position, Ruleset, Side, View,
        ai::{Computer, Limits, Situation},
    },
    game::{Game, Playout, Purpose, Seed},
    variants::Rules,
};

/// A player's variant need not have a rule that brings every game to an end.
const MOST_ACTIONS: u64 = 100_000;

#[derive(Clone)]
pub struct Trial {
    pub rules: Rules,
    /// A person's seat is played at random.
    pub players: Vec<Player>,
    pub games: u64,
    pub seed: Seed,
    /// In the place of level 5's own.
    pub move_time: Option<Duration>,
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
    /// Chance's included.
    pub actions: u64,
    /// How many games lasted so many rounds or hands.
    pub lengths: BTreeMap<u16, u64>,
    /// How many games ended in each way.
    pub reasons: BTreeMap<&'static str, u64>,
    /// For each seat: how often it had a choice, and how long it thought.
    pub thought: Vec<(u64, Duration)>,
}

/// A fraction, with the bounds that hold the true one 95 times in 100.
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
            let findings = match &self.rules {
                Rules::Chess(rules) => self.play(rules, index, &progress.stop, |_, _, _| {}),
                Rules::Bridge(rules) => {
                    play_rubber(self, rules, self.seed.for_game(index), &progress.stop)
                }
            }?;
            progress.findings.lock().unwrap_or_else(PoisonError::into_inner).add(findings);
            tick();
            Some(())
        });
    }

    /// One game of chess, or nothing if it was stopped. `watch` sees each choice, with its score.
    pub(in crate::engine) fn play(
        &self,
        rules: &Arc<Ruleset>,
        index: u64,
        stop: &AtomicBool,
        mut watch: impl FnMut(&Position, Action, i32),
    ) -> Option<TrialResults> {
        let (seed, mut findings) = (
            self.seed.for_game(index),
            TrialResults { games: 1, ..TrialResults::for_seats(Side::NUM) },
        );
        let mut computers = Side::ALL.map(|side| {
            // The games already fill the cores, and each has two tables.
            let limits = Limits {
                threads: 1,
                entries: 1 << 17,
                ..self.players[side as usize].level()?.limits()
            };
            let time = limits.time.map(|own| self.move_time.unwrap_or(own));
            Some(Computer::new(rules.clone(), Limits { time, ..limits }))
        });
        let (mut game, mut rng) = (Playout::new(&**rules), seed.stream(Purpose::Player, 0));
        while game.outcome.is_none() && findings.actions < MOST_ACTIONS {
            let seat = game.position.actor();
            let actions =
                match computers[seat as usize].as_mut().filter(|_| !game.choices.is_chance()) {
                    None => Vec::from_iter(game.choices.sample(&mut rng)),
                    Some(computer) => {
                        let view = View::new(&game.position, Some(seat));
                        let (situation, started) = (
                            Situation {
                                view,
                                history: game.history().to_vec(),
                                seed: seed.for_player(),
                            },
                            Instant::now(),
                        );
                        let decision = computer.decide(&situation, stop);
                        findings.note_thought(seat as usize, game.choices.actions.len(), started);
                        if decision.depth > 0
                            && let Some(&action) = decision.actions.first()
                        {
                            watch(&game.position, action, decision.score);
                        }
                        decision.actions
                    }
                };
            if stop.load(Relaxed) {
                return None;
            }
            if actions.is_empty() {
                break;
            }
            for action in actions {
                debug_assert!(game.choices.actions.contains(&action), "{action} is not legal");
                game.play(action);
                findings.actions += 1;
            }
        }
        match game.outcome.map(|outcome| outcome.winner) {
            Some(Some(winner)) => findings.wins[winner as usize] = 1,
            Some(None) => findings.draws = 1,
            None => findings.unfinished = 1,
        }
        findings.reasons.extend(game.outcome.map(|outcome| (outcome.reason, 1)));
        findings.lengths.insert(
            game.position.round - rules.start().round
                + u16::from(game.position.turn == Side::Black),
            1,
        );
        Some(findings)
    }
}

impl TrialResults {
    pub(in crate::engine) fn for_seats(seats: usize) -> Self {
        Self { wins: vec![0; seats], thought: vec![Default::default(); seats], ..Self::default() }
    }

    pub(in crate::engine) fn note_thought(
        &mut self,
        seat: usize,
        options: usize,
        started: Instant,
    ) {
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

    /// By Wilson's interval, which stays honest near 0 and 1.
    pub fn share(&self, count: u64) -> Share {
        const Z: f64 = 1.96;
        let games = self.games.max(1) as f64;
        let (seen, pull) = (count as f64 / games, Z * Z / games);
        let (middle, half) =
            (seen + pull / 2.0, Z * ((seen * (1.0 - seen) + pull / 4.0) / games).sqrt());
        Share {
            seen,
            bounds: [middle - half, middle + half]
                .map(|bound| (bound / (1.0 + pull)).clamp(0.0, 1.0)),
        }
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
