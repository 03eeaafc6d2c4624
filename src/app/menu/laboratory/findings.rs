//! What a run has found so far.

use super::{
    plots::{COLOURS, plot_lengths, plot_share, plot_split},
    runs::Run,
    verdicts,
};
use crate::{app::ui::prelude::*, engine::computer::TrialResults};

pub(super) fn show(ui: &mut Ui, run: &Run) {
    let (all, seats) = (run.all_findings(), run.rules.seats());
    let played: u64 = all.iter().map(|findings| findings.games).sum();
    truncated(ui, ui.bold(&run.name, 20.0));
    let bar = egui::ProgressBar::new(played as f32 / run.games as f32);
    ui.add(bar.text(ui.tr(say!("lab-progress", played, games = run.games))).corner_radius(4));
    let verdict = match run.is_by_level() {
        true => verdicts::fairness_by_level(&seats, &all),
        false => verdicts::fairness(&seats, &run.players, &all[0]),
    };
    ui.label(ui.rich(verdict).size(19.0).color(theme::GILT));

    let [findings] = &all[..] else {
        caption(ui, say!("lab-results-by-level"));
        for (level, findings) in (1..).zip(&all) {
            plot_split(ui, say!("lab-level", level), &results(run, findings));
        }
        return;
    };
    caption(ui, say!("lab-results"));
    let colours = COLOURS.into_iter().cycle();
    for ((name, count), colour) in results(run, findings).into_iter().zip(colours) {
        let share = (findings.games > 0).then(|| findings.share(count));
        plot_share(ui, name, share, colour);
    }
    let length = Text::decimal(findings.mean_rounds(), 0);
    caption(ui, say!("lab-mean-length", length, unit = run.rules.equipment().unit));
    plot_lengths(ui, findings);
}

/// Between two seats, the draws stand in the middle.
fn results(run: &Run, findings: &TrialResults) -> Vec<(Text, u64)> {
    let wins = findings.wins.iter().copied().chain(std::iter::repeat(0));
    let mut results: Vec<_> =
        run.rules.seats().into_iter().map(|seat| say!("lab-seat-wins", seat)).zip(wins).collect();
    let place = if results.len() == 2 { 1 } else { results.len() };
    results.insert(place, (say!("lab-drawn").into(), findings.draws));
    results
}

pub(super) fn summarise(ui: &mut Ui, run: &Run) {
    let findings = run.findings();
    let share = |(_, count)| Text::decimal(100.0 * findings.share(count).seen, 0);
    let shares = Text::join("–", results(run, &findings).into_iter().map(share));
    let shares = say!("percentage", number = shares);
    ui.spacing_mut().item_spacing.y = 1.0;
    truncated(ui, ui.tr(&run.name))
        .on_hover_text(ui.tr(Text::join(", ", run.players.iter().map(|player| player.name()))));
    aside_label(ui, say!("lab-run-summary", shares, games = findings.games));
    ui.add_space(5.0);
}
