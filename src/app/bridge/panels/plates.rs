//! Labels on the card table: who sits where, the count of tricks, and what was passed.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, LayerId, Painter};

use crate::{
    app::{
        bridge::{
            BridgeTable,
            scene::{CardPlace, Edge, LYING_LABEL, PlayingCard},
        },
        scene::Projector,
        session::Stage,
        ui::{Canvas, NameCard, Translate, tag, theme},
    },
    engine::bridge::{Direction, Step},
    language::{Text, ToText},
};

pub(super) fn show(
    mut canvas: Canvas,
    table: BridgeTable,
    projector: Projector,
    cards: Query<(&PlayingCard, &Transform)>,
) {
    let area = canvas.regions().table;
    let (painter, deal) = (canvas.context().layer_painter(LayerId::background()), table.deal());
    let is_asking = matches!(
        table.stage(),
        Stage::Choose | Stage::Computer | Stage::Elsewhere | Stage::Forced | Stage::Curtain
    );
    for seat in Direction::ALL {
        let Some(at) =
            projector.project(painter.ctx(), Edge::of(seat, table.facing()).name_plate())
        else {
            continue;
        };
        let (rubber, name) = (&table.position().rubber, table.name_at(seat));
        let player = table.current.record.terms.seats[rubber.seating[seat]].player;
        let level = player.level().filter(|_| table.current.playback.is_none());
        let level = level.map(|level| say!("bridge-label-computer", level = level.number()));
        let detail = Text::join(", ", [table.position().role(seat, &name), level.to_text()]);
        let (is_in_turn, is_vulnerable) =
            (is_asking && deal.turn == seat, rubber.account(seat).games > 0);
        let card = NameCard {
            seat: rubber.seating[seat],
            name,
            detail,
            is_in_turn,
            is_vulnerable,
            is_tall: false,
        };
        card.show(&painter, &table.current, at, area);
    }
    mark_gifts(&painter, &table, &projector, &cards);
    let write = |point: Vec3, anchor, text: Text| {
        if let Some(at) = projector.project(painter.ctx(), point) {
            painter.text(at, anchor, painter.tr(text), theme::italic(16.0), theme::CREAM);
        }
    };
    for seat in
        [table.facing(), table.facing().left()].into_iter().filter(|_| !table.is_laid_open())
    {
        let count = deal.tricks_won(seat);
        if count > 0 && !table.is_gathering() {
            let text = text!(table.side_name(seat, painter.language()), ": ", count);
            let (offset, anchor) = if seat == table.facing() {
                (-0.7, Align2::LEFT_BOTTOM)
            } else {
                (0.7, Align2::LEFT_TOP)
            };
            write(
                Edge::of(seat, table.facing()).won(0, 0).translation
                    + Vec3::new(-0.45, 0.0, offset),
                anchor,
                text,
            );
        }
    }
    if deal.tricks_lying() > 0 && !table.is_gathering() {
        write(LYING_LABEL, Align2::CENTER_CENTER, say!("bridge-label-tied").into());
    }
    if table.view().spare_sizes[table.facing()] > 0 {
        let text = if deal.step == Step::ChoosePile {
            say!("bridge-label-other-pile")
        } else {
            say!("bridge-label-next-hand")
        };
        write(Edge::Near.spare(0).translation - Vec3::Z * 1.05, Align2::CENTER_BOTTOM, text.into());
    }
}

/// A card that was passed keeps a tag for as long as it is in the hand.
fn mark_gifts(
    painter: &Painter,
    table: &BridgeTable,
    projector: &Projector,
    cards: &Query<(&PlayingCard, &Transform)>,
) {
    let (deal, seat) = (table.deal(), table.facing());
    for gift in deal.gifts.iter().filter(|gift| deal.are_gifts_delivered && gift.to == Some(seat)) {
        let held = cards
            .iter()
            .find(|(card, _)| (card.face, card.place) == (Some(gift.card), CardPlace::Hand(seat)));
        let corner = held.map(|(_, at)| at.transform_point(Vec3::new(-0.52, 0.0, -1.5)));
        if let Some(at) = corner.and_then(|corner| projector.project(painter.ctx(), corner)) {
            tag(painter, at, say!("bridge-label-passed-card"), 13.0, theme::TARNISH);
        }
    }
}
