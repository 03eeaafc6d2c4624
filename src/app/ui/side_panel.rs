//! Beside the table: the game, how one wins it, the moves, and ways to end it.

use bevy::prelude::Res;
use bevy_egui::egui::{self, RichText, vec2};

use super::{
    canvas::Canvas,
    clocks,
    controls::Controls,
    lesson::LessonPanel,
    move_list, theme,
    widgets::{Regions, aside, button_row, caption, panel},
};
use crate::{
    app::session::{CurrentGame, EveningScore, HistoryCommand, Intent, Scene, Stage},
    engine::chess::{Outcome, Status, Turn},
};

pub(super) fn show(
    mut canvas: Canvas,
    scene: Scene,
    current: Res<CurrentGame>,
    evening: Res<EveningScore>,
    mut controls: Controls,
    mut lesson_panel: LessonPanel,
) {
    let (game, variant) = (&scene.game, &current.record.variant);
    panel(&canvas.context(), "side", Regions::of(canvas.screen()).side, vec2(16.0, 12.0), |ui| {
        controls.show(ui, scene.stage() == Stage::Choose);
        ui.label(RichText::new(&variant.name).font(theme::bold(23.0)));
        if lesson_panel.show(ui) {
            return;
        }
        if clocks::show(ui, &current.record, current.timekeeping.running)
            && game.outcome().is_none()
            && !current.is_looking_back
        {
            controls.commands.trigger(Intent::HistoryCommand(if scene.sitting.is_held {
                HistoryCommand::PlayOn
            } else {
                HistoryCommand::Pause
            }));
        }
        if !variant.summary.is_empty() {
            ui.label(aside(&variant.summary));
        }
        if let Some(score) = evening.standings() {
            caption(ui, "This evening");
            ui.label(score);
        }
        caption(ui, "How to win");
        ui.label(game.rules().goal());
        if let Some(reason) = game.claim().filter(|_| !scene.sitting.is_held)
            && button_row(ui, &[((), &format!("Claim a draw by {reason}"))]).is_some()
        {
            controls.commands.trigger(Intent::Conclude(Outcome::draw(reason)));
        }
        let status = game.rules().status(&scene.view(), game.outcome());
        if !status.is_empty() {
            egui::Frame::new()
                .fill(theme::RAISED)
                .corner_radius(4)
                .inner_margin(vec2(10.0, 6.0))
                .show(ui, |ui| {
                    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) =
                        (2.0, 20.0);
                    for Status { label, value } in status {
                        let value = RichText::new(value).font(theme::bold(17.0)).color(theme::GILT);
                        egui::Sides::new().show(ui, |ui| ui.label(label), |ui| ui.label(value));
                    }
                });
        }
        caption(ui, "Moves");
        // A card that is drawn after a reshuffle is not told before it is shown.
        let is_told = |turn: &&Turn| turn.is_over || scene.stage() != Stage::Shuffling;
        let told = game.turns().iter().take_while(is_told).count();
        move_list::show(ui, &mut canvas, &game.turns()[..told]);
    });
}
