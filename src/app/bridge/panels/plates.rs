//! Labels on the card table: who sits where, the count of tricks, and what was passed.

use crate::app::{
    bridge::{
        prelude::*,
        scene::{CardPlace, Edge, LYING_LABEL, PlayingCard},
    },
    scene::{Projector, TablePainter},
    ui::{NameCard, labels::note, tag},
};

pub(super) fn show(
    mut canvas: Canvas,
    table: BridgeTable,
    projector: Projector,
    cards: Query<(&PlayingCard, &Transform)>,
) {
    let painter = TablePainter::new(&canvas.context(), projector);
    show_name_cards(&painter, &table, canvas.regions().table);
    let (deal, near) = (table.deal(), table.facing());
    // A card that was passed keeps a tag for as long as it is in the hand.
    for gift in deal.gifts.iter().filter(|gift| deal.are_gifts_delivered && gift.to == Some(near)) {
        let in_hand = (Some(gift.card), CardPlace::Hand(near));
        if let Some((_, at)) = cards.iter().find(|(card, _)| (card.face, card.place) == in_hand)
            && let Some(corner) = painter.project(at.transform_point(Vec3::new(-0.52, 0.0, -1.5)))
        {
            tag(&painter, corner, say!("bridge-label-passed-card"), 14.0, theme::TARNISH);
        }
    }
    label_piles(&painter, &table);
}

fn show_name_cards(painter: &TablePainter, table: &BridgeTable, area: egui::Rect) {
    use Stage::{Choose, Computer, Curtain, Elsewhere, Forced};
    let is_asking = matches!(table.stage(), Choose | Computer | Elsewhere | Forced | Curtain);
    let (position, current) = (table.position(), &table.current);
    for direction in Direction::ALL {
        let edge = Edge::of(direction, table.facing());
        let Some(at) = painter.project(edge.name_plate()) else { continue };
        let (seat, name) = (position.rubber.seating[direction], table.name_at(direction));
        let level = current.record.terms.seats[seat].player.level();
        let level = level.filter(|_| current.playback.is_none());
        let level = level.map(|level| say!("bridge-label-computer", level = level.skill()));
        let detail = Text::join(", ", [position.role(direction, &name), level.to_text()]);
        let is_in_turn = is_asking && position.deal.turn == direction;
        let is_vulnerable = position.rubber.is_player_vulnerable(seat);
        let card = NameCard { seat, name, detail, is_in_turn, is_vulnerable, is_tall: false };
        card.show(painter, current, at, area);
    }
}

fn label_piles(painter: &TablePainter, table: &BridgeTable) {
    let (deal, near) = (table.deal(), table.facing());
    let write = |point: Vec3, anchor, text: Text| {
        if let Some(at) = painter.project(point) {
            note(painter, at, anchor, text, theme::CREAM);
        }
    };
    let sides = [(near, -0.7, Align2::LEFT_BOTTOM), (near.left(), 0.7, Align2::LEFT_TOP)];
    for (seat, offset, anchor) in sides {
        let count = deal.tricks_won(seat);
        if count > 0 && !table.is_gathering() && !table.is_laid_open() {
            let text = text!(table.side_name(seat, painter.language()), ": ", count);
            let pile = Edge::of(seat, near).won(0, 0).translation;
            write(pile + Vec3::new(-0.45, 0.0, offset), anchor, text);
        }
    }
    if deal.tricks_lying() > 0 && !table.is_gathering() {
        write(LYING_LABEL, Align2::CENTER_CENTER, say!("bridge-label-tied").into());
    }
    if table.view().spare_sizes[near] > 0 {
        let text = match deal.step {
            Step::ChoosePile => say!("bridge-label-other-pile"),
            _ => say!("bridge-label-next-hand"),
        };
        write(Edge::Near.spare(0).translation - Vec3::Z * 1.05, Align2::CENTER_BOTTOM, text.into());
    }
}
