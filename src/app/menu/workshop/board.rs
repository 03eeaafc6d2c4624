//! Sets up the start position, a square at a time.

use bevy_egui::egui::{Rect, StrokeKind, Vec2};

use crate::{
    app::ui::{diagram, prelude::*},
    engine::chess::{BitBoard, Identity, Piece, Position, Role, Setup, Side, Square},
};

const SQUARE: f32 = 32.0;

/// The piece that a click puts down.
#[derive(Clone, Copy, PartialEq)]
pub struct Brush(pub Side, pub Role);

pub(super) fn show(
    ui: &mut Ui,
    canvas: &mut Canvas,
    fen: &mut String,
    brush: &mut Brush,
    setup: &Setup,
) {
    let Ok(before) = fen.parse::<Position>() else { return };
    let mut position = before;
    let (_, board) = ui.allocate_space(Vec2::splat(8.0 * SQUARE));
    for square in Square::ALL {
        let standing = position.board.piece_at(square);
        let figure = standing.map(|piece| Brush(piece.side, piece.role));
        let tile = Tile { fill: diagram::wood(square), figure, is_chosen: false };
        if tile.show(ui, canvas, diagram::cell(board, square), square.to_string()) {
            if let Some(piece) = standing {
                position.board.take(piece.id);
            }
            if figure != Some(*brush) {
                let piece = Piece::new(square, Identity::default(), brush.0, brush.1);
                position.board.put(square, piece);
            }
        }
    }
    // A piece that is pointed at shows its moves, so that a new one is tried at once.
    let is_pointed_at =
        |&(square, _): &(Square, Piece)| ui.rect_contains_pointer(diagram::cell(board, square));
    if let Some((from, piece)) = position.board.pieces().find(is_pointed_at) {
        for to in setup.movement.targets(&position.board, piece.side, piece.role, from) {
            let captures = position.board.occupied().has(to);
            diagram::mark(ui, diagram::cell(board, to), [!captures, captures]);
        }
    }
    for side in Side::ALL {
        let (_, row) = ui.allocate_space(vec2(8.0 * SQUARE, SQUARE - 3.0));
        for (role, slot) in Role::ALL.into_iter().zip(1_u8..) {
            let corner = row.min + vec2(f32::from(slot) * SQUARE, 0.0);
            let name = say!("square-piece", side = side.name(), piece = setup.name_of(role));
            let tile = Tile::of_brush(Brush(side, role), *brush);
            if tile.show(ui, canvas, Rect::from_min_size(corner, Vec2::splat(SQUARE)), name) {
                *brush = Brush(side, role);
            }
        }
    }
    ui.add_space(3.0);
    let sides = [
        (Side::White, say!("workshop-white-begins")),
        (Side::Black, say!("workshop-black-begins")),
    ];
    choice_row(ui, &mut position.turn, &sides);
    if position != before {
        // Reading it back drops the rights that the board now rules out.
        let castling = Position { castling: BitBoard::CORNERS, ..position }.orthodox_castling();
        let edited = Position { castling, en_passant: BitBoard::EMPTY, ..position }.fen();
        *fen = edited.parse::<Position>().map_or(edited, |position| position.fen());
    }
}

/// A square that can be clicked.
pub(super) struct Tile {
    pub fill: egui::Color32,
    pub figure: Option<Brush>,
    pub is_chosen: bool,
}

impl Tile {
    pub fn of_brush(brush: Brush, chosen: Brush) -> Self {
        Self { fill: theme::WALNUT, figure: Some(brush), is_chosen: brush == chosen }
    }

    /// Returns whether it was clicked.
    pub fn show(self, ui: &Ui, canvas: &mut Canvas, rect: Rect, name: impl ToText) -> bool {
        let response = ui.interact(rect, ui.id().with(ui.tr(&name)), Sense::click());
        response.read_out_as(egui::WidgetType::Button, name);
        ui.painter().rect_filled(rect, 0.0, self.fill);
        if let Some(Brush(side, role)) = self.figure {
            canvas.image(Picture::Figure(side, role), rect.width()).paint_at(ui, rect);
        }
        if self.is_chosen || response.hovered() {
            let colour = if self.is_chosen { theme::CURSOR } else { theme::GILT };
            ui.painter().rect_stroke(rect, 0.0, Stroke::new(2.5, colour), StrokeKind::Inside);
        }
        response.clicked()
    }
}
