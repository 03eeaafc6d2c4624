//! A match over several variants, which may stop by a sequential test and be resumed.
//! `docs/performance.md` lists the environment variables that set its terms.

use std::{env, fmt::Display, str::FromStr};

use itertools::Itertools;
use rayon::prelude::*;

use super::{
    journal::Journal,
    score::{Pair, Score, Sprt},
};

/// The seeds for choosing among changes begin here, so that no reported match has any of them.
const FIRST_TUNING_SEED: u64 = 1 << 32;

pub fn setting<T: FromStr<Err: Display>>(name: &str) -> Option<T> {
    let text = env::var(name).ok()?;
    Some(text.parse().unwrap_or_else(|error| panic!("{name} cannot be `{text}`: {error}")))
}

/// Plays up to so many games of each variant, and prints the scores. `terms` tells this match from
/// any other, and `play` plays the pair of one variant and seed.
pub fn run(terms: &str, variants: &[String], games: u32, play: impl Fn(&str, u64) -> Pair + Sync) {
    let journal = env::var("JOURNAL").ok().map(|path| {
        Journal::open(path.as_ref(), terms).unwrap_or_else(|error| panic!("{path}: {error}"))
    });
    let pair = |variant: &str, seed| {
        let Some(journal) = &journal else { return play(variant, seed) };
        journal.get(variant, seed).unwrap_or_else(|| {
            let pair = play(variant, seed);
            journal.add(variant, seed, pair).expect("the journal can be written");
            pair
        })
    };
    let first = if setting("TUNING") == Some(true) { FIRST_TUNING_SEED } else { 0 };
    let sprt: Option<Sprt> = setting("SPRT");
    let (mut scores, mut all) = (vec![Score::default(); variants.len()], Score::default());

    // The test is made only after whole rounds, so that it does not favour the quickest games.
    let rounds_at_once = (2 * rayon::current_num_threads()).div_ceil(variants.len());
    for seeds in &(first..first + u64::from(games / 2)).chunks(rounds_at_once) {
        let due: Vec<_> = seeds.cartesian_product(0..variants.len()).collect();
        let played: Vec<_> = due.par_iter().map(|&(seed, at)| pair(&variants[at], seed)).collect();
        for (&(_, at), pair) in due.iter().zip(played) {
            scores[at].0.push(pair);
            all.0.push(pair);
        }
        if sprt.is_some_and(|sprt| sprt.verdict(&all).is_some()) {
            break;
        }
    }
    variants.iter().zip(scores).for_each(|(variant, score)| println!("{variant} | {score}"));
    if variants.len() > 1 {
        println!("all | {all}");
    }
    if let Some(sprt) = sprt {
        println!("sequential test | {}", sprt.report(&all));
    }
}
