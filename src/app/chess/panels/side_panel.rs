//! Beside the board: how one wins, how the game stands, and the moves.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::{move_list, review};
use crate::{
    app::{
        chess::table::ChessTable,
        session::Stage,
        ui::{Canvas, aside, caption, theme},
    },
    engine::chess::{Status, Turn},
};

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable, commands: &mut Commands) {
    let (variant, turns) = (&table.current.record.variant, &table.game.log.turns);
    if let Some(state) = &table.state.review {
        review::show(ui, state, commands);
    } else if table.stage() != Stage::Over {
        if !variant.summary.is_empty() {
            ui.label(aside(variant.shown_summary()));
        }
        caption(ui, say!("how-to-win"));
        ui.label(table.rules().goal());
    }
    let status = table.rules().status(table.view(), table.outcome());
    if !status.is_empty() {
        egui::Frame::new().fill(theme::RAISED).corner_radius(4).inner_margin(vec2(10.0, 6.0)).show(
            ui,
            |ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 20.0);
                for Status { label, value } in status {
                    let value = RichText::new(value).font(theme::bold(17.0)).color(theme::GILT);
                    egui::Sides::new().show(ui, |ui| ui.label(label), |ui| ui.label(value));
                }
            },
        );
    }
    caption(ui, say!("moves"));
    // A card that is drawn after a reshuffle is not told before it is shown.
    let is_told = |turn: &&Turn| turn.is_over || table.stage() != Stage::Shuffling;
    let told = &turns[..turns.iter().take_while(is_told).count()];
    let all = table.game.whole_log.as_ref().map_or(told, |log| &log.turns);
    let played = turns.iter().filter(|turn| turn.is_over).count();
    move_list::show(ui, canvas, all, table.game.whole_log.as_ref().map(|_| played));
}
