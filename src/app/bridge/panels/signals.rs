//! Beside the pointer: what a card that the computer has played says to its partner.

use crate::{
    app::{
        bridge::{
            BridgeTable,
            scene::{CardPlace, PlayingCard},
        },
        input::Pointing,
        ui::{pointer_tooltip, prelude::*},
    },
    engine::computer::bridge::explain_card,
};

pub(super) fn show(
    mut canvas: Canvas,
    table: BridgeTable,
    pointing: Res<Pointing>,
    cards: Query<&PlayingCard>,
) {
    let (context, deal) = (canvas.context(), table.deal());
    let card = pointing.target.and_then(|target| cards.get(target.entity).ok());
    let shown = card.filter(|card| card.face.is_some());
    let Some(CardPlace::Played { trick, seat }) = shown.map(|card| card.place) else { return };
    let index = (0..deal.played.len()).find(|&at| (at / 4, deal.played[at].0) == (trick, seat));
    let is_computers = !table.current.is_person(table.position().rubber.seating[seat]);
    let meaning = index.filter(|_| is_computers).and_then(|index| explain_card(deal, index));
    if let Some((meaning, at)) = meaning.zip(context.pointer_latest_pos()) {
        pointer_tooltip(&context, at, |ui| {
            ui.set_width(280.0);
            ui.label(ui.tr(meaning));
        });
    }
}
