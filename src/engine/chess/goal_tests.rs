//! "How to win" names the ways in which a mix's games are really won, and no others.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rayon::prelude::*;

use super::{Board, Outcome, Role, Ruleset, Standing};
use crate::{
    engine::{
        game::{Game, GameRng, Playout, Purpose, Seed},
        variants::Catalogue,
    },
    language::ToText,
};

const LONGEST_GAME: usize = 3000;
/// Later games begin with most pieces gone, since random play may never take a whole horde.
const GAMES_FROM_START: u64 = 1500;

fn thin_out(board: &mut Board, rng: &mut GameRng) {
    let men = board.pieces().map(|(_, piece)| piece).filter(|piece| piece.role != Role::King);
    for piece in Vec::from_iter(men) {
        let keeps = if piece.role == Role::Pawn { 0.1 } else { 0.5 };
        if !rng.random_bool(keeps) {
            board.take(piece.id);
        }
    }
}

/// The wins that the rules find at the end of a random game. The first is the one that counts.
fn wins(rules: &Ruleset, seed: u64) -> Vec<Outcome> {
    let (mut game, mut rng) = (Playout::new(rules), Seed(seed).stream(Purpose::Player, 0));
    if seed >= GAMES_FROM_START {
        thin_out(&mut game.position.board, &mut rng);
        rules.list(&game.position, &mut game.choices);
    }
    for _ in 0..LONGEST_GAME {
        let Some(action) = game.choices.sample(&mut rng) else { break };
        game.play(action);
    }
    rules.list(&game.position, &mut game.choices);
    let standing = Standing { position: &game.position, choices: &game.choices };
    let verdicts = rules.hooks.judge.iter().rev().filter_map(|hook| hook(rules, &standing));
    verdicts.take_while(|verdict| verdict.winner.is_some()).collect()
}

/// The sentences of the goals that were reached. Panics if a game is won in any other way.
fn goals_reached(id: &str, rules: &Ruleset, seed: u64) -> Vec<String> {
    let (goals, wins) = (rules.goals(), wins(rules, seed));
    let goal_of = |win: &Outcome| {
        let mut goals = goals.iter().filter(|goal| goal.side.is_none() || goal.side == win.winner);
        goals.find(|goal| goal.reasons.contains(&win.reason)).map(|goal| goal.sentence.english())
    };
    assert!(wins.first().is_none_or(|win| goal_of(win).is_some()), "{id} omits {:?}", wins[0]);
    wins.iter().filter_map(goal_of).collect()
}

/// Plays these pairs in turn, which have the same goals, and lists the goals that no game reached.
fn hold_against_games(pairs: &[(String, Ruleset)], least: usize, most: usize) -> Vec<String> {
    let mut unreached =
        BTreeSet::from_iter(pairs[0].1.goals().into_iter().map(|it| it.sentence.english()));
    // Random play never covers every empty square. `rules/go.rs` has a test of that ending.
    unreached.retain(|sentence| !sentence.contains("nowhere safe"));
    for (game, (id, rules)) in pairs.iter().cycle().take(most.max(least)).enumerate() {
        if game >= least && unreached.is_empty() {
            break;
        }
        goals_reached(id, rules, game as u64).iter().for_each(|it| _ = unreached.remove(it));
    }
    unreached.into_iter().map(|sentence| format!("{} promises: {sentence}", pairs[0].0)).collect()
}

fn pairs() -> Vec<(String, Ruleset)> {
    let catalogue = Catalogue::built_in();
    let ids = Vec::from_iter(catalogue.chess_games().map(|game| game.id));
    let pairs = (0..ids.len()).flat_map(|one| (one..ids.len()).map(move |other| (one, other)));
    let compile = |(one, other): (usize, usize)| {
        let id = format!("{}+{}", ids[one], ids[other]);
        Some((id.clone(), catalogue.variant(&id).ok()?.ruleset(None).ok()?))
    };
    Vec::from_iter(pairs).into_par_iter().filter_map(compile).collect()
}

/// Every pair plays, but a rare ending need only come up in one of those with the same goals.
#[test]
fn every_pair_is_won_in_just_the_ways_that_it_names() {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    pairs()
        .into_iter()
        .for_each(|pair| alike.entry(pair.1.goal().english()).or_default().push(pair));
    let hold = |(_, pairs): (_, Vec<_>)| hold_against_games(&pairs, 4 * pairs.len(), 2000);
    assert_eq!(Vec::from_par_iter(alike.into_par_iter().flat_map(hold)), [""; 0]);
}

#[test]
#[ignore = "a long trial"]
fn each_pair_by_itself_reaches_every_goal_that_it_names() {
    let hold = |pair| hold_against_games(&[pair], 20, 3000);
    assert_eq!(Vec::from_par_iter(pairs().into_par_iter().flat_map(hold)), [""; 0]);
}
