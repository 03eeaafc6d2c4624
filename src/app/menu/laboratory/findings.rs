//! What a run has found so far.

use bevy_egui::egui::{self, RichText, Ui};

use super::{
    plots::{COLOURS, plot_lengths, plot_share, plot_split},
    runs::Run,
    verdicts,
};
use crate::{
    app::ui::{aside, caption, theme},
    engine::computer::TrialResults,
};

pub(super) fn show(ui: &mut Ui, run: &Run) {
    let (all, seats) = (run.all_findings(), run.rules.seats());
    let played: u64 = all.iter().map(|findings| findings.games).sum();
    ui.add(egui::Label::new(RichText::new(&run.name).font(theme::bold(20.0))).truncate());
    let bar = egui::ProgressBar::new(played as f32 / run.games as f32);
    ui.add(
        bar.text(say!("findings-played-of-games-games", played, games = run.games))
            .corner_radius(4),
    );
    let verdict = match run.is_by_level() {
        true => verdicts::fairness_by_level(&seats, &all),
        false => verdicts::fairness(&seats, &run.players, &all[0]),
    };
    ui.label(RichText::new(verdict).size(19.0).color(theme::GILT));

    let [findings] = &all[..] else {
        caption(ui, say!("results-between-equals"));
        for (level, findings) in (1..).zip(&all) {
            plot_split(ui, &say!("findings-level-level", level), &results(run, findings));
        }
        return;
    };
    caption(ui, say!("findings-results-range-true"));
    for ((name, count), colour) in
        results(run, findings).into_iter().zip(COLOURS.into_iter().cycle())
    {
        plot_share(ui, &name, findings.share(count), colour, findings.games > 0);
    }
    caption(
        ui,
        &say!(
            "findings-length-mean-rounds",
            mean_rounds = format!("{:.0}", findings.mean_rounds()),
            unit = run.rules.equipment().unit
        ),
    );
    plot_lengths(ui, findings);
}

/// Between two seats, the draws stand in the middle.
fn results(run: &Run, findings: &TrialResults) -> Vec<(String, u64)> {
    let wins = findings.wins.iter().copied().chain(std::iter::repeat(0));
    let mut results: Vec<_> = run
        .rules
        .seats()
        .into_iter()
        .map(|seat| say!("findings-seat-wins", seat))
        .zip(wins)
        .collect();
    results.insert(
        if results.len() == 2 { 1 } else { results.len() },
        (say!("drawn").into(), findings.draws),
    );
    results
}

pub(super) fn summarise(ui: &mut Ui, run: &Run) {
    let findings = run.findings();
    let shares: Vec<_> = results(run, &findings)
        .iter()
        .map(|(_, count)| format!("{:.0}", 100.0 * findings.share(*count).seen))
        .collect();
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add(egui::Label::new(&run.name).truncate()).on_hover_text(
        run.players.iter().map(|player| player.name()).collect::<Vec<_>>().join(", "),
    );
    ui.label(aside(say!(
        "findings-list-of-games-games",
        list = shares.join("–"),
        games = findings.games
    )));
    ui.add_space(5.0);
}
