//! Names what each die or the turned-up card shows, and draws a line from it to its piece.

use bevy_egui::egui::epaint::QuadraticBezierShape;

use crate::{
    app::{art::die_faces::Faces, chess::prelude::*, ui::tag},
    engine::dice::{Solid, Verdict},
};

/// Lines to more pieces than this would hide the board.
const MOST_LINES: usize = 2;

pub(super) fn show(
    mut canvas: Canvas,
    table: ChessTable,
    projector: Projector,
    dice: Query<(&PhysicalDie, &GlobalTransform), Without<Glide>>,
) {
    use Stage::{Choose, Computer, Elsewhere, Held, Lost};
    if !matches!(table.stage(), Choose | Lost | Computer | Elsewhere | Held) {
        return;
    }
    let (position, setup) = (table.position(), &table.rules().setup);
    let painter = TablePainter::new(&canvas.context(), projector);
    for (die, at) in &dice {
        let (Faces::Heraldic(faces), Some(top)) = (&die.faces, die.top) else { continue };
        if position.roll.is_some_and(|roll| roll.faces().any(|face| face == faces[top])) {
            let radius = at.scale().x * Solid::REACH * 0.8;
            draw_lines(&painter, &table, faces[top], at.translation(), radius);
            if let Some(below) = painter.project_below(at.translation(), radius) {
                let name = faces[top].name(setup.is_plain).capitalised();
                let (name, fill) = match die.verdict == Verdict::Dropped {
                    true => (say!("label-useless-die", name), theme::REFUSED),
                    false => (name, theme::SUNKEN),
                };
                tag(&painter, below + vec2(0.0, 12.0), name, 17.0, fill);
            }
        }
    }
    for face in position.cards[Zone::TurnedUp].faces().filter(|_| !setup.has_hands) {
        draw_lines(&painter, &table, face, layout::stack(Zone::TurnedUp, setup), 1.4);
    }
}

/// From the edge of a die or a card to the pieces that its face names.
fn draw_lines(painter: &TablePainter, table: &ChessTable, face: Face, source: Vec3, radius: f32) {
    let (position, setup) = (table.position(), &table.rules().setup);
    let is_lost = table.stage() == Stage::Lost;
    let moves = table.choices().actions.iter().filter_map(|action| action.endpoints());
    let can_move = |square: Square| moves.clone().any(|step| step.from == square);
    let named =
        position.board.pieces_of(position.turn).filter(|&(_, piece)| setup.names(face, piece));
    let squares: Vec<_> =
        named.map(|(square, _)| square).filter(|&square| is_lost || can_move(square)).collect();
    let is_holding = table.picks().selection.piece.is_some();
    if squares.len() > MOST_LINES || face == Face::Joker || is_holding {
        return;
    }
    let colour = if is_lost { theme::ALARM } else { theme::CREAM };
    for square in squares {
        let goal = layout::centre_of(square);
        let way = (goal - source).with_y(0.0).normalize_or_zero();
        // It bows toward the middle of the board, which is the emptiest part.
        let bend = source.midpoint(goal).with_y(0.0) * Vec3::new(1.0, 0.0, 0.3);
        let ends = [source + way * radius, bend, goal + (bend - goal).normalize_or_zero() * 0.52];
        let [Some(from), Some(over), Some(to)] = ends.map(|point| painter.project(point)) else {
            continue;
        };
        for (width, colour) in [(5.5, Color32::from_black_alpha(110)), (2.5, colour)] {
            let (points, fill, stroke) = ([from, over, to], Color32::TRANSPARENT, (width, colour));
            painter.add(QuadraticBezierShape::from_points_stroke(points, false, fill, stroke));
            painter.circle_filled(to, width + 2.0, colour);
        }
        if is_lost && let Some(foot) = painter.project_below(goal, 0.55) {
            tag(painter, foot, say!("label-cannot-move"), 15.0, theme::VULNERABLE);
        }
    }
}
