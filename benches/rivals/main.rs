//! Measures the program from outside, beside other programs and against itself.
//!
//! `cargo bench --no-default-features -- PART [GAMES] [VARIANT…]`, where `PART` is `perft`,
//! `replay`, `phones`, `votes`, `handicaps`, `elo`, `fairy`, `other`, `random`, `ladder`, `memory` or `claims`.

mod duel;
mod journal;
mod opponents;
mod perft;
mod phones;
mod process;
mod replay;
mod score;
mod series;
mod strength;

fn main() {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let Some((part, rest)) = arguments.split_first() else {
        return println!(
            "Name a part: perft, replay, phones, votes, handicaps, elo, fairy, other, random, ladder, memory or claims."
        );
    };
    let games = |usual| rest.first().and_then(|games| games.parse().ok()).unwrap_or(usual);
    let variants: Vec<_> =
        rest.iter().filter(|word| word.parse::<u32>().is_err()).cloned().collect();
    match part.as_str() {
        "perft" => perft::run(&variants),
        "replay" => replay::run(games(3000)),
        "phones" => phones::run(games(1000), &variants),
        "votes" => phones::vote(games(2000)),
        "handicaps" => strength::handicaps(games(50), &variants),
        "elo" => opponents::fairy(games(100), &variants, Some(2000)),
        "fairy" => opponents::fairy(games(40), &variants, None),
        "other" => opponents::other_build(games(40), &variants),
        "random" => strength::against_random(games(20), &variants),
        "ladder" => strength::ladder(games(10), &variants),
        "memory" => strength::memory(games(1000)),
        "claims" => strength::claims(games(200), &variants),
        _ => println!("There is no part `{part}`."),
    }
}
