//! What must hold in every variant, checked at each step of random games. It runs on whatever
//! `variants.ron` holds, and on every pair of its games that combine.

use std::{collections::HashSet, sync::Arc};

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{Card, CardLocation, Die, PieceEntity, PieceLocation, Referee};
use crate::engine::{
    chess::{Action, BitBoard, Choices, Face, Position, Ruleset, Side, View, Zone},
    game::{Game, GameRng, Playout, Purpose, Seed},
    variants::{Catalogue, Variant, VariantError},
};

const LONGEST_GAME: usize = 20_000;

#[test]
fn every_entry_conforms() {
    let catalogue = Catalogue::built_in();
    let ids: Vec<_> =
        catalogue.added_to(&Catalogue::default()).map(|(id, _)| id.to_owned()).collect();
    assert!(ids.len() >= catalogue.chess_games().count() && ids.contains(&"chess".into()));
    ids.par_iter().filter(|id| !catalogue.variant(id).unwrap().is_bridge()).for_each(|id| {
        let rules = Arc::new(catalogue.variant(id).unwrap().ruleset(None).unwrap());
        (0..8).for_each(|seed| play_both_ways(id, &rules, Seed(seed)));
    });
}

#[test]
fn every_pair_conforms_or_clashes() {
    let catalogue = Catalogue::built_in();
    let ids: Vec<_> = catalogue.chess_games().map(|game| game.id).collect();
    let pairs =
        ids.iter().enumerate().flat_map(|(n, a)| ids[..n].iter().map(move |b| format!("{a}+{b}")));
    pairs.collect::<Vec<_>>().par_iter().for_each(|mix| match catalogue.variant(mix) {
        Ok(variant) => play_both_ways(mix, &Arc::new(variant.ruleset(None).unwrap()), Seed(0)),
        Err(VariantError::Clash(first, second, _)) => assert_ne!(first, second, "{mix}"),
        Err(error) => panic!("{mix}: {error}"),
    });
}

#[test]
fn every_capture_rule_mixes_with_every_stronger_piece_and_every_pack_and_set_of_dice() {
    let catalogue = Catalogue::built_in();
    let is_partner = |game: &Variant| {
        game.is_extra || ["cards-", "dice-", "mixed-"].iter().any(|kind| game.id.starts_with(kind))
    };
    let partners: Vec<_> = catalogue.chess_games().filter(is_partner).collect();
    assert_eq!(partners.len(), 34);
    for capture in ["cannibal", "kamikaze", "kamikaze-reprieve", "rabid", "obstacle"] {
        for partner in &partners {
            catalogue.variant(&format!("{capture}+{}", partner.id)).unwrap();
        }
    }
}

#[test]
fn larger_mixes_conform_too() {
    let catalogue = Catalogue::built_in();
    let ids: Vec<_> = catalogue.chess_games().map(|game| game.id).collect();
    let mut rng = Seed(0).stream(Purpose::Game, 0);
    let mixes =
        std::iter::repeat_with(|| ids.sample(&mut rng, 4).cloned().collect::<Vec<_>>().join("+"));
    let playable: Vec<_> = mixes.filter_map(|mix| catalogue.variant(&mix).ok()).take(150).collect();
    playable.par_iter().for_each(|mix| {
        play_both_ways(&mix.id, &Arc::new(mix.ruleset(None).unwrap()), Seed(0));
    });
}

#[test]
#[ignore = "it takes most of a minute, so only scripts/test runs it"]
fn no_card_is_lost_and_no_game_stalls_in_a_thousand_of_each() {
    for variant in Catalogue::built_in().chess_games() {
        let rules = variant.ruleset(None).unwrap();
        let count = |position: &Position, face| {
            Zone::ALL.map(|place| position.cards[place].count(face)).iter().sum::<u8>()
        };
        let pack: Vec<_> = Face::all().map(|face| (face, count(&rules.start(), face))).collect();
        (0..1000).into_par_iter().for_each(|seed| {
            let (mut game, mut rng) = (Playout::new(&rules), Seed(seed).stream(Purpose::Player, 0));
            for _ in 0..LONGEST_GAME {
                let Some(action) = game.choices.sample(&mut rng) else { break };
                game.play(action);
                let is_whole =
                    pack.iter().all(|&(face, cards)| count(&game.position, face) == cards);
                assert!(is_whole, "{}, seed {seed}: a card is lost or doubled", variant.id);
            }
            assert!(game.outcome.is_some(), "{}, seed {seed}: the game has stalled", variant.id);
        });
    }
}

fn play_both_ways(id: &str, rules: &Arc<Ruleset>, seed: Seed) {
    let mut rng = seed.stream(Purpose::Player, 0);
    let (mut scheduled, mut direct) = (Referee::new(rules.clone(), seed), Playout::new(&**rules));
    for step in 0..LONGEST_GAME {
        let at = format!("{id}, {seed:?}, action {step}");
        let game = scheduled.game();
        assert_eq!((game.position(), game.choices()), (&direct.position, &direct.choices), "{at}");
        assert_eq!(game.outcome(), direct.outcome, "{at}");
        check_choices(&direct, &at);
        check_shortcuts(rules, &direct, &at);
        check_moves_to(rules, &direct, &mut rng, &at);
        check_views(rules, &direct, &mut rng, &at);
        check_entities(&mut scheduled, &at);

        let Some(action) = direct.choices.sample(&mut rng) else { return };
        scheduled.act(action).unwrap();
        direct.play(action);
    }
    panic!("{id} with {seed:?} did not end in {LONGEST_GAME} actions");
}

fn check_choices(game: &Playout<Ruleset>, at: &str) {
    let actions = &game.choices.actions;
    assert_eq!(actions.is_empty(), game.outcome.is_some(), "{at}: the game has stalled");
    let texts: HashSet<_> = actions.iter().map(Action::to_string).collect();
    assert_eq!(texts.len(), actions.len(), "{at}: an action is listed twice");
    for &action in actions {
        assert_eq!(action.to_string().parse::<Action>().unwrap(), action, "{at}");
        assert_eq!(action.is_chance(), game.choices.is_chance(), "{at}: {action}");
    }
    if game.choices.is_chance() {
        let odds: Vec<_> = game.choices.odds().map(|(_, odds)| odds).collect();
        assert!(odds.len() == actions.len() && odds.iter().all(|&odds| odds > 0.0), "{at}");
        assert!((odds.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{at}: the odds do not sum to 1");
    }
}

/// A rule that looks only at suspect moves must strike out what it would if it looked at all.
fn check_shortcuts(rules: &Ruleset, game: &Playout<Ruleset>, at: &str) {
    if game.outcome.is_none()
        && !game.choices.is_chance()
        && rules.hooks.explain_narrowing.is_empty()
    {
        let mut slowly = rules.offered(&game.position);
        let is_allowed = |&action: &Action| {
            rules.hooks.explain.iter().all(|hook| hook(rules, &game.position, action).is_none())
        };
        slowly.actions.retain(is_allowed);
        assert_eq!(slowly, rules.allowed(&game.position), "{at}");
    }
}

/// The quick list for one kind of piece and one square must be that part of the whole list.
fn check_moves_to(rules: &Ruleset, game: &Playout<Ruleset>, rng: &mut GameRng, at: &str) {
    let (position, offered) = (&game.position, rules.offered(&game.position));
    let aim = |action: &Action| match *action {
        Action::Move(step) => Some((position.mover(step)?.role, step.to)),
        _ => None,
    };
    let mut quick = Choices::default();
    if let Some((role, to)) = offered.actions.choose(rng).and_then(aim)
        && game.outcome.is_none()
        && rules.list_moves_to(position, role, to, &mut quick)
    {
        let wanted = game.choices.actions.iter().filter(|action| aim(action) == Some((role, to)));
        assert!(quick.actions.iter().eq(wanted), "{at}: moves of a {role:?} to {to}");
    }
}

fn check_views(rules: &Ruleset, game: &Playout<Ruleset>, rng: &mut GameRng, at: &str) {
    for seat in [Some(Side::White), Some(Side::Black), None] {
        let view = View::new(&game.position, seat);
        let redealt = view.redeal(rng);
        assert_eq!(View::new(&redealt, seat), view, "{at}: a redeal shows from {seat:?}");
        if seat == Some(game.position.actor())
            && game.outcome.is_none()
            && !game.choices.is_chance()
        {
            let mut choices = Default::default();
            rules.list(&redealt, &mut choices);
            assert_eq!(choices, game.choices, "{at}: the player's choices give away unseen cards");
        }
    }
}

fn check_entities(referee: &mut Referee, at: &str) {
    let (position, start) = (*referee.game().position(), referee.game().rules().start());
    let last_action = referee.game().actions().last().copied();
    let world = &mut referee.world;

    let men: Vec<_> = world
        .query::<(&PieceEntity, &PieceLocation)>()
        .iter(world)
        .map(|(man, spot)| (man.0, *spot))
        .collect();
    assert_eq!(
        men.len(),
        (start.board.occupied() | start.racked).len() as usize,
        "{at}: a piece has gone missing"
    );
    let on_board = men.iter().filter_map(|&(piece, spot)| match spot {
        PieceLocation::On(square) => Some((square, piece)),
        _ => None,
    });
    let mut on_board: Vec<_> = on_board.collect();
    let mut standing: Vec<_> = position.board.pieces().collect();
    [&mut on_board, &mut standing]
        .into_iter()
        .for_each(|men| men.sort_by_key(|(_, piece)| piece.id));
    assert_eq!(on_board, standing, "{at}");

    let stones = men.iter().filter_map(|(_, spot)| {
        if let PieceLocation::Stone(square) = spot { Some(*square) } else { None }
    });
    assert_eq!(stones.collect::<BitBoard>(), position.board.stones, "{at}");
    let racked = men
        .iter()
        .filter(|(_, spot)| *spot == PieceLocation::Racked)
        .map(|(piece, _)| piece.id.home());
    assert_eq!(racked.collect::<BitBoard>(), position.racked, "{at}");

    let cards: Vec<_> = world.query::<(&Card, &CardLocation)>().iter(world).collect();
    assert_eq!(cards.len(), start.cards[Zone::Pile].len(), "{at}: a card has gone missing");
    for place in Zone::ALL {
        let here = cards.iter().filter(|(_, lying)| lying.place == place);
        let (mut faces, mut orders): (Vec<_>, Vec<_>) =
            here.map(|(card, lying)| (card.0, lying.order)).unzip();
        faces.sort();
        orders.sort();
        assert_eq!(faces, position.cards[place].iter().collect::<Vec<_>>(), "{at}: {place:?}");
        assert!(orders.iter().copied().eq(0..faces.len()), "{at}: a gap in {place:?}");
    }

    if let Some(Action::Roll(roll)) = last_action {
        for die in world.query::<&Die>().iter(world) {
            assert_eq!(die.result, roll.face(die.index), "{at}");
            assert!(die.result.is_some_and(|face| die.faces.contains(&face)), "{at}");
        }
    }
}
