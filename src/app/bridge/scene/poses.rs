//! Lays each card where it belongs, and shows its face to whoever may see it.

use std::cmp::Reverse;

use super::{
    CardPlace, PlayingCard,
    layout::{self, Edge, Slot, face_down},
};
use crate::app::{
    bridge::{picking::is_legal, prelude::*},
    input::Pointing,
    scene::{CardAssets, Surface, TargetPose},
};

pub(super) fn lay_cards(
    table: BridgeTable,
    (assets, pointing): (If<Res<CardAssets<Card>>>, Res<Pointing>),
    mut cards: Query<(Entity, &PlayingCard, &mut TargetPose, &Children)>,
    mut fronts: Query<&mut MeshMaterial3d<Surface>>,
    changed: Query<(), Changed<PlayingCard>>,
    mut last_pointed: Local<Option<Entity>>,
) {
    let pointed = pointing.target.map(|target| target.entity);
    let has_moved = std::mem::replace(&mut *last_pointed, pointed) != pointed;
    if !table.is_changed() && !assets.is_changed() && !has_moved && changed.is_empty() {
        return;
    }
    let all: Vec<_> = cards.iter().map(|(_, &card, ..)| card).collect();
    let picks_a_card = table.options().iter().any(|action| action.card().is_some());
    let seconds = if table.is_passing() { 0.9 } else { 0.32 };
    for (entity, card, mut target_pose, children) in &mut cards {
        let (mut at, is_open) = pose(&table, &all, *card);
        let is_asked_for = picks_a_card && card.place == CardPlace::Hand(table.deal().turn);
        let is_legal = is_asked_for && is_legal(&table, card);
        let inward = -at.translation.z.signum();
        if is_legal && table.advice().iter().any(|action| action.card() == card.face) {
            at.translation.z += 0.75 * inward;
        } else if is_legal && pointed == Some(entity) {
            at.translation.z += 0.22 * inward;
        }
        if target_pose.at != at {
            *target_pose = TargetPose::new(at, seconds, 0.7);
        }
        if let Ok(mut front) = fronts.get_mut(children[0]) {
            let face = card.face.filter(|_| is_open);
            front.set_if_neq(assets.front(face, is_asked_for && !is_legal));
        }
    }
}

/// With whether its face shows.
fn pose(table: &BridgeTable, all: &[PlayingCard], card: PlayingCard) -> (Transform, bool) {
    let edge = |seat| Edge::of(seat, table.facing());
    let pile: Vec<_> = all.iter().copied().filter(|other| other.place == card.place).collect();
    let (index, count) = (card.order, pile.len());
    match card.place {
        CardPlace::Stock => (layout::stock(index + 1), false),
        CardPlace::Away => (layout::away(index), false),
        CardPlace::Spare(seat) => (edge(seat).spare(index), false),
        CardPlace::Hand(seat) if card.face.is_some() => {
            (edge(seat).open_hand(slot(table, pile, card)), true)
        }
        CardPlace::Hand(seat) => (edge(seat).hidden_hand(index, count), false),
        CardPlace::Received(seat) if card.face.is_some() => (edge(seat).gift(index, count), true),
        CardPlace::Given(seat) | CardPlace::Received(seat) => {
            (face_down(edge(seat).gift(index, count)), false)
        }
        CardPlace::Played { trick, seat } => played_pose(table, trick, seat),
    }
}

fn played_pose(table: &BridgeTable, trick: usize, seat: Direction) -> (Transform, bool) {
    let edge = |seat| Edge::of(seat, table.facing());
    let (deal, gathered) = (table.deal(), table.state.gathered);
    let nth = seat.places_from(deal.played[4 * trick].0);
    if trick >= gathered {
        (edge(seat).in_trick(nth), true)
    } else if trick + 1 == gathered && table.picks().shows_last_trick {
        (edge(seat).in_last_trick(nth), true)
    } else if let Some(taker) = deal.takers[trick].filter(|_| !is_tied_through(table, trick)) {
        let earlier = deal.takers[..trick].iter().flatten().filter(|other| other.is_with(taker));
        (edge(taker).won(earlier.count(), nth), false)
    } else {
        // A trick that was tied is gathered along with the one that wins it.
        let tied = deal.takers[..gathered].iter().rev().take_while(|taker| taker.is_none());
        let lying = tied.count().max(gathered - trick);
        (layout::lying(4 * (trick + lying - gathered) + nth, 4 * lying), true)
    }
}

/// Whether this trick and all that have been gathered since were tied.
fn is_tied_through(table: &BridgeTable, trick: usize) -> bool {
    let deal = table.deal();
    let is_tied = |cards: &[(Direction, Card)]| {
        deal.best_of(cards)
            .is_some_and(|(_, best)| cards.iter().filter(|(_, card)| *card == best).count() > 1)
    };
    deal.played.chunks(4).take(table.state.gathered).skip(trick).all(is_tied)
}

fn slot(table: &BridgeTable, mut hand: Vec<PlayingCard>, one: PlayingCard) -> Slot {
    let order = table.settings.suit_order.suits(table.deal().trump());
    let row = |card: &PlayingCard| {
        order.iter().position(|&suit| Some(suit) == card.face.map(Card::suit)).unwrap_or(0)
    };
    hand.sort_by_key(|card| (row(card), Reverse(card.face), card.order));
    let suits: Vec<_> = hand.chunk_by(|a, b| row(a) == row(b)).collect();
    let index = hand.iter().position(|card| *card == one).unwrap_or(0);
    let group = suits.iter().position(|suit| suit.contains(&one)).unwrap_or(0);
    let in_suit = index - suits[..group].iter().map(|suit| suit.len()).sum::<usize>();
    let (count, groups, of_suit) = (hand.len(), suits.len(), suits[group].len());
    Slot { index, count, group, groups, row: row(&one), in_suit, of_suit }
}
