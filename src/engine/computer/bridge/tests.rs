use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use super::{sampling::Sampler, *};
use crate::{
    engine::{
        bridge::{Call, Cards, Direction, GAME, testing::TestGame},
        computer::{Progress, Trial},
        game::{Game, Level, Player, Playout, Purpose, Seed},
        variants::Catalogue,
    },
    language::ToText,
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
        ("KQ7.A94.KJ32.QJ5", "J9843.63.Q76.T92", "1N 2H 2S pass"),
        ("KQ7.A94.KJ32.QJ5", "A4.KJ863.Q76.T92", "1N 2D 2H 3N 4H pass"),
        ("AQJ72.K94.K32.85", "K84.Q32.Q765.T92", "1S 2S pass"),
        ("AKQ72.AK94.3.KJ5", "JT8.QJ2.AQ72.Q92", "1S 3S 4N 5D 6S pass"),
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

/// North's call after these.
fn norths_turn(hand: &str, actions: &str, level: u8) -> String {
    let mut hands = crate::engine::bridge::read_hands(&format!("N:{hand} ... ... ...")).unwrap();
    let rest: Vec<_> = (Cards::packs(1) - hands[Direction::North]).iter().collect();
    for (index, card) in rest.into_iter().enumerate() {
        hands[Direction::East.after(index % 3)].add_card(card);
    }
    let calls = actions.split(' ').count();
    let dealer = Direction::North.after(4 - calls % 4);
    let start = format!(
        "{} None 1 {}",
        dealer.letter(),
        crate::engine::bridge::write_hands(hands, Direction::North)
    );
    let table = TestGame::new("bridge", &start).play(actions);
    let (view, effort) =
        (View::new(&table.position, Some(Direction::North)), Level::new(level).unwrap().effort());
    decide(&table.rules, &view, effort, Seed(0).for_player(), &AtomicBool::new(false))
        .unwrap()
        .to_string()
}

#[test]
fn it_competes_as_a_club_player_would() {
    for (hand, calls, call, meaning) in [
        ("KJ84.Q963.4.A872", "2D pass pass", "double", "balancing"),
        ("KJ84.Q963.4.A872", "2D", "pass", "too weak with partner still to speak"),
        ("K84.AQ63.74.KQJ2", "1S 2D", "3D", "a cue bid"),
        ("84.KQ63.A742.872", "1C 1S", "double", "a negative double"),
        ("Q8743.6.J742.K72", "1H 1S 4H", "4S", "a sacrifice"),
    ] {
        assert_eq!(norths_turn(hand, calls, 2), call, "{meaning}");
    }
}

#[test]
fn it_leads_the_usual_card() {
    for (hand, calls, lead) in [
        ("A8.KQT4.9653.762", "1S pass 4S pass pass pass", "HK"),
        ("84.KJ742.Q63.762", "1N pass 3N pass pass pass", "H4"),
        ("J84.KJ742.Q6.762", "1N pass pass pass", "H4"),
    ] {
        let table = with_hands("bridge", hand, "K6.A85.T872.T983");
        let mut position = table.position.clone();
        (position.deal.auction.dealer, position.deal.turn) = (Direction::West, Direction::West);
        let position = calls
            .split(' ')
            .fold(position, |before, call| table.rules.after(&before, call.parse().unwrap()));
        let (view, effort) =
            (View::new(&position, Some(Direction::North)), Level::new(3).unwrap().effort());
        let led =
            decide(&table.rules, &view, effort, Seed(0).for_player(), &AtomicBool::new(false));
        assert_eq!(led.unwrap().to_string(), lead);
    }
}

const FINESSE: &str =
    "S None 1 N:K54.K43.Q654.K32 T987.762.K98.T98 AQ2.A85.AJ3.J654 J63.QJT9.T72.AQ7";

#[test]
fn a_defender_gives_count_and_the_table_explains_it() {
    let table = TestGame::new("bridge", FINESSE).play("1N pass 3N pass pass pass HQ HK H2 H5 SK");
    let spades = table.position.deal.playable();
    assert_eq!(carding::signal(&table.position.deal, spades).unwrap().to_string(), "S9");
    let table = table.play("S9");
    let meanings = [0, 1, 2, 5].map(|index| explain_card(&table.position.deal, index).english());
    assert!(meanings[0].contains("touching") && meanings[1].is_empty(), "{meanings:?}");
    assert!(meanings[2].contains("discourages") && meanings[3].contains("even"), "{meanings:?}");
}

#[test]
fn going_over_a_hand_names_the_card_that_cost_a_trick() {
    // South has thirteen top tricks, until the king falls under the ace.
    let start = "S None 1 N:A432.432.432.432 JT9.JT9.JT98.JT9 KQ5.AKQ.AKQ.AKQ8 876.8765.765.765";
    let table = TestGame::new("bridge", start).play("7N pass pass pass S8 SA S9 SK");
    let stop = &AtomicBool::new(false);
    let play = postmortem::go_over_play(&table.rules, &table.position, stop).unwrap();
    let last = TestGame::new("club-board", start).play("7N pass pass pass S8 SA S9 SK claim:1");
    assert!(last.position.rubber.end.is_some());
    assert_eq!(postmortem::go_over_play(&last.rules, &last.position, stop).as_ref(), Some(&play));
    let [mistake] = &play.mistakes[..] else { panic!("{play:?}") };
    assert_eq!((play.possible, mistake.moment.played.len(), mistake.cost), (13, 3, 1));
    assert_eq!(format!("{:?}", mistake.options), "[(S5, 13), (SQ, 12), (SK, 12)]");
    assert_eq!([mistake.card, mistake.better].map(|card| card.to_string()), ["SK", "S5"]);
    let tricks = postmortem::trick_table(&table.position.deal, stop).unwrap();
    assert_eq!(tricks.par(Direction::South, Default::default()).score, 1520);
}

#[test]
fn it_reads_its_partners_lead() {
    let table = TestGame::new("bridge", FINESSE).play("1N pass 3N pass pass pass HQ H3");
    let view = View::new(&table.position, Some(Direction::East));
    let (mut sampler, mut rng) =
        (Sampler::new(&table.rules.setup, &view), Seed(0).stream(Purpose::Player, 0));
    let has_jack = |_: &u8| sampler.sample(&mut rng)[Direction::West].has("HJ".parse().unwrap());
    assert!((0..100).filter(has_jack).count() > 85);
}

#[test]
fn it_claims_top_tricks_and_only_once() {
    let start = "S None 1 N:A432.432.432.432 JT9.JT9.JT98.JT9 KQ5.AKQ.AKQ.AKQ8 876.8765.765.765";
    let claim = |cards: &str| {
        let table = TestGame::new("bridge", start).play("7N pass pass pass").play(cards);
        claims::plain_claim(&table.rules, &View::new(&table.position, Some(Direction::South)))
    };
    let clubs = "C5 C2 C9 CA CK C6 C3 CT CQ C7 C4 CJ";
    assert_eq!(claim("C5 C2 C9 CA"), None);
    assert_eq!(claim(clubs), Some(Action::Claim(13)));
    assert_eq!(claim(&format!("{clubs} HA H5 H2 H9")), None);
}

#[test]
fn the_other_table_bids_and_plays_the_same_cards() {
    let start = "S None 1 N:A432.432.432.432 JT9.JT9.JT98.JT9 KQ5.AKQ.AKQ.AKQ8 876.8765.765.765";
    let mut table = TestGame::new("imp-match", start).play("pass pass pass pass");
    table.rules.setup.scoring = Scoring::Imps(Level::new(2).unwrap());
    let report = choice(&table.rules, &table.position);
    let Action::OtherTable(result) = report else { panic!("{report}") };
    assert!(result.duplicate_score(&table.position.rubber) >= 460, "{report}");
    assert!(table.play(&report.to_string()).totals()[1] >= 10);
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
    assert_eq!(
        explain_all(&table.rules.setup, &table.position)[0],
        "A balanced hand: 15–17 points."
    );
    assert!(
        explain(&table.rules.setup, &table.position, "2C".parse().unwrap())
            .english()
            .starts_with("Stayman")
    );
    assert!(
        Call::all()
            .all(|call| explain(&table.rules.setup, &table.position, call).english().len() > 10)
    );
}

#[test]
fn computers_beat_random_players() {
    let rules = Catalogue::built_in().variant("bridge").unwrap().compile(None).unwrap();
    let players = [Player::Level1, Player::Random].repeat(2);
    let progress = Progress::default();
    Trial {
        rules,
        players,
        games: 4,
        seed: Seed(0),
        move_time: None,
        experience: Default::default(),
    }
    .run(&progress, || {});
    assert_eq!(progress.findings().wins, [4, 0, 4, 0]);
}

#[test]
fn it_does_not_lead_away_from_a_trump_honour() {
    let mut table = with_hands("bridge", "Q872.J74.Q63.762", "K6.A85.T872.T983");
    (table.position.deal.auction.dealer, table.position.deal.turn) =
        (Direction::West, Direction::West);
    let table = table.play("1S pass 4S pass pass pass");
    let leads = carding::opening_leads(&table.rules.setup, &table.position);
    assert_eq!(Vec::from_iter(leads.iter().map(|(card, _)| card.suit().letter())), ['C', 'D', 'H']);
}
