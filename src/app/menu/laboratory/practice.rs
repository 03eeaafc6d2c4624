//! The computer practises a game, and keeps what it learns if that wins a match.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::{Laboratory, plots::plot_split, runs::PracticeRun};
use crate::{
    app::{
        session::{Learnt, UserDirs},
        ui::{aside, caption, theme},
    },
    engine::{chess::ai::learning::KeepError, computer::Experience, game::as_sentence},
};

pub fn keep_what_is_learnt(
    mut laboratory: ResMut<Laboratory>,
    mut learnt: ResMut<Learnt>,
    dirs: Option<Res<UserDirs>>,
) {
    let Some(practice) = &mut laboratory.practice else { return };
    let Some(result) = practice.take_result() else { return };
    let Some(adjustment) = result else {
        return practice.ending = Some(say!("practice-no-clear-gain").into());
    };
    let path = dirs.map(|dirs| dirs.experience());
    let kept = path.as_ref().map(|path| learnt.keep(path, &practice.rules, adjustment.clone()));
    if let Some((Err(cause @ KeepError::Overtaken), path)) = kept.as_ref().zip(path) {
        learnt.0 = Experience::load(&path).map_or(learnt.0.clone(), Arc::new);
        return practice.ending = Some(as_sentence(&cause.to_string()));
    }
    Arc::make_mut(&mut learnt.0).practised.push(adjustment);
    practice.ending = Some(match kept {
        Some(Err(cause)) => say!("practice-become-stronger-but", cause),
        _ => say!("practice-become-stronger-keeps").into(),
    });
}

pub(super) fn show(ui: &mut Ui, practice: &PracticeRun) {
    let report = practice.progress.report();
    ui.add(egui::Label::new(RichText::new(&practice.name).font(theme::bold(20.0))).truncate());
    let (done, stage) = match (&practice.ending, report.match_games()) {
        (Some(_), _) => (1.0, say!("done")),
        (None, 0) => (report.done, say!("practising")),
        (None, _) => (report.done, say!("practice-playing-its-old-self")),
    };
    ui.add(egui::ProgressBar::new(done).text(stage).corner_radius(4));
    ui.label(report.wording());
    if report.match_games() > 0 {
        let [lost, drawn, won] = report.results;
        caption(ui, say!("the-match"));
        plot_split(
            ui,
            say!("new-self"),
            &[
                (say!("won").into(), won),
                (say!("drawn").into(), drawn),
                (say!("lost").into(), lost),
            ],
        );
    }
    match &practice.ending {
        Some(ending) => ui.label(RichText::new(ending).size(19.0).color(theme::GILT)),
        None => ui.label(aside(say!("practice-close-laboratory-now"))),
    };
}
