//! The cards as entities, which follow the viewer's snapshot.

use std::iter::repeat_n;

use crate::app::{
    bridge::prelude::*,
    scene::{TableCard, TableCards},
};

pub type PlayingCard = TableCard<Card, CardPlace>;

/// Where a card is shown, which may lag behind where the rules have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardPlace {
    Stock,
    Hand(Direction),
    Spare(Direction),
    /// Face down before its giver, until all are in.
    Given(Direction),
    Received(Direction),
    Played {
        trick: usize,
        seat: Direction,
    },
    /// Of a hand that is over.
    Away,
}

pub(super) fn follow_deal(table: BridgeTable, mut cards: TableCards<Card, CardPlace>) {
    if !table.is_changed() {
        return;
    }
    let (view, deal) = (table.view(), table.deal());
    let mut all = Vec::from_iter(repeat_n((None, CardPlace::Stock), view.stock_size));
    for seat in Direction::ALL {
        let (hand, known) = (CardPlace::Hand(seat), deal.hands[seat]);
        all.extend(known.iter().map(|card| (Some(card), hand)));
        all.extend(repeat_n((None, hand), view.sizes[seat] - known.len()));
        all.extend(repeat_n((None, CardPlace::Spare(seat)), view.spare_sizes[seat]));
    }
    for (index, &(seat, card)) in deal.played.iter().enumerate() {
        let in_trick = CardPlace::Played { trick: index / 4, seat };
        all.push((Some(card), if table.is_laid_open() { CardPlace::Hand(seat) } else { in_trick }));
    }
    lay_out_gifts(&table, &mut all);
    all.resize(table.setup().pack().len(), (None, CardPlace::Away));
    cards.follow(&all);
}

/// In the order of their givers, so that each is seen to go its own way.
fn lay_out_gifts(table: &BridgeTable, all: &mut Vec<(Option<Card>, CardPlace)>) {
    let (deal, mut routes) = (table.deal(), table.view().gift_routes.clone());
    routes.sort();
    let mut known = deal.gifts.to_vec();
    for (from, to) in routes {
        if !deal.are_gifts_delivered {
            all.push((None, CardPlace::Given(from)));
        } else if let Some(to) = to.filter(|_| table.is_passing()) {
            let gift = known.iter().position(|gift| (gift.from, gift.to) == (from, Some(to)));
            let face =
                gift.map(|index| known.remove(index).card).filter(|_| table.view().shown[to]);
            if let Some(index) = all.iter().position(|&it| it == (face, CardPlace::Hand(to))) {
                all.remove(index);
                all.push((face, CardPlace::Received(to)));
            }
        }
    }
}
