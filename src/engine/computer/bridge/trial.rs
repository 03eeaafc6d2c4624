//! One rubber between computer players, for the laboratory.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use super::decide;
use crate::engine::{
    bridge::{Ruleset, Step, View},
    computer::{Trial, TrialResults},
    game::{Level, Playout, Purpose},
};

impl Ruleset {
    /// Plays one rubber. `None` if it was stopped.
    pub fn play_trial(&self, trial: &Trial, index: u64, stop: &AtomicBool) -> Option<TrialResults> {
        let seed = trial.seed.for_game(index);
        let (mut game, mut rng) = (Playout::new(self), seed.stream(Purpose::Player, 0));
        let mut results = TrialResults::for_game(trial.players.len());
        while game.outcome.is_none() {
            let seat = game.position.deal.actor();
            let player = game.position.rubber.seating[seat];
            let is_report = game.position.deal.step == Step::OtherTable;
            let level = trial.players[player].level().or(is_report.then_some(Level::ADVISER));
            let action = match level.filter(|_| !game.choices.is_chance()) {
                None => game.choices.sample(&mut rng),
                Some(level) => {
                    let mut effort = level.effort();
                    effort.time = effort.time.map(|own| trial.move_time.unwrap_or(own));
                    // The games already fill the cores.
                    effort.threads = 1;
                    let (started, view) = (Instant::now(), View::new(&game.position, Some(seat)));
                    let action = decide(self, &view, effort, seed.for_player(), stop);
                    results.note_thought(player, game.choices.actions.len(), started);
                    action
                }
            };
            game.play(action.filter(|_| !stop.load(Relaxed))?);
            results.actions += 1;
        }
        let rubber = &game.position.rubber;
        match game.outcome?.winner {
            Some(_) => rubber.leaders().into_iter().for_each(|player| results.wins[player] = 1),
            None => results.draws = 1,
        }
        results.reasons.extend(rubber.end.map(|reason| (reason, 1)));
        results.lengths.insert(rubber.hands_over, 1);
        Some(results)
    }
}
