//! The computer's character: its face, and what it has to say.

use bevy_egui::egui::{Rect, StrokeKind};

use crate::{
    app::{chess::prelude::*, ui::labels},
    engine::game::Opponent,
    presenter::Presentable,
};

const FACE: f32 = 64.0;
const SPEECH_WIDTH: f32 = 150.0;
const GAP: f32 = 6.0;

/// Beside its name card, which is at `card`.
pub(super) fn show(
    canvas: &mut Canvas,
    painter: &Painter,
    table: &ChessTable,
    side: Side,
    card: Rect,
) {
    let Some(level) = table.current.record.terms.opponents_level(side as Seat) else { return };
    let room = canvas.regions().table;
    // To the right where it fits, clear of the dice and the cards, and else toward the middle.
    let beside = |rect: Rect, size| {
        let right = Align2::LEFT_CENTER.anchor_size(rect.right_center() + vec2(GAP, 0.0), size);
        match () {
            _ if right.right() < room.right() => right,
            _ if rect.center().y < room.center().y => {
                Align2::CENTER_TOP.anchor_size(rect.center_bottom() + vec2(0.0, GAP), size)
            }
            _ => Align2::CENTER_BOTTOM.anchor_size(rect.center_top() - vec2(0.0, GAP), size),
        }
    };
    let Some(face) = labels::place(painter.ctx(), beside(card, vec2(FACE, FACE))) else { return };
    let texture = canvas.texture(Picture::Portrait(level), FACE);
    painter.image(texture, face, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);

    let Some(remark) = Ruleset::remark(&table.game, side as Seat) else { return };
    let line = painter.tr(Opponent::of(level).line(remark));
    let words = painter.layout(line, theme::italic(17.0), theme::SUNKEN, SPEECH_WIDTH);
    let padding = vec2(9.0, 6.0);
    if let Some(bubble) = labels::place(painter.ctx(), beside(face, words.size() + 2.0 * padding)) {
        painter.rect(
            bubble,
            9.0,
            theme::CREAM,
            Stroke::new(1.0, theme::TARNISH),
            StrokeKind::Inside,
        );
        painter.galley(bubble.min + padding, words, theme::SUNKEN);
    }
}
