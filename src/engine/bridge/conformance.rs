//! What must hold in every bridge variant and mix, checked at each step of random rubbers.

use std::{collections::HashSet, sync::Arc};

use rand::{RngExt, seq::IteratorRandom};
use rayon::prelude::*;

use super::{Action, Call, Cards, Direction, Position, Ruleset, Step, View};
use crate::engine::{
    game::{GameRng, Playout, Purpose, Seed},
    matches::{Referee, Viewer, testing::looks_the_same},
    variants::{Catalogue, Variant, VariantError},
};

const HANDS: u16 = 4;

#[test]
fn every_game_and_every_pair_conforms_or_clashes() {
    let catalogue = Catalogue::built_in();
    let ids: Vec<_> =
        catalogue.games().filter(|game| game.is_bridge()).map(|game| game.id).collect();
    assert_eq!(ids.len(), 13);
    let pairs =
        ids.iter().enumerate().flat_map(|(n, a)| ids[..=n].iter().map(move |b| format!("{a}+{b}")));
    let mixes: Vec<_> =
        pairs.chain(["double-decker+kwai-five+suspension-pool+suspension-two".into()]).collect();
    let conforms = |&(seed, mix): &(usize, &String)| match catalogue.variant(mix) {
        Ok(variant) => {
            play_both_ways(&variant, Seed(seed as u64));
            true
        }
        Err(VariantError::Clash(.., question)) if question == "the option `to`" => false,
        Err(VariantError::Clash(.., question)) if question == "the option `other_table`" => false,
        Err(VariantError::Clash(.., question)) if question == "how the hands are scored" => false,
        Err(error) => panic!("{mix}: {error}"),
    };
    assert_eq!((mixes.par_iter().enumerate().filter(conforms).count(), mixes.len()), (83, 92));
}

#[test]
fn every_rubber_comes_to_an_end() {
    let catalogue = Catalogue::built_in();
    catalogue.games().filter(|game| game.is_bridge()).par_bridge().for_each(|variant| {
        let rules = variant.bridge(None).unwrap();
        let (mut game, mut rng) = (Playout::new(&rules), Seed(0).stream(Purpose::Player, 0));
        while let Some(action) = game.choices.sample(&mut rng) {
            game.play(action);
        }
        assert!(game.outcome.is_some() && game.position.rubber.hands_over <= 100, "{}", variant.id);
    });
}

#[test]
fn no_snapshot_changes_when_the_unseen_cards_do() {
    Catalogue::built_in().games().filter(|game| game.is_bridge()).par_bridge().for_each(
        |variant| {
            let rules = Arc::new(variant.bridge(None).unwrap());
            let (mut game, mut rng) = (Playout::new(&*rules), Seed(2).stream(Purpose::Player, 0));
            let (mut actions, mut dealt, mut compared) = (Vec::new(), Vec::new(), 0);
            while game.position.deal.played.len() < 24 && game.position.rubber.hands_over == 0 {
                let action = likely_action(&game, &mut rng).unwrap();
                if let Action::Deal(card) = action {
                    dealt.push((actions.len(), game.position.deal.turn, card));
                }
                actions.push(action);
                game.play(action);
                let Position { rubber, deal } = &game.position;
                let viewer = (0..=rules.setup.players).choose(&mut rng).unwrap();
                let open = [rubber.seat_of(viewer), deal.dummy()];
                let unseen = dealt.iter().filter(|&&(_, to, card)| {
                    !open.contains(&Some(to))
                        && deal.hands[to].has(card)
                        && deal.gifts.iter().all(|gift| gift.card != card)
                });
                let [one, other] = unseen.sample(&mut rng, 2)[..] else { continue };
                let mut redealt = actions.clone();
                redealt.swap(one.0, other.0);
                let viewer =
                    if viewer < rules.setup.players { Viewer::Seat(viewer) } else { Viewer::Room };
                compared += usize::from(
                    one.1 != other.1
                        && looks_the_same(&rules, &variant, viewer, &actions, &redealt),
                );
            }
            assert!(compared > 20, "{}: only {compared} were compared", variant.id);
        },
    );
}

/// Left to chance, every auction would end in a grand slam.
fn likely_action(game: &Playout<Ruleset>, rng: &mut GameRng) -> Option<Action> {
    let action = game.choices.sample(rng)?;
    let passes = game.position.deal.step == Step::Bid && rng.random_bool(0.7);
    Some(if passes { Action::Call(Call::Pass) } else { action })
}

fn play_both_ways(variant: &Variant, seed: Seed) {
    let (rules, mut rng) =
        (Arc::new(variant.bridge(None).unwrap()), seed.stream(Purpose::Player, 0));
    let (mut scheduled, mut direct) = (Referee::of(&rules, variant), Playout::new(&*rules));
    while direct.position.rubber.hands_over < HANDS {
        let (at, state) =
            (format!("{}, action {}", variant.id, scheduled.plies()), scheduled.state());
        assert_eq!((&state.position, &state.choices), (&direct.position, &direct.choices), "{at}");
        check_choices(&direct, &at);
        check_views(&rules, &direct.position, &at);
        let Some(action) = likely_action(&direct, &mut rng) else { return };
        scheduled.act(action).unwrap();
        direct.play(action);
    }
}

fn check_choices(game: &Playout<Ruleset>, at: &str) {
    let actions = &game.choices.actions;
    assert_eq!(actions.is_empty(), game.outcome.is_some(), "{at}: the game has stalled");
    assert_eq!(
        actions.iter().map(Action::to_string).collect::<HashSet<_>>().len(),
        actions.len(),
        "{at}"
    );
    assert!(actions.iter().all(|action| action.is_chance() == game.choices.is_chance()), "{at}");
    let odds: f64 = game.choices.odds().map(|(_, odds)| odds).sum();
    assert!(!game.choices.is_chance() || (odds - 1.0).abs() < 1e-9, "{at}");
}

/// A seat sees no hand but its own and dummy's, and what it takes for unseen covers the others.
fn check_views(rules: &Ruleset, position: &Position, at: &str) {
    for seat in Direction::ALL.map(Some).into_iter().chain([None]) {
        let view = View::new(position, seat);
        let (seen, deal) = (&view.position.deal, &position.deal);
        let hidden = Direction::ALL
            .into_iter()
            .filter(|&other| ![seat, deal.dummy()].contains(&Some(other)));
        assert!(
            hidden.clone().all(|other| (seen.hands[other] + seen.spares[other]).is_empty()),
            "{at}"
        );
        assert!(seen.board.is_none() || deal.is_played_out(), "{at}");
        let held = hidden.fold(Cards::NONE, |all, other| all + deal.hands[other]);
        assert!((held - view.unseen(&rules.setup)).is_empty(), "{at}");
    }
}
