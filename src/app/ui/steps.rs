//! The buttons at the foot of the side panel, which step through the game.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::{IconButton, canvas::Canvas, footer, theme};
use crate::{
    app::session::{CurrentGame, HistoryCommand},
    engine::matches::Look,
};

/// Takes its room from the bottom of `ui`.
pub(super) fn show(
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
            if (IconButton { icon, name: name.into(), is_enabled: current.may(step) })
                .show(ui, canvas, size, theme::CREAM)
                .clicked()
            {
                commands.trigger(step);
            }
        }
    });
}
