//! Trials of a variant that run in the background while the laboratory is open.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    thread,
    thread::JoinHandle,
};

use bevy::prelude::*;

use crate::engine::{
    computer::{Player, Progress, Trial, TrialResults},
    variants::Rules,
};

/// The trials so far, the latest last.
#[derive(Resource, Default)]
pub struct Laboratory {
    pub runs: Vec<Run>,
}

/// Dropping it stops its games.
pub struct Run {
    pub name: String,
    pub rules: Rules,
    pub players: Vec<Player>,
    pub games: u64,
    progress: Arc<Progress>,
    thread: JoinHandle<()>,
}

impl Laboratory {
    pub fn start(&mut self, name: String, trial: Trial) {
        self.cancel();
        self.runs.retain(|run| run.findings().games > 0);
        let (progress, players, games) =
            (Arc::new(Progress::default()), trial.players.clone(), trial.games);
        let (its_progress, rules) = (progress.clone(), trial.rules.clone());
        // A pool of its own, so that the window's work does not queue behind the games.
        let thread = thread::spawn(move || match rayon::ThreadPoolBuilder::new().build() {
            Ok(pool) => pool.install(|| trial.run(&its_progress, || {})),
            Err(_) => trial.run(&its_progress, || {}),
        });
        self.runs.push(Run { name, rules, players, games, progress, thread });
    }

    /// What has been found so far stays.
    pub fn cancel(&self) {
        self.runs.iter().for_each(Run::stop);
    }

    pub fn is_busy(&self) -> bool {
        self.runs.iter().any(|run| !run.thread.is_finished())
    }
}

impl Run {
    pub fn findings(&self) -> TrialResults {
        self.progress.findings()
    }

    fn stop(&self) {
        self.progress.stop.store(true, Relaxed);
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop();
    }
}
