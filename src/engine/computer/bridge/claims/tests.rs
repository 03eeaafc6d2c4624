use std::collections::BTreeMap;

use rand::seq::IndexedRandom;

use super::*;
use crate::engine::{
    bridge::{Action, ByDirection, Card, Cards, Direction, Position, Step, testing::TestGame},
    game::{Game, Purpose, Seed},
};

/// The most tricks that the computer grants the side in turn.
fn most_granted(game: &TestGame) -> u8 {
    let deal = &game.position.deal;
    let claimer = deal.actor();
    let answerer = claimer.left().side().into_iter().find(|&it| deal.dummy() != Some(it));
    let only = |seat| ByDirection::from_fn(|it| Some(it) == seat);
    let view = View::with_hands(&game.position, answerer, only(answerer), only(Some(claimer)));
    let is_granted = |&tricks: &u8| grants_claim(&game.rules, &view, tricks, &false.into());
    deal.possible_tricks(claimer).rev().find(is_granted).unwrap()
}

#[test]
fn a_guess_is_never_granted_and_sure_tricks_are() {
    let guess = "N:432.432.KT9.AKQJ 765.8765.Q432.76 AKQ.AKQ.AJ8.5432 JT98.JT9.765.T98";
    let top = "S:AKQJ.AKQ.AKQ.KQJ T98.JT9.JT9.A432 765.876.876.T987 432.5432.5432.65";
    // However the trumps lie, dummy keeps one for the third diamond.
    let trumps = "S:AKQJ2.AK.432.AK2 T9.QJT9.QJT.QJT9 8763.432.AK.8765 54.8765.98765.43";
    let blocked = "S:AKQ.AKQ.A.765432 JT9.JT9.T987.AKQ 5432.5432.KQJ32. 876.876.654.JT98";
    for (hands, actions, tricks) in [
        (guess, "7N pass pass pass SJ", 12),
        (top, "3N pass pass pass ST S5 S2", 12),
        (trumps, "4S pass pass pass ST S3 S4", 12),
        (blocked, "3N pass pass pass SJ S2 S6", 7),
    ] {
        let game = TestGame::new("bridge", &format!("S None 1 {hands}")).play(actions);
        assert_eq!(most_granted(&game), tricks, "{hands}");
    }
}

/// Every way to deal the cards that the claimer cannot see, as far as the play allows.
fn layouts(position: &Position) -> Vec<Position> {
    let deal = &position.deal;
    let is_hidden = |&seat: &Direction| seat != deal.actor() && deal.dummy() != Some(seat);
    let [one, other] = Vec::from_iter(Direction::ALL.into_iter().filter(is_hidden))[..] else {
        panic!("dummy is down")
    };
    let unseen = deal.hands[one] + deal.hands[other];
    let splits = (0..1_u32 << unseen.len()).filter_map(|split| {
        let chosen = unseen.iter().enumerate().filter(|(at, _)| split >> at & 1 == 1);
        let (mut layout, hand) = (position.clone(), Cards::from_iter(chosen.map(|it| it.1)));
        (layout.deal.hands[one], layout.deal.hands[other]) = (hand, unseen - hand);
        let fits =
            |seat| deal.shown_voids(seat).all(|it| layout.deal.hands[seat].of_suit(it).is_empty());
        (hand.len() == deal.hands[one].len() && fits(one) && fits(other)).then_some(layout)
    });
    splits.collect()
}

/// By the rules themselves, with one choice of the claimer's for all layouts that look alike.
fn sure_tricks(rules: &Ruleset, layouts: &[Position], claimer: Direction) -> u8 {
    let mut by_card = BTreeMap::<Card, Vec<_>>::new();
    for layout in layouts {
        for card in layout.deal.playable().iter() {
            by_card.entry(card).or_default().push(rules.applied(layout, Action::Play(card)));
        }
    }
    let results = by_card.into_values().map(|changes| match &changes[0] {
        end if end.ends_hand => {
            end.cleared.as_ref().unwrap_or(&end.position).deal.tricks_won(claimer)
        }
        _ => {
            sure_tricks(rules, &Vec::from_iter(changes.into_iter().map(|it| it.position)), claimer)
        }
    });
    if layouts[0].deal.actor() == claimer { results.max() } else { results.min() }.unwrap()
}

/// After random calls and play, with so many cards to go.
fn random_ending(id: &str, seed: u64, cards_left: usize) -> TestGame {
    let (mut game, mut rng) = (TestGame::new(id, "N None"), Seed(seed).stream(Purpose::Player, 0));
    while game.position.deal.played.len() < 52 - cards_left {
        let (choices, deal) = (game.choices(), &game.position.deal);
        let action = match deal.step == Step::Bid && deal.auction.contract().is_some() {
            true => "pass".parse().unwrap(),
            false => *choices.choose(&mut rng).unwrap(),
        };
        game.position = game.rules.after(&game.position, action);
    }
    game
}

#[test]
fn exactly_what_is_sure_in_every_layout_is_granted() {
    for seed in 0..300 {
        let game = random_ending("bridge", seed, 9 + seed as usize % 5);
        let sure = sure_tricks(&game.rules, &layouts(&game.position), game.position.deal.actor());
        assert_eq!(most_granted(&game), sure, "seed {seed}");
    }
}

#[test]
fn with_twins_or_passed_cards_no_more_is_granted_than_the_true_layout_gives() {
    for id in ["double-decker", "suspension"] {
        for seed in 0..40 {
            let game = random_ending(id, seed, 8 + seed as usize % 5);
            let (truth, claimer) = ([game.position.clone()], game.position.deal.actor());
            assert!(
                most_granted(&game) <= sure_tricks(&game.rules, &truth, claimer),
                "{id} {seed}"
            );
        }
    }
}
