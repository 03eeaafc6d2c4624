//! One game between computer players, for the laboratory.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

use super::{Computer, Limits, Situation};
use crate::engine::{
    chess::{Action, Position, Ruleset, Side, View},
    computer::{Trial, TrialResults},
    game::{Game, Playout, Purpose},
};

/// A player's variant need not have a rule that brings every game to an end.
const MOST_ACTIONS: u64 = 100_000;

impl Ruleset {
    pub fn play_trial(
        self: &Arc<Self>,
        trial: &Trial,
        index: u64,
        stop: &AtomicBool,
    ) -> Option<TrialResults> {
        trial.play(self, index, stop, |_, _, _| {})
    }
}

impl Trial {
    /// Nothing, if it was stopped. `watch` sees each choice, with its score.
    pub(super) fn play(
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
