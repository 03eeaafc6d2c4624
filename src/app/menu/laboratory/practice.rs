//! The computer practises a game, and keeps what it learns if that wins a match.

use std::sync::Arc;

use super::{Laboratory, plots::plot_split, runs::PracticeRun};
use crate::{
    app::{session::Learnt, ui::prelude::*},
    engine::computer::{Experience, chess::learning::KeepError},
};

pub fn save_practice_result(
    mut laboratory: ResMut<Laboratory>,
    mut learnt: ResMut<Learnt>,
    dirs: Option<Res<UserDirs>>,
) {
    let Some(practice) = &mut laboratory.practice else { return };
    let Some(result) = practice.take_result() else { return };
    let Some(adjustment) = result else {
        practice.ending = Some(say!("practice-no-gain").into());
        return;
    };
    let path = dirs.map(|dirs| dirs.experience());
    let kept = path.as_ref().map(|path| learnt.keep(path, &practice.rules, adjustment.clone()));
    if let Some((Err(cause @ KeepError::Overtaken), path)) = kept.as_ref().zip(path) {
        learnt.0 = Experience::load(&path).map_or(learnt.0.clone(), Arc::new);
        practice.ending = Some(cause.as_sentence());
        return;
    }
    Arc::make_mut(&mut learnt.0).practised.push(adjustment);
    practice.ending = Some(match kept {
        Some(Err(cause)) => say!("practice-gain-not-saved", cause),
        _ => say!("practice-gain-saved").into(),
    });
}

pub(super) fn show(ui: &mut Ui, practice: &PracticeRun) {
    let report = practice.progress.report();
    truncated(ui, ui.bold(&practice.name, 20.0));
    let (done, stage) = match (&practice.ending, report.match_games()) {
        (Some(_), _) => (1.0, say!("practice-stage-done")),
        (None, 0) => (report.done, say!("practice-stage-learning")),
        (None, _) => (report.done, say!("practice-stage-match")),
    };
    ui.add(egui::ProgressBar::new(done).text(ui.tr(stage)).corner_radius(4));
    ui.label(ui.tr(report.wording()));
    if report.match_games() > 0 {
        let [lost, drawn, won] = report.results;
        caption(ui, say!("practice-match"));
        let results = [
            (say!("practice-won"), won),
            (say!("lab-drawn"), drawn),
            (say!("practice-lost"), lost),
        ];
        plot_split(ui, say!("practice-new-self"), &results);
    }
    match &practice.ending {
        Some(ending) => ui.label(ui.rich(ending).size(19.0).color(theme::GILT)),
        None => aside_label(ui, say!("practice-close-warning")),
    };
}
