//! The pictures in the banner: whose turn it is, and what the dice or the card show.

use bevy_egui::egui::{Color32, Ui};

use crate::{
    app::{
        chess::table::ChessTable,
        session::Stage,
        ui::{Canvas, Picture, Translate},
    },
    engine::chess::{Role, Side},
};

pub(super) fn emblem(table: &ChessTable) -> Option<Picture> {
    let actor = Some(Side::index(table.actor())).filter(|_| table.stage() != Stage::Review);
    let side = table.outcome().map_or(actor, |outcome| outcome.winner)?;
    let role = if table.rules().setup.kingless == Some(side) { Role::Pawn } else { Role::King };
    Some(Picture::Figure(side, role))
}

/// What this turn's dice or card show, from right to left. Those that have been used are dim.
pub(super) fn show_faces(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable) {
    let is_told = !matches!(table.stage(), Stage::Over | Stage::Interlude);
    let Some(turn) = table.game.log.turns.last().filter(|turn| !turn.is_over && is_told) else {
        return;
    };
    let size = if turn.faces.len() > 2 { 54.0 } else { 66.0 };
    for (die, &face) in turn.faces.iter().enumerate().rev() {
        let is_spent = table.position().roll.is_some_and(|roll| roll.face(die).is_none());
        let tint = Color32::from_white_alpha(if is_spent { 60 } else { 255 });
        let name = face.name(table.rules().setup.is_plain);
        ui.add(canvas.image(Picture::Tile(face), size).tint(tint).alt_text(ui.tr(name)));
    }
}
