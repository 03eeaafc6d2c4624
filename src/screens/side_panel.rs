//! Beside the table: the game, how one wins it, the moves, and ways to end it.

use bevy::prelude::Res;
use bevy_egui::egui::{self, RichText, vec2};

use super::{
    canvas::Canvas,
    clocks,
    controls::Controls,
    lesson::Teacher,
    move_list, theme,
    widgets::{Regions, aside, button_row, caption, panel},
};
use crate::{
    chess::{Outcome, Status},
    play::Turn,
    session::{Evening, Intent, Occasion, Scene, Stage, Travel},
};

pub(super) fn show(
    mut canvas: Canvas,
    scene: Scene,
    occasion: Res<Occasion>,
    evening: Res<Evening>,
    mut controls: Controls,
    mut teacher: Teacher,
) {
    let (game, variant) = (&scene.game, &occasion.record.variant);
    panel(&canvas.context(), "side", Regions::of(canvas.screen()).side, vec2(16.0, 12.0), |ui| {
        controls.show(ui, scene.stage() == Stage::Choose);
        ui.label(RichText::new(&variant.name).font(theme::bold(23.0)));
        if teacher.show(ui) {
            return;
        }
        if clocks::show(ui, &occasion.record, occasion.timekeeping.running)
            && game.outcome().is_none()
            && !occasion.is_looking_back
        {
            controls.commands.trigger(Intent::Travel(if scene.sitting.is_held {
                Travel::PlayOn
            } else {
                Travel::Pause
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
