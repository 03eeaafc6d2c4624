//! What must hold in every variant, checked at each step of random games. It runs on whatever
//! `variants.ron` holds, and on every pair of its games that combine.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
};

use rand::seq::{IndexedRandom, IteratorRandom};
use rayon::prelude::*;

use super::{Action, Badge, Choices, Effect, Face, PieceId, Position, Ruleset, Side, View, Zone};
use crate::engine::{
    game::{Game, GameRng, Playout, Purpose, Seed},
    matches::{Referee, Snapshot, Viewer, testing::looks_the_same},
    storage::{Format, Record, testing::random_actions},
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
        (0..8).for_each(|seed| play_both_ways(&catalogue.variant(id).unwrap(), Seed(seed)));
    });
}

#[test]
fn every_game_conforms_with_a_handicap_and_is_read_back_with_it() {
    let games = Vec::from_iter(Catalogue::built_in().chess_games());
    games.par_iter().enumerate().for_each(|(index, game)| {
        let handicap = ["white:5", "black:5", "black:2"][index % 3].parse().ok();
        let game = game.clone().with_handicap(handicap).unwrap();
        play_both_ways(&game, Seed(0));
        let blank = Record::new(game, None).unwrap();
        let played =
            blank.clone().with_actions(random_actions(&blank.rules, 30)).replayed().unwrap();
        for format in [Format::Saved, Format::Pgn] {
            let (text, catalogue) = (format.write(&played, true).unwrap(), Catalogue::built_in());
            let read = format.read(text.as_bytes(), &catalogue).next().unwrap().unwrap().record;
            assert_eq!(
                (read.variant.handicap(), read.actions()),
                (handicap, played.record.actions())
            );
        }
    });
}

#[test]
fn every_pair_conforms_or_clashes() {
    let catalogue = Catalogue::built_in();
    let ids: Vec<_> = catalogue.chess_games().map(|game| game.id).collect();
    let pairs =
        ids.iter().enumerate().flat_map(|(n, a)| ids[..n].iter().map(move |b| format!("{a}+{b}")));
    let pairs: Vec<_> = pairs.collect();
    let conforms = |mix: &&String| match catalogue.variant(mix) {
        Ok(variant) => {
            play_both_ways(&variant, Seed(0));
            true
        }
        Err(VariantError::Clash(first, second, _)) if first != second => false,
        Err(error) => panic!("{mix}: {error}"),
    };
    assert_eq!((pairs.par_iter().filter(conforms).count(), pairs.len()), (1861, 2278));
}

#[test]
fn every_capture_rule_mixes_with_every_stronger_piece_and_every_pack_and_set_of_dice() {
    let catalogue = Catalogue::built_in();
    let is_partner = |game: &Variant| {
        game.is_extra || ["cards-", "dice-", "mixed-"].iter().any(|kind| game.id.starts_with(kind))
    };
    let partners: Vec<_> = catalogue.chess_games().filter(is_partner).collect();
    assert_eq!(partners.len(), 36);
    for capture in
        ["cannibal", "kamikaze", "kamikaze-reprieve", "rabid", "obstacle", "atomic", "crazyhouse"]
    {
        for partner in &partners {
            let has_racks =
                capture == "crazyhouse" && partner.ruleset(None).unwrap().setup.starts_racked;
            assert_eq!(
                catalogue.variant(&format!("{capture}+{}", partner.id)).is_ok(),
                !has_racks,
                "{capture}+{}",
                partner.id
            );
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
    playable.par_iter().for_each(|mix| play_both_ways(mix, Seed(0)));
}

#[test]
#[ignore = "it takes most of a minute, so only scripts/endure runs it"]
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

#[test]
fn no_snapshot_changes_when_the_unseen_cards_and_plans_do() {
    let mixes = ["blitz+cards-hand", "revelation+cards-hand", "blitz+dice-d20"];
    let catalogue = Catalogue::built_in();
    let mixes = mixes.into_iter().filter_map(|mix| catalogue.variant(mix).ok());
    let games: Vec<_> = catalogue.chess_games().chain(mixes).collect();
    let has_secrets = |variant: &&Variant| {
        let rules = Arc::new(variant.ruleset(None).unwrap());
        let (mut game, mut rng) = (Playout::new(&*rules), Seed(2).stream(Purpose::Player, 0));
        let (mut past, mut compared, mut has_secrets) = (Vec::new(), 0, false);
        while let Some(action) = game.choices.sample(&mut rng).filter(|_| past.len() < 70) {
            has_secrets |= rules.has_secrets(&game.position);
            past.push((game.position, action));
            game.play(action);
            // The hands are turned up at the end.
            if game.outcome.is_some() {
                break;
            }
            for seat in [Some(Side::White), Some(Side::Black), None] {
                let Some(other) = with_another_secret(&rules, &past, seat, &mut rng) else {
                    continue;
                };
                let viewer = seat.map_or(Viewer::Room, |side| Viewer::Seat(side as usize));
                let actions: Vec<_> = past.iter().map(|&(_, action)| action).collect();
                if freed_pieces(&rules, &actions) == freed_pieces(&rules, &other) {
                    compared +=
                        usize::from(looks_the_same(&rules, variant, viewer, &actions, &other));
                }
            }
        }
        assert!(!has_secrets || compared > 20, "{}: only {compared} were compared", variant.id);
        has_secrets
    };
    assert!(games.par_iter().filter(has_secrets).count() >= 12);
}

/// Cards that set a piece free are shown to everybody.
fn freed_pieces(rules: &Ruleset, actions: &[Action]) -> Option<Vec<PieceId>> {
    let mut game = Playout::new(rules);
    for &action in actions {
        game.choices.actions.contains(&action).then(|| game.play(action))?;
    }
    let (view, pieces) = (View::new(&game.position, None), game.position.board.pieces());
    let free = pieces.filter(|&(_, piece)| rules.badges(&view, piece).contains(&Badge::Free));
    Some(free.map(|(_, piece)| piece.id).collect())
}

/// The same actions, but for one card drawn or one plan made that `seat` has not been shown.
fn with_another_secret(
    rules: &Ruleset,
    past: &[(Position, Action)],
    seat: Option<Side>,
    rng: &mut GameRng,
) -> Option<Vec<Action>> {
    let shows_pieces = |(before, action): &(Position, Action)| {
        let change = rules.applied(before, *action);
        change.effects().iter().any(|effect| !matches!(effect, Effect::CardMoved { .. }))
    };
    let revealed = past.iter().rposition(shows_pieces);
    let is_secret = |index: usize, action: Action| {
        let (before, _) = &past[index];
        let change = rules.applied(before, action);
        let is_drawn_by_another = |effect: &Effect| matches!(*effect, Effect::CardMoved { to: Zone::Hand(owner), .. } if Some(owner) != seat);
        change.effects().iter().any(is_drawn_by_another)
            || (change.is_plan(before) && Some(before.turn) != seat && Some(index) > revealed)
    };
    let index = (0..past.len()).filter(|&index| is_secret(index, past[index].1)).choose(rng)?;
    let (mut choices, mut actions) =
        (Choices::default(), Vec::from_iter(past.iter().map(|it| it.1)));
    rules.list(&past[index].0, &mut choices);
    let others = choices.actions.into_iter().filter(|&other| other != actions[index]);
    actions[index] = others.filter(|&other| is_secret(index, other)).choose(rng)?;
    Some(actions)
}

fn play_both_ways(variant: &Variant, seed: Seed) {
    let (id, rules) = (&variant.id, &Arc::new(variant.ruleset(None).unwrap()));
    let mut rng = seed.stream(Purpose::Player, 0);
    let (mut scheduled, mut direct) = (Referee::of(rules, variant), Playout::new(&**rules));
    // From here on, the match keeps its log as it goes.
    scheduled.actors_snapshot();
    for step in 0..LONGEST_GAME {
        let at = format!("{id}, {seed:?}, action {step}");
        let choices = scheduled.choices().cloned().unwrap_or_default();
        assert_eq!(
            (&scheduled.state().position, &choices),
            (&direct.position, &direct.choices),
            "{at}"
        );
        assert_eq!(scheduled.state().outcome(), direct.outcome, "{at}");
        // The thousands of throws of two sets of dice are the same in every turn.
        if direct.choices.actions.len() < 1000 || step < 40 {
            check_choices(&direct, &at);
        }
        check_shortcuts(rules, &direct, &at);
        check_moves_to(rules, &direct, &mut rng, &at);
        check_views(rules, &direct, &mut rng, &at);
        if step.is_power_of_two() || direct.outcome.is_some() {
            check_effects(&scheduled.game().snapshot_since(Viewer::Room, 0), &at);
        }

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

/// A rule with a legality mask must forbid exactly what it would if it tested every move.
fn check_shortcuts(rules: &Ruleset, game: &Playout<Ruleset>, at: &str) {
    if game.outcome.is_none()
        && !game.choices.is_chance()
        && rules.hooks.explain_restriction.is_empty()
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
        for other in Side::ALL.into_iter().filter(|&side| seat != Some(side)) {
            let Position { cards, plans, .. } = &view.position;
            assert!(cards[Zone::Hand(other)].is_empty(), "{at}: {seat:?} sees {other:?}'s hand");
            assert_eq!(plans.of_side(other).count(), 0, "{at}: {seat:?} sees {other:?}'s plans");
        }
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

/// The effects alone must lead from the start to the position, and the log account for the rest.
fn check_effects(Snapshot { rules, view, log, effects, .. }: &Snapshot<Ruleset>, at: &str) {
    let (start, position) = (rules.start(), &view.position);
    let by_id = |(square, piece): (_, super::Piece)| (piece.id, (square, piece));
    let mut pieces: BTreeMap<_, _> = start.board.pieces().map(by_id).collect();
    let mut army = BTreeSet::from_iter(pieces.keys().map(|id| id.home()).chain(start.racked));
    for &effect in effects {
        match effect {
            Effect::GivenUp(piece) => _ = (pieces.remove(&piece.id), army.remove(&piece.id.home())),
            Effect::Moved { piece, to, .. } => pieces.get_mut(&piece.id).unwrap().0 = to,
            Effect::Became { into, .. } => pieces.get_mut(&into.id).unwrap().1 = into,
            Effect::Placed { piece, at } => _ = pieces.insert(piece.id, (at, piece)),
            Effect::Captured { piece, .. } | Effect::Racked(piece) => _ = pieces.remove(&piece.id),
            Effect::CardMoved { from: Zone::Pile, to: Zone::Hand(_), .. } => {
                panic!("{at}: it shows")
            }
            _ => {}
        }
    }
    assert_eq!(pieces, position.board.pieces().map(by_id).collect(), "{at}");
    let fallen = log.fallen.iter().map(|fallen| fallen.piece.id.home());
    let mut homes: Vec<_> = pieces.keys().map(|id| id.home()).chain(fallen).collect();
    homes.extend(position.racked);
    homes.sort();
    assert!(rules.setup.thins_army || army.iter().copied().eq(rules.roster.occupied()), "{at}");
    assert!(homes.into_iter().eq(army), "{at}: a piece is lost");
    let stones = log.fallen.iter().filter_map(|fallen| fallen.stone);
    assert_eq!(position.board.stones, stones.collect(), "{at}");
    let mut discards = log.discards.clone();
    discards.sort();
    assert!(discards.into_iter().eq(position.cards[Zone::Discards].iter()), "{at}");
}
