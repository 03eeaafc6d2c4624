//! Cards in writing, as bridge books print them.

use bevy_egui::egui::Rect;

use super::paper::{INK, Pen};
use crate::{app::bridge::prelude::*, presenter::bridge::written};

const HAND_HEIGHT: f32 = 96.0;

/// The hands that the viewer may see.
pub(super) fn show_diagram(ui: &mut Ui, table: &BridgeTable, pen: Pen) {
    let deal = table.deal();
    let lines = |seat| {
        let hand = if table.is_laid_open() { deal.held_by(seat) } else { deal.hands[seat] };
        let mut lines = <[Text; 5]>::default();
        lines[0] = table.name_at(seat);
        match hand.is_empty() {
            true => lines[1] = say!("cards-counted", count = table.view().sizes[seat]),
            false => lines[1..].clone_from_slice(&written(hand)),
        }
        lines
    };
    show_compass(ui, &Direction::ALL.map(lines), pen);
}

/// Each hand from North on has a name, and then its lines.
pub(super) fn show_compass(ui: &mut Ui, hands: &[[Text; 5]; 4], pen: Pen) {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 3.0 * HAND_HEIGHT));
    let places = [(0.3, 0.0), (0.58, 1.0), (0.3, 2.0), (0.0, 1.0)];
    for ([name, lines @ ..], (across, row)) in hands.iter().zip(places) {
        let corner = whole.min + vec2(across * whole.width(), row * HAND_HEIGHT);
        let rect = Rect::from_min_size(corner, vec2(whole.width() * 0.42, HAND_HEIGHT));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.label(pen.italic(shortened(&ui.tr(name)), 15.0));
        show_lines(ui, lines, pen);
    }
}

pub(super) fn show_lines(ui: &mut Ui, lines: &[Text], pen: Pen) {
    for line in lines {
        ui.label(pen.write(line, FontId::proportional(15.5), INK));
    }
}
