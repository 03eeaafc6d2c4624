//! Whose turn it is, what to do now, and what the dice or the card show.

use bevy_egui::egui::{Color32, Ui};

use crate::{
    app::{
        chess::table::ChessTable,
        session::Stage,
        ui::{Canvas, Picture},
    },
    engine::chess::{Role, Side},
};

pub(super) fn heading(table: &ChessTable) -> String {
    let verb = if table.position().asks_opponent { say!("answer") } else { say!("play") };
    match table.stage() {
        Stage::Review if let Some([heading, _]) = table.rules().review() => heading.into(),
        _ => say!("chess-table-player-to-verb", player = table.title(table.actor()), verb),
    }
}

pub(super) fn prompt(table: &ChessTable) -> Option<String> {
    match table.stage() {
        Stage::Review => Some(table.rules().review()?[1].into()),
        Stage::Choose => Some(table.picker().prompt()),
        Stage::Dealing if table.is_drawing_lot() => {
            Some(table.rules().prompt(table.view(), table.choices()))
        }
        Stage::Throw | Stage::TurnUp | Stage::Lost => {
            Some(table.rules().prompt(table.view(), table.choices()))
        }
        _ => None,
    }
}

pub(super) fn emblem(table: &ChessTable) -> Option<Picture> {
    let actor = Some(Side::index(table.actor())).filter(|_| table.stage() != Stage::Review);
    let side = table.outcome().map_or(actor, |outcome| outcome.winner)?;
    let role = if table.rules().setup.kingless == Some(side) { Role::Pawn } else { Role::King };
    Some(Picture::Figure(side, role))
}

/// What this turn's dice or card show, from right to left. Those that have been used are dim.
pub(super) fn show_faces(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable) {
    let is_told = !matches!(table.stage(), Stage::Over | Stage::Shuffling);
    let Some(turn) = table.game.log.turns.last().filter(|turn| !turn.is_over && is_told) else {
        return;
    };
    let size = if turn.faces.len() > 2 { 54.0 } else { 66.0 };
    for (die, &face) in turn.faces.iter().enumerate().rev() {
        let is_spent = table.position().roll.is_some_and(|roll| roll.face(die).is_none());
        let tint = Color32::from_white_alpha(if is_spent { 60 } else { 255 });
        let name = face.name(table.rules().setup.is_plain);
        ui.add(canvas.image(Picture::Tile(face), size).tint(tint).alt_text(name));
    }
}

/// What the side panel would say of how the game stands.
pub(super) fn situation(table: &ChessTable) -> Option<String> {
    let status = table.rules().status(table.view(), table.outcome());
    let lines: Vec<_> =
        status.iter().map(|line| format!("{}: {}", line.label, line.value)).collect();
    (!lines.is_empty()).then(|| lines.join(" · "))
}
