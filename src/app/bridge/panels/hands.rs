//! Cards in writing, as bridge books print them.

use bevy_egui::egui::Rect;

use super::paper::{INK, Pen};
use crate::{app::bridge::prelude::*, engine::bridge::Suit};

const HAND_HEIGHT: f32 = 96.0;

/// The hands that the viewer may see, round the compass.
pub(super) fn show_diagram(ui: &mut Ui, table: &BridgeTable, pen: Pen) {
    let deal = table.deal();
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 3.0 * HAND_HEIGHT));
    let places = [
        (Direction::North, 0.3, 0.0),
        (Direction::West, 0.0, 1.0),
        (Direction::East, 0.58, 1.0),
        (Direction::South, 0.3, 2.0),
    ];
    for (seat, across, row) in places {
        let corner = whole.min + vec2(across * whole.width(), row * HAND_HEIGHT);
        let rect = Rect::from_min_size(corner, vec2(whole.width() * 0.46, HAND_HEIGHT));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.label(pen.italic(shortened(&ui.tr(table.name_at(seat))), 15.0));
        let hand = if table.is_laid_open() { deal.held_by(seat) } else { deal.hands[seat] };
        if hand.is_empty() {
            ui.label(pen.plain(say!("cards-counted", count = table.view().sizes[seat])));
        } else {
            show_suits(ui, hand, pen);
        }
    }
}

/// One line for each suit.
pub(super) fn show_suits(ui: &mut Ui, cards: Cards, pen: Pen) {
    for suit in Suit::FROM_SPADES {
        let mut ranks: Vec<_> =
            cards.of_suit(suit).iter().map(|card| card.rank().index()).collect();
        ranks.reverse();
        let ranks = if ranks.is_empty() { "–".into() } else { ranks.join(" ") };
        ui.label(pen.write(format!("{} {ranks}", suit.symbol()), FontId::proportional(15.5), INK));
    }
}
