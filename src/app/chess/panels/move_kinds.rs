//! Asks in which way a piece goes to its square: promoted to what, or in which game.

use bevy::prelude::Commands;
use bevy_egui::egui;

use crate::engine::chess::picking::{MoveKind, Pick};
use crate::{
    app::{
        chess::table::ChessTable,
        ui::{Canvas, Picture, button_row, modal},
    },
    engine::game::{Named, capitalised},
};

const WIDTH: f32 = 112.0;

pub(super) fn show(mut canvas: Canvas, table: ChessTable, mut commands: Commands) {
    let selection = table.state.selection;
    let Some(square) = selection.choosing_on else { return };
    let mut ways = table.options().ways_to(selection, square);
    ways.sort_by_key(|way| match way.kind() {
        MoveKind::Promotion(role) => -(role as i8),
        _ => 0,
    });
    let promotes = ways.iter().all(|way| matches!(way.kind(), MoveKind::Promotion(_)));
    let title = if promotes { say!("promote-the-pawn") } else { say!("in-which-game") };

    let stays_open =
        modal(&canvas.context(), title, ways.len() as f32 * (WIDTH + 8.0) - 8.0, |ui| {
            ui.horizontal(|ui| {
                for way in ways {
                    let Some((_, piece)) = table.position().board.find(way.piece) else { continue };
                    let caption =
                        || table.rules().caption(table.view(), way.action).unwrap_or_default();
                    let (picture, name) = match way.kind() {
                        MoveKind::Promotion(role) => {
                            (Picture::Figure(piece.side, role), capitalised(role.name()))
                        }
                        MoveKind::Hop => (Picture::Token("checker"), caption()),
                        _ => (Picture::Figure(piece.side, piece.role), caption()),
                    };
                    ui.allocate_ui_with_layout(
                        egui::vec2(WIDTH, 112.0),
                        egui::Layout::top_down(egui::Align::Center),
                        |ui| {
                            let button =
                                egui::Button::new(canvas.image(picture, 72.0).alt_text(&name));
                            if ui.add(button).clicked() {
                                commands.trigger(Pick::Action(way.action));
                            }
                            ui.label(name);
                        },
                    );
                }
            });
            button_row(ui, &[((), say!("move-kinds-take-the-move-back"))]).is_none()
        });
    if !stays_open {
        commands.trigger(Pick::Nothing);
    }
}
