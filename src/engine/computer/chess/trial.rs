//! One game between computer players, for the laboratory and for practice.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

use super::{Computer, Decision, Limits, Situation};
use crate::engine::{
    chess::{Action, Choices, Position, Ruleset, Side, Tells},
    computer::{Trial, TrialResults},
    game::{Game, Playout, Purpose, Seed},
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
        let computers = Side::ALL.map(|side| {
            let own = trial.players[side as usize].level()?.limits();
            let time = own.time.map(|time| trial.move_time.unwrap_or(time));
            // The games already fill the cores, and each has two tables.
            let limits = Limits { time, threads: 1, entries: 1 << 17, ..own };
            Some(Computer::new(self.clone(), limits, &trial.experience))
        });
        SelfPlayGame::new(computers, trial.seed.for_game(index)).play(self, stop, |_| {})
    }
}

impl TrialResults {
    /// Of the point, after one game of chess.
    pub(super) fn whites_share(&self) -> f32 {
        (1 + self.wins[0] - self.wins[1]) as f32 / 2.0
    }
}

pub(super) struct SelfPlayGame {
    /// A side with none plays at random.
    pub computers: [Option<Computer>; Side::NUM],
    pub seed: Seed,
    /// How many of each side's first choices are made at random.
    pub random_choices: [u32; Side::NUM],
    pub most_actions: u64,
    /// The game is left unfinished once both sides give one of them less of a chance than this.
    pub hopeless: f32,
}

pub(super) enum Event<'a> {
    TurnBegins(&'a Position, &'a Tells),
    Decided(&'a Situation, &'a Decision),
    /// Chance picks this one of its choices.
    #[cfg_attr(not(feature = "tuning"), expect(dead_code))]
    Chanced(&'a Position, &'a Choices, Action),
}

impl SelfPlayGame {
    pub fn new(computers: [Option<Computer>; Side::NUM], seed: Seed) -> Self {
        Self { computers, seed, random_choices: [0; _], most_actions: MOST_ACTIONS, hopeless: 0.0 }
    }

    /// `None` if it was stopped.
    pub fn play(
        mut self,
        rules: &Ruleset,
        stop: &AtomicBool,
        mut watch: impl FnMut(Event),
    ) -> Option<TrialResults> {
        let mut results = TrialResults::for_game(Side::NUM);
        let (mut game, mut rng) = (Playout::new(rules), self.seed.stream(Purpose::Player, 0));
        let (mut tells, mut is_new_turn) = (Tells::default(), false);
        let mut chances = [0.5_f32; Side::NUM];
        while game.outcome.is_none()
            && results.actions < self.most_actions
            && (chances[0] - chances[1]).abs() <= 1.0 - 2.0 * self.hopeless
        {
            let (seat, is_choice) = (game.position.actor(), !game.choices.is_chance());
            if game.position.cards.owed == [0, 0] && std::mem::take(&mut is_new_turn) {
                watch(Event::TurnBegins(&game.position, &tells));
            }
            let random = &mut self.random_choices[seat as usize];
            let is_free = is_choice && *random == 0;
            *random = random.saturating_sub(is_choice.into());
            let actions = match self.computers[seat as usize].as_mut().filter(|_| is_free) {
                None => Vec::from_iter(game.choices.sample(&mut rng)),
                Some(computer) => {
                    let (history, started) = (game.history().to_vec(), Instant::now());
                    let situation = Situation::at(&game.position, self.seed.for_player());
                    let situation = Situation { history, tells, ..situation };
                    let decision = computer.decide(&situation, stop);
                    results.note_thought(seat as usize, game.choices.actions.len(), started);
                    watch(Event::Decided(&situation, &decision));
                    if decision.depth > 0 {
                        chances[seat as usize] = decision.winning_chance();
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
                let turn = game.position.turn;
                if !is_choice {
                    watch(Event::Chanced(&game.position, &game.choices, action));
                }
                if rules.setup.has_hands {
                    tells.note(rules, &game.position, &rules.applied(&game.position, action));
                }
                game.play(action);
                is_new_turn |= game.position.turn != turn;
                results.actions += 1;
            }
        }
        match game.outcome.map(|outcome| outcome.winner) {
            Some(Some(winner)) => results.wins[winner as usize] = 1,
            Some(None) => results.draws = 1,
            None => results.unfinished = 1,
        }
        results.reasons.extend(game.outcome.map(|outcome| (outcome.reason, 1)));
        let rounds = game.position.round - rules.start().round
            + u16::from(game.position.turn == Side::Black);
        results.lengths.insert(rounds, 1);
        Some(results)
    }
}
