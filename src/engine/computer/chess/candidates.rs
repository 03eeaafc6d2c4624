//! The best few actions of a position, for those who need to know nothing about the search.

use std::sync::{Mutex, PoisonError, atomic::AtomicBool};

use super::{Analysis, AnalysisRequest, Computer, Situation, winning_chance};
use crate::engine::chess::Action;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub action: Action,
    /// The share of the points that its player can expect.
    pub chance: f32,
    /// The action, and what the search expects after it.
    pub line: Vec<Action>,
}

impl Computer {
    /// Up to `count` of these actions, the best first. There must be at least one.
    pub fn candidates(
        &mut self,
        situation: &Situation,
        actions: Vec<Action>,
        count: usize,
        stop: &AtomicBool,
    ) -> Vec<Candidate> {
        let last = Mutex::new(Vec::new());
        let keep = |analysis: Analysis| {
            *last.lock().unwrap_or_else(PoisonError::into_inner) = analysis.lines;
        };
        let request = AnalysisRequest { actions, lines: count, report: Some(&keep) };
        self.analyse(situation, request, stop);
        let candidate = |(score, line): (i32, Vec<Action>)| {
            Some(Candidate { action: *line.first()?, chance: winning_chance(score as f32), line })
        };
        let lines = last.into_inner().unwrap_or_else(PoisonError::into_inner);
        lines.into_iter().filter_map(candidate).collect()
    }
}
