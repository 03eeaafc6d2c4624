//! Makes `assets/experience.ron`. The file itself lists the games, and the rules that each stands for.

use std::{error::Error, path::Path, sync::Arc};

use super::{Experience, Length, Practice, PracticeProgress, Report, experience};
use crate::engine::{
    computer::chess::evaluation::{Evaluation, Weights},
    game::Seed,
    variants::Catalogue,
};

pub struct Shipping<'a> {
    pub path: &'a Path,
    /// All, if none is named.
    pub games: &'a [String],
    pub length: Length,
    /// Whether it forgets what it knew of each game.
    pub is_afresh: bool,
    pub seed: Seed,
}

impl Shipping<'_> {
    /// Each game builds on those before it. The file is written after each.
    pub fn run(
        &self,
        catalogue: &Catalogue,
        mut tell: impl FnMut(&str, Report),
    ) -> Result<(), Box<dyn Error>> {
        let mut all = experience::read(self.path)?;
        for index in 0..all.len() {
            let game = all[index].game.clone();
            if !self.games.is_empty() && !self.games.contains(&game) {
                continue;
            }
            if self.is_afresh {
                all[index].changes.clear();
            }
            let rules = Arc::new(catalogue.variant(&game)?.ruleset(None)?);
            let [before, experience] = [index, index + 1]
                .map(|end| Experience { general: all[..end].into(), ..Experience::NONE });
            let [base, old] =
                [&before, &experience].map(|known| Arc::new(Evaluation::new(&rules, known)));
            let Self { length, seed, .. } = *self;
            let practice = Practice { game, rules, experience: experience.into(), length, seed };
            let progress = PracticeProgress::default();
            let new = practice.improve(&old, &progress);
            let kept = new.and_then(|new| keep(&old.weights, &new.weights, progress.report()));
            if let Some(kept) = kept {
                all[index].changes = practice.adjustment(&base.weights, &kept).changes;
            }
            experience::write(self.path, all.clone())?;
            tell(&practice.game, progress.report());
        }
        Ok(())
    }
}

/// A fit that only holds its own has likely overshot, and halfway to it plays better than either end.
fn keep(old: &Weights, new: &Weights, report: Report) -> Option<Weights> {
    let ([lost, drawn, won], mut kept) = (report.results, new.clone());
    if !report.is_won() {
        let olds = old.0.as_flattened().as_flattened();
        for (weight, old) in kept.0.as_flattened_mut().as_flattened_mut().iter_mut().zip(olds) {
            *weight = weight.midpoint(*old);
        }
    }
    let is_lost = Report { results: [won, drawn, lost], ..report }.is_won();
    (!is_lost).then_some(kept)
}
