//! The cards as entities, which follow the deal that is on the table.

use bevy_ecs::prelude::*;
use rand::seq::SliceRandom;

use super::LiveRubber;
use crate::engine::{
    bridge::{Card, Deal, Direction, Setup},
    game::{Purpose, Seed},
    matches::InGame,
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(InGame)]
pub struct PlayingCard {
    pub face: Card,
    /// Its place in the shuffled stock, from the top, which tells nothing of its face.
    pub serial: usize,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlayingCardLocation {
    Stock,
    Hand(Direction),
    Spare(Direction),
    /// Face down before its giver, until all are in.
    Given(Direction),
    Played {
        trick: usize,
        seat: Direction,
    },
    /// Of a hand that is over.
    Away,
}

/// Shuffled, or the hidden hands of a preset deal would lie sorted.
pub(super) fn spawn(world: &mut World, deal: &Deal, setup: &Setup, seed: Seed) {
    let mut cards = inventory(deal, setup);
    cards.shuffle(&mut seed.stream(Purpose::Shuffle, 0));
    let numbered = cards.into_iter().enumerate();
    world.spawn_batch(numbered.map(|(serial, (face, at))| (PlayingCard { face, serial }, at)));
}

/// Every card of the pack, with its place.
pub(super) fn inventory(deal: &Deal, setup: &Setup) -> Vec<(Card, PlayingCardLocation)> {
    use PlayingCardLocation::*;
    let held = Direction::ALL
        .into_iter()
        .flat_map(|seat| [(deal.hands[seat], Hand(seat)), (deal.spares[seat], Spare(seat))]);
    let mut all: Vec<_> = held
        .chain([(deal.stock, Stock)])
        .flat_map(|(cards, at)| cards.iter().map(move |card| (card, at)))
        .collect();
    all.extend(
        deal.gifts
            .iter()
            .filter(|_| !deal.are_gifts_delivered)
            .map(|gift| (gift.card, Given(gift.from))),
    );
    all.extend(
        deal.played
            .iter()
            .enumerate()
            .map(|(index, &(seat, card))| (card, Played { trick: index / 4, seat })),
    );
    let away = setup.pack() - all.iter().map(|&(card, _)| card).collect();
    all.extend(away.iter().map(|card| (card, Away)));
    all
}

pub(super) fn follow_deal(
    rubber: Res<LiveRubber>,
    mut cards: Query<(&mut PlayingCard, &mut PlayingCardLocation)>,
) {
    let mut wanted = inventory(&rubber.on_table().deal, &rubber.rules.setup);
    let mut cards: Vec<_> = cards.iter_mut().collect();
    cards.sort_by_key(|(card, _)| card.serial);
    let is_astray = |&index: &usize| {
        let found =
            wanted.iter().position(|&entry| entry == (cards[index].0.face, *cards[index].1));
        found.map(|found| wanted.swap_remove(found)).is_none()
    };
    let mut astray: Vec<_> = (0..cards.len()).filter(is_astray).collect();
    for (face, place) in wanted {
        let Some(found) = astray.iter().position(|&index| cards[index].0.face == face) else {
            continue;
        };
        let mut moved = astray.swap_remove(found);
        if *cards[moved].1 == PlayingCardLocation::Stock {
            // Chance has only now decided what the top card is, so that card takes on the face.
            let top = cards
                .iter()
                .position(|(_, at)| **at == PlayingCardLocation::Stock)
                .unwrap_or(moved);
            cards[moved].0.face = std::mem::replace(&mut cards[top].0.face, face);
            astray.iter_mut().filter(|index| **index == top).for_each(|index| *index = moved);
            moved = top;
        }
        *cards[moved].1 = place;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{bridge::testing::ONE_SUIT_EACH, matches::Referee, variants::Catalogue};

    #[test]
    fn the_hands_of_a_preset_deal_do_not_lie_sorted() {
        let start = format!("N None {ONE_SUIT_EACH}");
        let rules = Catalogue::built_in().variant("bridge").unwrap().compile(Some(&start)).unwrap();
        let mut world = Referee::new(rules, Seed(1)).world;
        let mut cards: Vec<_> =
            world.query::<(&PlayingCard, &PlayingCardLocation)>().iter(&world).collect();
        cards.sort_by_key(|(card, _)| card.serial);
        for seat in Direction::ALL {
            let hand = cards.iter().filter(|(_, at)| **at == PlayingCardLocation::Hand(seat));
            let faces: Vec<_> = hand.map(|(card, _)| card.face).collect();
            let rises = faces.windows(2).filter(|pair| pair[0] < pair[1]).count();
            assert!(faces.len() == 13 && (3..=9).contains(&rises), "{faces:?}");
        }
    }
}
