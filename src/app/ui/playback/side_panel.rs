//! Beside the table: who played, where, with what result, and all that they did.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, vec2};

use super::moves;
use crate::{
    app::{
        session::{Collection, CurrentGame, FileCommand, HistoryCommand},
        ui::{
            Translate,
            canvas::Canvas,
            steps, theme,
            widgets::{aside, button_row_enabled, panel},
        },
    },
    language::Text,
};

pub(super) fn show(
    mut canvas: Canvas,
    current: Res<CurrentGame>,
    mut collection: Option<ResMut<Collection>>,
    mut commands: Commands,
) {
    let Some(playback) = &current.playback else { return };
    let (headline, variant) = (&playback.headline, &playback.record.variant);
    panel(&canvas.context(), "side", canvas.regions().side, vec2(16.0, 12.0), |ui| {
        steps::show(ui, &mut canvas, &current, &mut commands);
        if let Some(games) = collection.as_mut().filter(|games| games.has_several()) {
            let (chosen, count) = (games.chosen.unwrap_or_default(), games.games.len());
            let is_readable = |&index: &usize| games.games[index].is_ok();
            let (before, after) =
                ((0..chosen).rfind(is_readable), (chosen + 1..count).find(is_readable));
            let buttons = [
                (before, say!("playback-previous-game"), before.is_some()),
                (None, say!("playback-all-games"), true),
                (after, say!("playback-next-game"), after.is_some()),
            ];
            match button_row_enabled(ui, &buttons) {
                Some(Some(index)) => commands.queue(FileCommand::Choose(index)),
                Some(None) => games.is_listed = true,
                None => {}
            }
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        brief(ui, RichText::new(ui.tr(&headline.players)).font(theme::bold(19.0)));
        brief(ui, aside(ui.tr(Text::join(" · ", [&variant.title(), &headline.event]))));
        if let Some(result) = &headline.result {
            brief(ui, RichText::new(ui.tr(result)).font(theme::bold(19.0)).color(theme::GILT));
        }
        ui.add_space(4.0);
        if let Some(step) = moves::show(ui, &mut canvas, playback) {
            commands.trigger(HistoryCommand::To(step));
        }
    });
}

/// On two lines at most, since a file may say anything.
fn brief(ui: &mut egui::Ui, text: RichText) {
    let mut job = egui::text::LayoutJob::default();
    text.append_to(&mut job, ui.style(), egui::FontSelection::Default, egui::Align::Min);
    (job.wrap.max_width, job.wrap.max_rows) = (ui.available_width(), 2);
    ui.label(ui.painter().layout_job(job));
}
