//! Lays each card where it belongs, and shows its face to whoever may see it.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{
    CardPlace, PlayingCard,
    cards::Pack,
    layout::{self, Edge, Slot, face_down},
};
use crate::{
    app::{
        bridge::{picking::is_legal, table::BridgeTable},
        input::Pointing,
        scene::{Surface, TargetPose},
    },
    engine::bridge::{Card, Direction},
};

pub(super) fn lay_cards(
    table: BridgeTable,
    (pack, pointing): (If<Res<Pack>>, Res<Pointing>),
    mut cards: Query<(Entity, &PlayingCard, &mut TargetPose, &Children)>,
    mut materials: Query<&mut MeshMaterial3d<Surface>>,
    changed: Query<(), Changed<PlayingCard>>,
    mut last_pointed: Local<Option<Entity>>,
) {
    let pointed = pointing.target.map(|target| target.entity);
    let has_moved = std::mem::replace(&mut *last_pointed, pointed) != pointed;
    if !table.is_changed() && !pack.is_changed() && !has_moved && changed.is_empty() {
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
            *target_pose = TargetPose { at, seconds, arc: 0.7, delay: 0.0 };
        }
        // A card that lies face down has a back on both sides, so no angle shows it.
        let face = card.face.filter(|_| is_open);
        let paper = face
            .map_or(&pack.back, |face| &pack.faces[&face][usize::from(is_asked_for && !is_legal)]);
        if let Ok(mut material) = materials.get_mut(children[0]) {
            material.set_if_neq(MeshMaterial3d(paper.clone()));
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
        CardPlace::Played { trick, seat } => {
            let (deal, gathered) = (table.deal(), table.state.gathered);
            let nth = seat.places_from(deal.played[4 * trick].0);
            // A trick that was tied is gathered along with the one that wins it.
            let lying =
                deal.takers[..gathered].iter().rev().take_while(|taker| taker.is_none()).count();
            let is_won =
                |trick: usize| deal.takers[trick].filter(|_| !is_tied_through(table, trick));
            match () {
                _ if trick >= gathered => (edge(seat).in_trick(nth), true),
                _ if trick + 1 == gathered && table.state.picks.shows_last_trick => {
                    (edge(seat).in_last_trick(nth), true)
                }
                _ if let Some(taker) = is_won(trick) => {
                    let earlier =
                        deal.takers[..trick].iter().flatten().filter(|other| other.is_with(taker));
                    (edge(taker).won(earlier.count(), nth), false)
                }
                _ => {
                    let lying = lying.max(gathered - trick);
                    (layout::lying(4 * (trick + lying - gathered) + nth, 4 * lying), true)
                }
            }
        }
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
    let place = |cards: &[PlayingCard]| cards.iter().position(|card| *card == one);
    let (group, in_suit) = suits
        .iter()
        .enumerate()
        .find_map(|(group, suit)| Some((group, place(suit)?)))
        .unwrap_or_default();
    let index = place(&hand).unwrap_or(0);
    Slot {
        index,
        count: hand.len(),
        group,
        groups: suits.len(),
        row: row(&one),
        in_suit,
        of_suit: suits[group].len(),
    }
}
