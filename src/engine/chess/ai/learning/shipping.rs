//! Makes `assets/experience.ron`. The file itself lists the games, and the rules that each stands for.

use std::{error::Error, path::Path, sync::Arc};

use super::{Experience, Length, Practice, PracticeProgress, Report, experience};
use crate::engine::{chess::ai::evaluation::Evaluation, game::Seed, variants::Catalogue};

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
                .map(|end| Experience { general: all[..end].into(), practised: Vec::new() });
            let [base, old] =
                [&before, &experience].map(|known| Arc::new(Evaluation::new(&rules, known)));
            let practice = Practice {
                game,
                rules,
                experience: experience.into(),
                length: self.length,
                seed: self.seed,
            };
            let progress = PracticeProgress::default();
            let new = practice.improve(&old, &progress);
            // A fit that plays no better still knows the chances better, so only a loss speaks against it.
            let [lost, drawn, won] = progress.report().results;
            if let Some(new) = new
                .filter(|_| !Report { results: [won, drawn, lost], ..progress.report() }.is_won())
            {
                all[index].changes = practice.adjustment(&base.weights, &new.weights).changes;
            }
            experience::write(self.path, all.clone())?;
            tell(&practice.game, progress.report());
        }
        Ok(())
    }
}
