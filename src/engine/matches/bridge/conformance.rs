//! What must hold in every bridge variant and mix, checked at each step of random rubbers.

use std::{collections::HashSet, sync::Arc};

use rayon::prelude::*;

use super::{PlayingCard, PlayingCardLocation, cards::inventory};
use crate::engine::{
    bridge::{Action, Call, Cards, Direction, Position, Ruleset, Step, View},
    game::{Playout, Purpose, Seed},
    matches::Referee,
    variants::{Catalogue, Rules, VariantError},
};

const HANDS: u16 = 4;

#[test]
fn every_game_and_every_pair_conforms_or_clashes() {
    let catalogue = Catalogue::built_in();
    let ids: Vec<_> =
        catalogue.games().filter(|game| game.is_bridge()).map(|game| game.id).collect();
    assert_eq!(ids.len(), 10);
    let pairs =
        ids.iter().enumerate().flat_map(|(n, a)| ids[..=n].iter().map(move |b| format!("{a}+{b}")));
    let mixes: Vec<_> =
        pairs.chain(["double-decker+kwai-five+suspension-pool+suspension-two".into()]).collect();
    mixes.par_iter().zip(0..mixes.len()).for_each(|(mix, seed)| match catalogue.variant(mix) {
        Ok(variant) => {
            play_both_ways(mix, Arc::new(variant.bridge(None).unwrap()), Seed(seed as u64))
        }
        Err(VariantError::Clash(.., question)) => assert_eq!(question, "the option `to`", "{mix}"),
        Err(error) => panic!("{mix}: {error}"),
    });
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

fn play_both_ways(id: &str, rules: Arc<Ruleset>, seed: Seed) {
    let mut rng = seed.stream(Purpose::Player, 0);
    let (mut scheduled, mut direct) =
        (Referee::new(Rules::Bridge(rules.clone()), seed), Playout::new(&*rules));
    while direct.position.rubber.hands_over < HANDS {
        let rubber = scheduled.rubber().unwrap();
        let at = format!("{id}, action {}", rubber.actions().len());
        assert_eq!(
            (rubber.position(), rubber.choices()),
            (&direct.position, &direct.choices),
            "{at}"
        );
        check_choices(&direct, &at);
        check_views(&rules, &direct.position, &at);
        let mut wanted = inventory(&rubber.on_table().deal, &rules.setup);
        assert_eq!(
            wanted.iter().map(|&(card, _)| card).collect::<Cards>(),
            rules.setup.pack(),
            "{at}"
        );
        let world = &mut scheduled.world;
        let mut lying: Vec<_> = world
            .query::<(&PlayingCard, &PlayingCardLocation)>()
            .iter(world)
            .map(|(card, &at)| (card.face, at))
            .collect();
        [&mut wanted, &mut lying].into_iter().for_each(|cards| cards.sort());
        assert_eq!(lying, wanted, "{at}");

        let Some(mut action) = direct.choices.sample(&mut rng) else { return };
        // Left to chance, every auction would end in a grand slam.
        if direct.position.deal.step == Step::Bid && rand::RngExt::random_bool(&mut rng, 0.7) {
            action = Action::Call(Call::Pass);
        }
        scheduled.act_written(&action.to_string()).unwrap();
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
        let held = hidden.fold(Cards::NONE, |all, other| all + deal.hands[other]);
        assert!((held - view.unseen(&rules.setup)).is_empty(), "{at}");
    }
}
