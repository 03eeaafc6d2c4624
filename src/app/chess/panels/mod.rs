//! What chess puts into the banner and the side panel, and its own dialogs and labels.

mod banner;
mod captions;
mod discards;
mod figures;
mod labels;
mod move_list;
mod name_cards;
mod naming;
mod question;
mod review;
mod side_panel;
mod tooltip;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{scene::layout, table::ChessTable};
use crate::{
    app::{
        scene::Framing,
        session::is_playing,
        ui::{Canvas, GamePanels, Layer, Picture, add_game_panels},
    },
    engine::chess::Ruleset,
};

pub(super) fn plugin(app: &mut App) {
    let figures = figures::show.run_if(|framing: Res<Framing>| framing.is_flat);
    let on_table =
        (figures, naming::show, labels::show, name_cards::show, captions::show, tooltip::show)
            .chain()
            .in_set(Layer::Table);
    let dialogs = (question::show, discards::show).chain().in_set(Layer::Dialogs);
    app.add_plugins(add_game_panels::<Ruleset>)
        .add_systems(EguiPrimaryContextPass, (on_table, dialogs).run_if(is_playing::<Ruleset>));
}

impl GamePanels for Ruleset {
    fn emblem(table: &ChessTable) -> Option<Picture> {
        banner::emblem(table)
    }

    fn secrets(table: &ChessTable) -> Option<Rect> {
        table.rules().setup.has_hands.then(|| layout::hand(table.facing(), table.facing()))
    }

    fn show_chance(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable) {
        banner::show_faces(ui, canvas, table);
    }

    fn show_record(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable, commands: &mut Commands) {
        side_panel::show(ui, canvas, table, commands);
    }

    fn position_text(table: &ChessTable) -> Option<String> {
        Some(table.rules().fen(table.position()).to_string())
    }
}
