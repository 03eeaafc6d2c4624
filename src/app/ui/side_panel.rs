//! Beside the table: the game, how it ended, and what has been played.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, vec2};

use super::{
    GamePanels, Translate,
    canvas::Canvas,
    ending, steps, theme,
    widgets::{aside, panel},
};
use crate::app::session::{EveningScore, Stage, Table};

pub(super) fn show<G: GamePanels>(
    mut canvas: Canvas,
    table: Table<G>,
    evening: Res<EveningScore>,
    mut commands: Commands,
) {
    if !canvas.is_panel_open() {
        return;
    }
    let current = &table.current;
    panel(&canvas.context(), "side", canvas.regions().side, vec2(14.0, 10.0), |ui| {
        steps::show(ui, &mut canvas, current, &mut commands);
        match &current.status.result {
            Some(result) if table.stage() == Stage::Over => {
                ending::show(ui, &mut canvas, &table, result, &mut commands)
            }
            _ => {
                let name =
                    RichText::new(ui.tr(current.record.variant.title())).font(theme::bold(22.0));
                ui.add(egui::Label::new(name).truncate());
                G::show_summary(ui, &table);
            }
        }
        if let Some(score) = evening.standings(current) {
            ui.label(aside(ui.tr(say!("evening-score", score))).color(theme::GILT));
        }
        G::show_record(ui, &mut canvas, &table, &mut commands);
    });
}
