//! Sets up the start position, a square at a time.

use bevy_egui::egui::{self, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::{
    app::ui::{Canvas, Picture, ReadOut, Translate, choice_row, diagram, theme},
    engine::{
        chess::{BitBoard, Identity, Movement, Piece, Position, Role, Side, Square},
        game::Named,
    },
    language::ToText,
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
    movement: &Movement,
) {
    let Ok(before) = fen.parse::<Position>() else { return };
    let mut position = before;
    let (_, board) = ui.allocate_space(Vec2::splat(8.0 * SQUARE));
    for square in Square::ALL {
        let (rect, standing) = (diagram::cell(board, square), position.board.piece_at(square));
        let wood = if BitBoard::DARK_SQUARES.has(square) { theme::WALNUT } else { theme::MAPLE };
        let standing_as = standing.map(|piece| Brush(piece.side, piece.role));
        if tile(ui, canvas, rect, square.to_string(), wood, standing_as, false) {
            standing.into_iter().for_each(|piece| _ = position.board.take(piece.id));
            if standing_as != Some(*brush) {
                position
                    .board
                    .put(square, Piece::new(square, Identity::default(), brush.0, brush.1));
            }
        }
    }
    // A piece that is pointed at shows its moves, so that a new one is tried at once.
    let is_pointed_at =
        |&(square, _): &(Square, Piece)| ui.rect_contains_pointer(diagram::cell(board, square));
    if let Some((from, piece)) = position.board.pieces().find(is_pointed_at) {
        for to in movement.targets(&position.board, piece.side, piece.role, from) {
            let captures = position.board.occupied().has(to);
            diagram::mark(ui, diagram::cell(board, to), [!captures, captures]);
        }
    }
    for side in Side::ALL {
        let (_, row) = ui.allocate_space(vec2(8.0 * SQUARE, SQUARE - 3.0));
        for (role, slot) in Role::ALL.into_iter().zip(1_u8..) {
            let rect = Rect::from_min_size(
                row.min + vec2(f32::from(slot) * SQUARE, 0.0),
                Vec2::splat(SQUARE),
            );
            if tile(
                ui,
                canvas,
                rect,
                say!("square-piece", side = side.name(), piece = role.name()),
                theme::WALNUT,
                Some(Brush(side, role)),
                *brush == Brush(side, role),
            ) {
                *brush = Brush(side, role);
            }
        }
    }
    ui.add_space(3.0);
    choice_row(
        ui,
        &mut position.turn,
        &[
            (Side::White, say!("workshop-white-begins")),
            (Side::Black, say!("workshop-black-begins")),
        ],
    );
    if position != before {
        // Reading it back drops the rights that the board now rules out.
        let castling = Position { castling: BitBoard::CORNERS, ..position }.orthodox_castling();
        let edited = Position { castling, en_passant: BitBoard::EMPTY, ..position }.fen();
        *fen = edited.parse::<Position>().map_or(edited, |position| position.fen());
    }
}

pub(super) fn tile(
    ui: &mut Ui,
    canvas: &mut Canvas,
    rect: Rect,
    name: impl ToText,
    fill: egui::Color32,
    piece: Option<Brush>,
    is_chosen: bool,
) -> bool {
    let name = &*ui.tr(name);
    let response = ui.interact(rect, ui.id().with(name), Sense::click());
    response.read_out_as(egui::WidgetType::Button, name);
    ui.painter().rect_filled(rect, 0.0, fill);
    if let Some(Brush(side, role)) = piece {
        canvas.image(Picture::Figure(side, role), rect.width()).paint_at(ui, rect);
    }
    if is_chosen || response.hovered() {
        ui.painter().rect_stroke(
            rect,
            0.0,
            Stroke::new(2.5, if is_chosen { theme::CURSOR } else { theme::GILT }),
            StrokeKind::Inside,
        );
    }
    response.clicked()
}
