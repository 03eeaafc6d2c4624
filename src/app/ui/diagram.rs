//! A small board, in the rule book or in a list.

use bevy_egui::egui::{Rect, Vec2};

use super::prelude::*;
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
        let [moves, captures] = diagram.reach.map(BitBoard);
        let draw = if (moves | captures).is_empty() { arrow } else { line };
        for step in arrows {
            draw(ui, [step.from, step.to].map(|square| cell(board, square).center()));
        }
        for square in moves | captures {
            mark(ui, cell(board, square), [moves.has(square), captures.has(square)]);
        }
        ui.vertical(|ui| ui.label(ui.italic(diagram.caption, 16.0).color(theme::CREAM)));
    });
}

/// Draws the line along which a piece slides.
pub fn line(ui: &Ui, [from, to]: [Pos2; 2]) {
    let stroke = Stroke::new(2.5, Color32::from_rgb(22, 100, 60));
    ui.painter().line_segment([from + (to - from).normalized() * 14.0, to], stroke);
}

fn arrow(ui: &Ui, [from, to]: [Pos2; 2]) {
    let stroke = Stroke::new(3.0, Color32::from_rgb(190, 30, 25));
    let along = (to - from).normalized() * 8.0;
    let across = along.rot90() * 0.7;
    ui.painter().line_segment([from + along, to], stroke);
    ui.painter().line(vec![to - along + across, to, to - along - across], stroke);
}

/// A dot where a piece moves, and a ring where it captures.
pub fn mark(ui: &Ui, square: Rect, [moves, captures]: [bool; 2]) {
    let (middle, width) = (square.center(), square.width());
    if moves {
        let green = Color32::from_rgb(22, 120, 70);
        ui.painter().circle(middle, width * 0.17, green, Stroke::new(1.0, theme::CREAM));
    }
    if captures {
        let ring = Stroke::new(width * 0.09, Color32::from_rgb(170, 22, 18));
        ui.painter().circle_stroke(middle, width * 0.36, ring);
    }
}

pub fn paint(ui: &Ui, canvas: &mut Canvas, board: Rect, pieces: &Board) {
    for square in Square::ALL {
        ui.painter().rect_filled(cell(board, square), 0.0, wood(square));
    }
    for (square, piece) in pieces.pieces() {
        let figure = canvas.image(Picture::Figure(piece.side, piece.role), board.width() / 8.0);
        figure.paint_at(ui, cell(board, square));
    }
}

pub fn wood(square: Square) -> Color32 {
    if BitBoard::DARK_SQUARES.has(square) { theme::WALNUT } else { theme::MAPLE }
}

/// With White at the foot.
pub fn cell(board: Rect, square: Square) -> Rect {
    let offset = vec2(f32::from(square.file() as u8), f32::from(7 - square.rank() as u8));
    Rect::from_min_size(board.min + offset * board.size() / 8.0, board.size() / 8.0)
}
