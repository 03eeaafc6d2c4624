//! Beside the table: the game, how it ended, and what has been played.

use super::{IconButton, evening::show_choice, exercises::Progress, footer, prelude::*};
use crate::{
    app::session::{FollowPath, Rematch, RunningScore},
    engine::game::MatchResult,
    evening::{Evening, Overview, Role},
};

pub(super) fn show<G: GamePanels>(
    mut canvas: Canvas,
    table: Table<G>,
    (score, phones, progress): (Res<RunningScore>, Res<Phones>, Progress),
    mut result: Local<Option<MatchResult>>,
    mut commands: Commands,
) {
    if !canvas.is_panel_open() {
        return;
    }
    let current = &table.current;
    let evening = phones.evening().filter(|_| current.is_of_evening);
    // The card stays up while the turning point is shown again.
    if !current.is_replaying() {
        *result = current.status.result.clone().filter(|_| table.stage() == Stage::Over);
    }
    panel(&canvas.context(), "side", canvas.regions().side, vec2(14.0, 10.0), |ui| {
        show_steps(ui, &mut canvas, current, &mut commands);
        match &*result {
            Some(result) => {
                let ways_on = (evening, progress.way_on(true));
                show_ending(ui, &mut canvas, &table, result, ways_on, &mut commands)
            }
            _ => {
                truncated(ui, ui.bold(current.record.variant.title(), 22.0));
                G::show_summary(ui, &table);
            }
        }
        if let Some(score) = score.standings().filter(|_| evening.is_none()) {
            ui.label(ui.italic(say!("evening-score", score), 16.0).color(theme::GILT));
        }
        G::show_record(ui, &mut canvas, &table, &mut commands);
    });
}

/// The buttons that step through the game. They take their room from the bottom of `ui`.
pub(super) fn show_steps(
    ui: &mut Ui,
    canvas: &mut Canvas,
    current: &CurrentGame,
    commands: &mut Commands,
) {
    let steps = [
        (HistoryCommand::Look(Look::First), "first", say!("history-first")),
        (HistoryCommand::Look(Look::Back), "back", say!("history-back")),
        (HistoryCommand::Look(Look::Forward), "next", say!("history-next")),
        (HistoryCommand::Look(Look::Last), "last", say!("history-last")),
        (HistoryCommand::Redo, "redo", say!("redo")),
    ];
    let steps = &steps[..if current.playback.is_some() { 4 } else { 5 }];
    footer(ui, 32.0).horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let size = vec2(ui.available_width() / steps.len() as f32, 32.0);
        for &(step, icon, name) in steps {
            let button =
                IconButton { icon, name: name.into(), word: None, is_enabled: current.may(step) };
            if button.show(ui, canvas, size, theme::CREAM).clicked() {
                commands.trigger(step);
            }
        }
    });
}

/// The card that gives a game's result, and the ways on from it.
fn show_ending<G: GamePanels>(
    ui: &mut Ui,
    canvas: &mut Canvas,
    table: &Table<G>,
    result: &MatchResult,
    (evening, path): (Option<&Evening>, Option<(Message, FollowPath)>),
    commands: &mut Commands,
) {
    let record = &table.current.record;
    let card = egui::Frame::new().fill(theme::CREAM).stroke(Stroke::new(3.0, theme::GILT));
    card.corner_radius(8).inner_margin(12).show(ui, |ui| {
        ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            let picture = G::emblem(table).unwrap_or_else(|| Picture::of_game(&record.variant));
            ui.vertical_centered(|ui| {
                ui.add(canvas.image(picture, 60.0));
                ui.label(ui.bold(verdict(result, record), 24.0).color(theme::SUNKEN));
                let reason = say!("ending-by-reason", reason = result.reason);
                ui.label(ui.italic(reason, 19.0).color(theme::TARNISH));
            });
            let is_rubber = record.variant.settings().any(|(rule, _)| rule.as_str() == "Rubber");
            let again = if is_rubber { say!("ending-another-rubber") } else { say!("rematch") };
            match evening {
                Some(evening) => show_way_on(ui, evening, commands),
                None if let Some((words, on)) = path => {
                    _ = main_button(ui, words).clicked().then(|| commands.queue(on))
                }
                None if main_button(ui, again).clicked() => commands.trigger(Rematch),
                None => {}
            }
            let others = if evening.is_some() {
                say!("evening-standings")
            } else {
                say!("ending-other-games")
            };
            let review = HistoryCommand::Look(Look::First);
            let buttons =
                [(true, say!("ending-review"), table.current.may(review)), (false, others, true)];
            match button_row_enabled(ui, &buttons) {
                Some(true) => commands.trigger(review),
                Some(false) => commands.set_state(Screen::Menu),
                None => {}
            }
        });
    });
}

/// Who plays what next, and the one press that begins it.
fn show_way_on(ui: &mut Ui, evening: &Evening, commands: &mut Commands) {
    let Overview { headline, prompt, .. } = evening.overview(Role::Watcher);
    ui.vertical_centered(|ui| {
        ui.label(ui.bold(headline, 18.0).color(theme::SUNKEN));
        ui.label(ui.rich(prompt).size(16.0).color(theme::SUNKEN));
    });
    evening.way_on(Role::Screen).iter().for_each(|way| show_choice(ui, way, commands));
}

/// Says "You win" when the only person in the game has won.
fn verdict(result: &MatchResult, record: &Record) -> Text {
    match record.terms.people().collect::<Vec<_>>()[..] {
        [alone] if result.winners.contains(&alone) => say!("ending-you-win").into(),
        _ => result.verdict(record),
    }
}
