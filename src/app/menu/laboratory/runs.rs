//! Trials and practice, which run in the background while the laboratory is open.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    thread::{self, JoinHandle},
};

use crate::{
    app::session::prelude::*,
    engine::{
        chess::Ruleset,
        computer::{
            Progress, Trial, TrialResults,
            chess::learning::{Adjustment, Practice, PracticeProgress},
        },
        variants::Rules,
    },
};

#[derive(Resource, Default)]
pub struct Laboratory {
    /// The latest last.
    pub runs: Vec<Run>,
    pub practice: Option<PracticeRun>,
}

/// One trial, or one for each level. Dropping it stops its games.
pub struct Run {
    pub name: Text,
    pub rules: Rules,
    pub players: Vec<Player>,
    pub games: u64,
    progress: Arc<[Progress]>,
    thread: JoinHandle<()>,
}

/// Dropping it stops the practice, and nothing is kept.
pub struct PracticeRun {
    pub name: Text,
    pub progress: Arc<PracticeProgress>,
    pub rules: Arc<Ruleset>,
    /// What came of it, once it is over.
    pub ending: Option<Text>,
    thread: Option<JoinHandle<Option<Adjustment>>>,
}

/// With a pool of its own, so that the window's work does not queue behind the games.
fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    thread::spawn(move || match rayon::ThreadPoolBuilder::new().build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    })
}

impl Laboratory {
    /// `trial` is played as it is, or else at each of the `levels` in turn.
    pub fn start(&mut self, name: Text, trial: Trial, levels: &'static [Player]) {
        self.cancel();
        self.runs.retain(|run| run.findings().games > 0);
        let at_level =
            |&level| Trial { players: vec![level; trial.players.len()], ..trial.clone() };
        let trials = if levels.is_empty() {
            vec![trial.clone()]
        } else {
            levels.iter().map(at_level).collect()
        };
        let progress: Arc<[Progress]> = trials.iter().map(|_| Progress::default()).collect();
        let (its_progress, games) = (progress.clone(), trial.games * trials.len() as u64);
        let thread = spawn(move || {
            for (trial, progress) in trials.iter().zip(&*its_progress) {
                trial.run(progress, || {});
            }
        });
        let Trial { rules, players, .. } = trial;
        self.runs.push(Run { name, rules, players, games, progress, thread });
    }

    pub fn practise(&mut self, name: Text, practice: Practice) {
        self.cancel();
        let progress = Arc::<PracticeProgress>::default();
        let (its_progress, rules) = (progress.clone(), practice.rules.clone());
        let thread = Some(spawn(move || practice.run(&its_progress)));
        self.practice = Some(PracticeRun { name, progress, rules, ending: None, thread });
    }

    /// Stops all background work. Trials keep their results so far.
    pub fn cancel(&mut self) {
        self.runs.iter().for_each(Run::stop);
        self.practice.take_if(|practice| practice.thread.is_some());
    }

    pub fn is_busy(&self) -> bool {
        self.runs.iter().any(|run| !run.thread.is_finished())
            || self.practice.as_ref().is_some_and(|it| it.thread.is_some())
    }
}

impl Run {
    /// The results of its first trial.
    pub fn findings(&self) -> TrialResults {
        self.progress[0].findings()
    }

    pub fn all_findings(&self) -> Vec<TrialResults> {
        self.progress.iter().map(Progress::findings).collect()
    }

    pub fn is_by_level(&self) -> bool {
        self.progress.len() > 1
    }

    fn stop(&self) {
        self.progress.iter().for_each(|progress| progress.stop.store(true, Relaxed));
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop();
    }
}

impl PracticeRun {
    /// Once, when it has just finished: what it learnt, if that won the match.
    pub fn take_result(&mut self) -> Option<Option<Adjustment>> {
        Some(self.thread.take_if(|thread| thread.is_finished())?.join().ok().flatten())
    }
}

impl Drop for PracticeRun {
    fn drop(&mut self) {
        self.progress.stop.store(true, Relaxed);
    }
}
