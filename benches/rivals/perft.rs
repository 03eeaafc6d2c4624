//! The speed of `perft`, as ratios within one run.

use std::time::Instant;

use super::process::{Conversation, diversions, fairy_stockfish, ids};

/// The search goes deeper until a count takes this long.
const SECONDS: f64 = 0.4;

/// Our games that the rival has too, with its names for them.
pub const SHARED: [(&str, &str); 8] = [
    ("chess", "chess"),
    ("suicide", "antichess"),
    ("chess960", "fischerandom"),
    ("hill", "kingofthehill"),
    ("three-check", "3check"),
    ("racing-kings", "racingkings"),
    ("horde", "horde"),
    ("crazyhouse", "crazyhouse"),
];
/// One start of Chess960, since the rival does not shuffle.
const SHUFFLED: &str = "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq - 0 1";

pub fn run(variants: &[String]) {
    let chess = speed("chess").1;
    for (ours, theirs) in SHARED
        .into_iter()
        .filter(|(id, _)| variants.is_empty() || variants.iter().any(|own| own == id))
    {
        let (depth, speed) = speed(ours);
        let (mut rival, started) = (Conversation::new(fairy_stockfish()), Instant::now());
        let start = if ours == "chess960" { format!("fen {SHUFFLED}") } else { "startpos".into() };
        let question = format!(
            "setoption name UCI_Variant value {theirs}\nposition {start}\ngo perft {depth}"
        );
        let count = rival.ask(&question, "Nodes searched: ");
        let its_speed =
            count.parse::<f64>().expect("it is a count") / started.elapsed().as_secs_f64();
        assert_eq!(count, perft(ours, depth).to_string());
        println!(
            "{ours}, depth {depth}: {:.1} million a second, {:.2} times Fairy-Stockfish",
            speed / 1e6,
            speed / its_speed
        );
    }
    let open = Conversation::new(diversions("uci")).ask("uci", "option name UCI_Variant");
    for id in ids(variants).into_iter().filter(|id| open.split(' ').any(|word| word == id)) {
        let (depth, speed) = speed(&id);
        println!("{id:<24} depth {depth:>2}: {:.2} of chess", speed / chess);
    }
}

fn perft(variant: &str, depth: u8) -> u64 {
    let mut command = diversions(&format!("perft {variant} {depth}"));
    command.args(["--fen", SHUFFLED].into_iter().filter(|_| variant == "chess960"));
    let printed = command.output().expect("it runs").stdout;
    String::from_utf8_lossy(&printed).trim().parse().expect("it is a count")
}

fn speed(variant: &str) -> (u8, f64) {
    let time = |depth| {
        let started = Instant::now();
        let count = perft(variant, depth) as f64;
        (depth, count, started.elapsed().as_secs_f64())
    };
    // A game that starts with hundreds of placements would take minutes one step deeper.
    let is_long_enough = |&(depth, count, seconds): &(u8, f64, f64)| {
        seconds * count.powf(1.0 / f64::from(depth)) > 25.0 * SECONDS || seconds > SECONDS
    };
    let (depth, count, seconds) = (2..).map(time).find(is_long_enough).expect("counts grow");
    (depth, count / seconds)
}
