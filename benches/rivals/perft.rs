//! The speed of `perft`, as ratios within one run.

use std::time::Instant;

use super::process::{Conversation, diversions, fairy_stockfish, ids, output};

/// The search goes deeper until a count takes this long.
const SECONDS: f64 = 0.4;

pub fn run(variants: &[String]) {
    let chess = speed("chess").1;
    for (ours, theirs) in [("chess", "chess"), ("suicide", "antichess")] {
        let (depth, speed) = speed(ours);
        let (mut rival, started) = (Conversation::new(fairy_stockfish()), Instant::now());
        let question = format!(
            "setoption name UCI_Variant value {theirs}\nposition startpos\ngo perft {depth}"
        );
        let count = rival.ask(&question, "Nodes searched: ");
        let its_speed =
            count.parse::<f64>().expect("it is a count") / started.elapsed().as_secs_f64();
        assert_eq!(count, output(&format!("perft {ours} {depth}")).trim());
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

fn speed(variant: &str) -> (u8, f64) {
    let time = |depth| {
        let started = Instant::now();
        let count: f64 =
            output(&format!("perft {variant} {depth}")).trim().parse().expect("it is a count");
        (depth, count, started.elapsed().as_secs_f64())
    };
    // A game that starts with hundreds of placements would take minutes one step deeper.
    let is_long_enough = |&(depth, count, seconds): &(u8, f64, f64)| {
        seconds * count.powf(1.0 / f64::from(depth)) > 25.0 * SECONDS || seconds > SECONDS
    };
    let (depth, count, seconds) = (2..).map(time).find(is_long_enough).expect("counts grow");
    (depth, count / seconds)
}
