//! Beside the table: the game, the clocks, what has been played, and the controls.

use bevy::prelude::Res;
use bevy_egui::{
    egui,
    egui::{RichText, vec2},
};

use super::{
    Canvas, Controls, Dialog, LessonPanel, Regions, button_row, caption, clocks, panel,
    presented::Presented, seats, theme,
};
use crate::{
    app::session::{EveningScore, HistoryCommand, Phones, Stage, Table},
    engine::matches::MatchCommand,
};

pub(super) fn show<G: Presented>(
    mut canvas: Canvas,
    table: Table<G>,
    (evening, phones): (Res<EveningScore>, Res<Phones>),
    mut controls: Controls,
    mut lesson_panel: LessonPanel,
) {
    let current = &table.current;
    panel(&canvas.context(), "side", Regions::of(canvas.screen()).side, vec2(16.0, 12.0), |ui| {
        controls.show(ui, table.stage() == Stage::Choose);
        let name = RichText::new(&current.record.variant.name).font(theme::bold(22.0));
        ui.add(egui::Label::new(name).truncate());
        G::show_summary(ui, &table);
        if lesson_panel.show(ui) {
            return;
        }
        if clocks::show(ui, current) && !current.is_looking_back() {
            let is_paused = current.status.is_paused;
            controls.commands.trigger(if is_paused {
                HistoryCommand::PlayOn
            } else {
                HistoryCommand::Pause
            });
        }
        if seats::show_briefly(ui, current, &phones) {
            controls.open(Dialog::Seats);
        }
        if let Some(score) = evening.standings() {
            caption(ui, "This evening");
            ui.label(score);
        }
        if let Some(reason) = current
            .status
            .draw_claim
            .filter(|_| current.is_running() && current.speaker().is_some())
            && button_row(ui, &[((), &format!("Claim a draw by {reason}"))]).is_some()
        {
            controls.commands.trigger(table.submit(MatchCommand::ClaimDraw));
        }
        G::show_record(ui, &mut canvas, &table, &mut controls.commands);
    });
}
