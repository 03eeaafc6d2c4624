//! Lays each card where it belongs, and shows its face to whoever may see it.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{
    cards::Pack,
    layout::{self, Edge, Slot, face_down},
};
use crate::{
    app::{
        scene::{Surface, glide::TargetPose},
        session::{
            Hovered,
            bridge::{CardScene, CardStage},
        },
    },
    engine::{
        bridge::{Action, Card, Direction},
        matches::bridge::{PlayingCard, PlayingCardLocation},
    },
};

/// Where a card is shown, which may lag behind where the rules have it.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    As(PlayingCardLocation),
    Received(Direction),
}

#[derive(Clone, Copy)]
struct Shown {
    entity: Entity,
    card: PlayingCard,
    spot: Spot,
}

pub(super) fn lay_cards(
    scene: If<CardScene>,
    (pack, hovered): (If<Res<Pack>>, Res<Hovered>),
    mut cards: Query<(Entity, &PlayingCard, &PlayingCardLocation, &mut TargetPose, &Children)>,
    mut materials: Query<&mut MeshMaterial3d<Surface>>,
) {
    if !scene.is_changed() && !hovered.is_changed() && !pack.is_changed() {
        return;
    }
    let all = shown(
        &scene,
        cards
            .iter()
            .map(|(entity, &card, &at, ..)| Shown { entity, card, spot: Spot::As(at) })
            .collect(),
    );
    let (options, turn) = (scene.options(), scene.deal().turn);
    let picks_a_card = options.iter().any(|action| action.card().is_some());
    for &one in &all {
        let Ok((.., mut target_pose, children)) = cards.get_mut(one.entity) else { continue };
        let (mut at, is_open) = pose(&scene, &all, one);
        let is_asked_for = picks_a_card && one.spot == Spot::As(PlayingCardLocation::Hand(turn));
        let is_legal = options.iter().any(|action| action.card() == Some(one.card.face));
        let is_advised = scene.party.hint.and_then(Action::card) == Some(one.card.face);
        if is_asked_for && is_legal {
            at.translation.z -= if is_advised { 0.75 } else { 0.0 };
            at.translation.z -=
                if hovered.playing_card == Some(one.entity) && !is_advised { 0.22 } else { 0.0 };
        }
        if target_pose.at != at {
            let is_travelling = scene.stage() == CardStage::Passing;
            *target_pose = TargetPose {
                at,
                seconds: if is_travelling { 0.9 } else { 0.32 },
                arc: 0.7,
                delay: 0.0,
            };
        }
        // A card that the viewer may not know has a back on both sides, so no angle shows it.
        let paper = if is_open {
            &pack.faces[&one.card.face][usize::from(is_asked_for && !is_legal)]
        } else {
            &pack.back
        };
        if let Ok(mut material) = materials.get_mut(children[0]) {
            material.set_if_neq(MeshMaterial3d(paper.clone()));
        }
    }
}

/// In the order in which they were dealt.
fn shown(scene: &CardScene, mut all: Vec<Shown>) -> Vec<Shown> {
    all.sort_by_key(|one| one.card.serial);
    for one in all.iter_mut().filter(|_| scene.is_laid_open()) {
        if let Spot::As(PlayingCardLocation::Played { seat, .. }) = one.spot {
            one.spot = Spot::As(PlayingCardLocation::Hand(seat));
        }
    }
    for gift in scene.deal().gifts.iter().filter(|_| scene.stage() == CardStage::Passing) {
        let Some(to) = gift.to else { continue };
        let is_it = |one: &&mut Shown| {
            (one.card.face, one.spot) == (gift.card, Spot::As(PlayingCardLocation::Hand(to)))
        };
        all.iter_mut().find(is_it).into_iter().for_each(|one| one.spot = Spot::Received(to));
    }
    all
}

/// With whether its face shows.
fn pose(scene: &CardScene, all: &[Shown], one: Shown) -> (Transform, bool) {
    let edge = |seat| Edge::of(seat, scene.facing());
    let pile: Vec<_> = all.iter().copied().filter(|other| other.spot == one.spot).collect();
    let (index, count) =
        (pile.iter().position(|other| other.entity == one.entity).unwrap_or(0), pile.len());
    match one.spot {
        Spot::As(PlayingCardLocation::Stock) => (layout::stock(count - index), false),
        Spot::As(PlayingCardLocation::Away) => (layout::away(index), false),
        Spot::As(PlayingCardLocation::Spare(seat)) => (edge(seat).spare(index), false),
        Spot::As(PlayingCardLocation::Hand(seat)) if scene.shows_hand(seat) => {
            (edge(seat).open_hand(slot(scene, pile, one)), true)
        }
        Spot::As(PlayingCardLocation::Hand(seat)) => (edge(seat).hidden_hand(index, count), false),
        Spot::Received(seat) if scene.shows_hand(seat) => (edge(seat).gift(index, count), true),
        Spot::As(PlayingCardLocation::Given(seat)) | Spot::Received(seat) => {
            (face_down(edge(seat).gift(index, count)), false)
        }
        Spot::As(PlayingCardLocation::Played { trick, seat }) => {
            let (deal, gathered) = (scene.deal(), scene.party.gathered);
            let nth = seat.places_from(deal.played[4 * trick].0);
            // A trick that was tied is gathered along with the one that wins it.
            let lying =
                deal.takers[..gathered].iter().rev().take_while(|taker| taker.is_none()).count();
            let is_won =
                |trick: usize| deal.takers[trick].filter(|_| !is_tied_through(scene, trick));
            match () {
                _ if trick >= gathered => (edge(seat).in_trick(nth), true),
                _ if trick + 1 == gathered && scene.party.shows_last_trick => {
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
fn is_tied_through(scene: &CardScene, trick: usize) -> bool {
    let deal = scene.deal();
    let is_tied = |cards: &[(Direction, Card)]| {
        deal.best_of(cards)
            .is_some_and(|(_, best)| cards.iter().filter(|(_, card)| *card == best).count() > 1)
    };
    deal.played.chunks(4).take(scene.party.gathered).skip(trick).all(is_tied)
}

fn slot(scene: &CardScene, mut hand: Vec<Shown>, one: Shown) -> Slot {
    let order = layout::suit_order(scene.deal().trump());
    let row =
        |card: &Shown| order.iter().position(|&suit| suit == card.card.face.suit()).unwrap_or(0);
    hand.sort_by_key(|card| (row(card), Reverse(card.card.face)));
    let suits: Vec<_> = hand.chunk_by(|a, b| row(a) == row(b)).collect();
    let place = |cards: &[Shown]| cards.iter().position(|card| card.entity == one.entity);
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
