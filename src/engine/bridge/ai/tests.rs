use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use super::{sampling::Sampler, *};
use crate::engine::{
    bridge::{Call, Direction, GAME, testing::TestGame},
    computer::{Level, Player, Progress, Trial},
    game::{Game, Playout},
    variants::Catalogue,
};

fn choice(rules: &Ruleset, position: &Position) -> Action {
    let (view, effort) =
        (View::new(position, Some(position.deal.actor())), Level::new(2).unwrap().effort());
    decide(rules, &view, effort, Seed(0).for_player(), &AtomicBool::new(false)).unwrap()
}

/// North and South bid this deal, from North, and the others pass.
fn auction(table: &mut TestGame) -> String {
    let mut calls = Vec::new();
    while table.position.deal.step == Step::Bid {
        let is_ours = table.position.deal.turn.is_with(Direction::North);
        let call =
            if is_ours { choice(&table.rules, &table.position) } else { Action::Call(Call::Pass) };
        calls.extend(is_ours.then(|| call.to_string()));
        table.position = table.rules.after(&table.position, call);
    }
    calls.join(" ")
}

/// With the rest of the pack dealt to East and West.
fn with_hands(id: &str, north: &str, south: &str) -> TestGame {
    let mut hands = crate::engine::bridge::read_hands(&format!("N:{north} - {south} ...")).unwrap();
    hands[Direction::West] = hands[Direction::East].iter().step_by(2).collect();
    hands[Direction::East] = hands[Direction::East] - hands[Direction::West];
    TestGame::new(
        id,
        &format!("N None 1 {}", crate::engine::bridge::write_hands(hands, Direction::North)),
    )
}

#[test]
fn the_conventions_are_used_where_the_manual_says() {
    for (north, south, calls) in [
        ("KQ72.A94.KJ3.QJ5", "AJ84.K3.Q762.T92", "1N 2C 2S 4S pass"),
        ("KQ7.A94.KJ32.QJ5", "AJ84.K3.Q765.T92", "1N 2C 2D 3N pass"),
        ("AQJ72.K94.K32.85", "K84.Q32.Q765.T92", "1S 2S pass"),
        ("AKQ72.AK94.3.KQ5", "JT84.QJ2.AQ7.J92", "1S 3S 4N 5D 6S pass"),
    ] {
        let bid = auction(&mut with_hands("bridge", north, south));
        assert!(bid.starts_with(calls), "{north} and {south}: {bid}");
    }
}

#[test]
fn an_opening_is_met_with_an_overcall_or_a_takeout_double() {
    let over_a_heart = |hand| {
        let mut table = with_hands("bridge", hand, "K6.T8765.T98.T97");
        table.position.deal.auction.dealer = Direction::West;
        table.position.deal.turn = Direction::West;
        let table = table.play("1H");
        choice(&table.rules, &table.position).to_string()
    };
    assert_eq!(
        ["AQJ72.94.K32.853", "AQ72.4.KJ32.K853", "Q872.943.K32.853"].map(over_a_heart),
        ["1S", "double", "pass"]
    );
}

#[test]
fn with_a_part_score_it_bids_no_higher_than_it_needs() {
    let mut table = with_hands("bridge", "AQJ72.K94.K32.85", "K843.AQ2.Q76.QT2");
    Direction::North
        .side()
        .into_iter()
        .for_each(|seat| table.position.rubber.account_mut(seat).part_score = 40);
    assert_eq!(auction(&mut table), "1S 2S pass");
}

#[test]
fn in_kwai_it_does_not_bid_a_game_that_would_win_the_rubber_for_its_partner() {
    let mut table = with_hands("kwai", "AQJ72.K94.K32.85", "K843.AQ2.Q76.QT2");
    table.position.rubber.account_mut(Direction::North).games = 1;
    let calls = auction(&mut table);
    assert!(table.position.deal.contract().unwrap().bid.value() < GAME, "{calls}");
}

/// `cargo test game_is_reached -- --nocapture` prints the figures.
#[test]
fn game_is_reached_with_twenty_six_points_and_not_with_twenty_one() {
    let rules = Catalogue::built_in().variant("bridge").unwrap().bridge(None).unwrap();
    let bid = |seed| {
        let (mut game, mut rng) = (Playout::new(&rules), Seed(seed).stream(Purpose::Chance, 0));
        while game.choices.is_chance() {
            game.play(game.choices.sample(&mut rng).unwrap());
        }
        let points: u8 = Direction::North
            .side()
            .map(|seat| game.position.deal.hands[seat].points())
            .iter()
            .sum();
        while game.position.deal.step == Step::Bid {
            let is_ours = game.position.deal.turn.is_with(Direction::North);
            game.play(if is_ours {
                choice(&rules, &game.position)
            } else {
                Action::Call(Call::Pass)
            });
        }
        (points, game.position.deal.contract().is_some_and(|contract| contract.bid.value() >= GAME))
    };
    let deals: Vec<_> = (0..10_000).into_par_iter().map(bid).collect();
    let share = |points: std::ops::RangeInclusive<u8>| {
        let games: Vec<_> =
            deals.iter().filter(|deal| points.contains(&deal.0)).map(|deal| deal.1).collect();
        (games.iter().filter(|&&is_game| is_game).count() as f64 / games.len() as f64, games.len())
    };
    let (strong, weak) = (share(26..=40), share(0..=21));
    println!("game with 26 or more: {strong:.3?}; with 21 or fewer: {weak:.3?}");
    assert!(strong.0 >= 0.75 && weak.0 <= 0.15);
}

#[test]
fn it_does_not_peek_and_its_samples_fit_what_it_has_seen() {
    let catalogue = Catalogue::built_in();
    ["bridge", "double-decker+suspension-two", "kwai-five+suspension-pool"].par_iter().for_each(
        |id| {
            let rules = catalogue.variant(id).unwrap().bridge(None).unwrap();
            let (mut game, mut rng) = (Playout::new(&rules), Seed(3).stream(Purpose::Chance, 0));
            while game.position.rubber.hands_over < 4 && game.outcome.is_none() {
                let position = &game.position;
                if game.choices.is_chance() {
                    game.play(game.choices.sample(&mut rng).unwrap());
                    continue;
                }
                let (view, mut other) =
                    (View::new(position, Some(position.deal.actor())), position.clone());
                other.deal.hands = Sampler::new(&rules.setup, &view).sample(&mut rng);
                assert_eq!(View::new(&other, view.seat), view, "{id}");
                assert_eq!(choice(&rules, &other), choice(&rules, position), "{id}");
                for trick in position.deal.played.chunks(4) {
                    let mut void =
                        trick.iter().filter(|(_, card)| card.suit() != trick[0].1.suit());
                    assert!(
                        void.all(|&(seat, _)| other.deal.hands[seat]
                            .of_suit(trick[0].1.suit())
                            .is_empty()),
                        "{id}"
                    );
                }
                for gift in
                    view.position.deal.gifts.iter().filter(|_| position.deal.are_gifts_delivered)
                {
                    assert!(
                        gift.to.is_none_or(|seat| other.deal.held_by(seat).has(gift.card)),
                        "{id}"
                    );
                }
                game.play(choice(&rules, position));
            }
        },
    );
}

#[test]
fn every_call_has_an_explanation() {
    let table = TestGame::new(
        "bridge",
        &format!("N None 1 {}", crate::engine::bridge::testing::ONE_SUIT_EACH),
    )
    .play("1N pass");
    assert_eq!(explain_all(&table.position)[0], "A balanced hand: 15–17 points.");
    assert!(explain(&table.position, "2C".parse().unwrap()).starts_with("Stayman"));
    assert!(Call::all().all(|call| explain(&table.position, call).len() > 10));
}

#[test]
fn computers_beat_random_players() {
    let rules = Catalogue::built_in().variant("bridge").unwrap().compile(None).unwrap();
    let players = [Player::Level1, Player::Random].repeat(2);
    let progress = Progress::default();
    Trial { rules, players, games: 4, seed: Seed(0), move_time: None }.run(&progress, || {});
    assert_eq!(progress.findings().wins, [4, 0, 4, 0]);
}
