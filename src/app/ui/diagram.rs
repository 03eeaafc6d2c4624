//! A small board, in the rule book or in a list.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, Vec2, vec2};

use super::{
    canvas::{Canvas, Picture},
    theme,
    widgets::aside,
};
use crate::engine::{
    chess::{BitBoard, Board, Square},
    game::Diagram,
};

const SQUARE: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, diagram: &Diagram) {
    let (pieces, arrows) = diagram.board();
    ui.horizontal(|ui| {
        let (_, board) = ui.allocate_space(Vec2::splat(8.0 * SQUARE));
        paint(ui, canvas, board, &pieces);
        for step in arrows {
            let (from, to) = (cell(board, step.from).center(), cell(board, step.to).center());
            let (along, stroke) =
                ((to - from).normalized() * 8.0, Stroke::new(3.0, Color32::from_rgb(190, 30, 25)));
            ui.painter().line_segment([from + along, to], stroke);
            ui.painter().line(
                vec![to - along + along.rot90() * 0.7, to, to - along - along.rot90() * 0.7],
                stroke,
            );
        }
        ui.vertical(|ui| ui.label(aside(diagram.caption).color(theme::CREAM)));
    });
}

pub fn paint(ui: &Ui, canvas: &mut Canvas, board: Rect, pieces: &Board) {
    for square in Square::ALL {
        let wood = if BitBoard::DARK_SQUARES.has(square) { theme::WALNUT } else { theme::MAPLE };
        ui.painter().rect_filled(cell(board, square), 0.0, wood);
    }
    for (square, piece) in pieces.pieces() {
        canvas
            .image(Picture::Figure(piece.side, piece.role), board.width() / 8.0)
            .paint_at(ui, cell(board, square));
    }
}

/// With White at the foot.
pub fn cell(board: Rect, square: Square) -> Rect {
    let offset = vec2(f32::from(square.file() as u8), f32::from(7 - square.rank() as u8));
    Rect::from_min_size(board.min + offset * board.size() / 8.0, board.size() / 8.0)
}
