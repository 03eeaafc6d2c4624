//! Names what each die or the turned-up card shows, and draws a line from it to its piece.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, LayerId, Painter, epaint::QuadraticBezierShape};

use crate::{
    app::{
        art::die_faces::Faces,
        chess::{scene::layout, table::ChessTable},
        scene::{Glide, Projector},
        session::{PhysicalDie, Stage},
        ui::{Canvas, tag, theme},
    },
    engine::{
        chess::{Face, Square, Zone},
        dice::Solid,
    },
    language::ToText,
};

/// Lines to more pieces than this would hide the board.
const MOST_LINES: usize = 2;

pub(super) fn show(
    mut canvas: Canvas,
    table: ChessTable,
    projector: Projector,
    dice: Query<(&PhysicalDie, &GlobalTransform), Without<Glide>>,
) {
    let (position, setup) = (table.position(), &table.rules().setup);
    if !matches!(
        table.stage(),
        Stage::Choose | Stage::Lost | Stage::Computer | Stage::Elsewhere | Stage::Held
    ) {
        return;
    }
    let painter = canvas.context().layer_painter(LayerId::background());
    for (die, at) in &dice {
        let (Faces::Heraldic(faces), Some(top)) = (&die.faces, die.top) else { continue };
        if position.roll.is_some_and(|roll| roll.faces().any(|face| face == faces[top])) {
            let radius = at.scale().x * Solid::REACH * 0.8;
            draw_lines_to_pieces(
                &painter,
                &projector,
                &table,
                faces[top],
                at.translation(),
                radius,
            );
            if let Some(below) = projector.project(
                painter.ctx(),
                at.translation() + projector.camera_transform().down() * radius,
            ) {
                tag(
                    &painter,
                    below,
                    faces[top].name(setup.is_plain).capitalised(),
                    17.0,
                    theme::SUNKEN,
                );
            }
        }
    }
    for face in position.cards[Zone::TurnedUp].faces().filter(|_| !setup.has_hands) {
        draw_lines_to_pieces(
            &painter,
            &projector,
            &table,
            face,
            layout::stack(Zone::TurnedUp, setup),
            1.4,
        );
    }
}

fn draw_lines_to_pieces(
    painter: &Painter,
    projector: &Projector,
    table: &ChessTable,
    face: Face,
    source: Vec3,
    radius: f32,
) {
    let (position, setup, is_lost) =
        (table.position(), &table.rules().setup, table.stage() == Stage::Lost);
    let can_move = |square: Square| {
        table
            .choices()
            .actions
            .iter()
            .any(|action| action.course().is_some_and(|step| step.from == square))
    };
    let named =
        position.board.pieces_of(position.turn).filter(|&(_, piece)| setup.names(face, piece));
    let squares: Vec<_> =
        named.map(|(square, _)| square).filter(|&square| is_lost || can_move(square)).collect();
    if squares.len() > MOST_LINES
        || face == Face::Joker
        || table.state.picks.selection.piece.is_some()
    {
        return;
    }
    let colour = if is_lost { theme::ALARM } else { theme::CREAM };
    for square in squares {
        let goal = layout::centre_of(square);
        let way = (goal - source).with_y(0.0).normalize_or_zero();
        // It bows toward the middle of the board, which is the emptiest part.
        let bend = source.midpoint(goal).with_y(0.0) * Vec3::new(1.0, 0.0, 0.3);
        let ends = [source + way * radius, bend, goal + (bend - goal).normalize_or_zero() * 0.52];
        let [Some(from), Some(over), Some(to)] =
            ends.map(|point| projector.project(painter.ctx(), point))
        else {
            continue;
        };
        for (width, colour) in [(5.5, Color32::from_black_alpha(110)), (2.5, colour)] {
            painter.add(QuadraticBezierShape::from_points_stroke(
                [from, over, to],
                false,
                Color32::TRANSPARENT,
                egui::Stroke::new(width, colour),
            ));
            painter.circle_filled(to, width + 2.0, colour);
        }
        if let Some(foot) = projector
            .project(painter.ctx(), goal + projector.camera_transform().down() * 0.55)
            .filter(|_| is_lost)
        {
            tag(painter, foot, say!("label-cannot-move"), 15.0, theme::VULNERABLE);
        }
    }
}
