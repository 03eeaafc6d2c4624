//! Beside the board: how one wins, how the game stands, and the moves.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::{move_list, review};
use crate::{
    app::{
        chess::table::ChessTable,
        session::Stage,
        ui::{Canvas, Translate, aside_label, caption, facts},
    },
    engine::chess::Turn,
};

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable, commands: &mut Commands) {
    let (variant, turns) = (&table.current.record.variant, &table.game.log.turns);
    if let Some(state) = &table.state.review {
        review::show(ui, state, commands);
    } else if table.stage() != Stage::Over {
        if !variant.summary.is_empty() {
            aside_label(ui, variant.description());
        }
        caption(ui, say!("how-to-win"));
        ui.label(ui.tr(table.rules().goal()));
    }
    facts::show(ui, table.presentation().facts);
    caption(ui, say!("move-list-heading"));
    // A card that is drawn after a reshuffle is not told before it is shown.
    let is_told = |turn: &&Turn| turn.is_over || table.stage() != Stage::Interlude;
    let told = &turns[..turns.iter().take_while(is_told).count()];
    let all = table.game.whole_log.as_ref().map_or(told, |log| &log.turns);
    let played = turns.iter().filter(|turn| turn.is_over).count();
    move_list::show(ui, canvas, all, table.game.whole_log.as_ref().map(|_| played));
}
