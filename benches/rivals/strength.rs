//! The levels against random play and against each other, and Wright's claims.

use std::{fs, process::Stdio, thread, time::Duration};

use serde_json::Value;

use super::process::{diversions, ids, json};

/// One game of each kind of search.
const SPREAD: [&str; 8] =
    ["chess", "cannibal", "rabid", "suicide", "chesseckers", "blitz", "dice-2d12", "cards-hand"];
const CLAIMS: [&str; 7] = [
    "monster",
    "monster-white",
    "monster-three",
    "revolution",
    "revolution-short-step",
    "revolution-pawn-spy",
    "revolution-no-spy",
];

fn simulate(variant: &str, games: u32, players: [&str; 2]) -> Value {
    let players = players.join(",");
    json(&format!(
        "simulate {variant} --games {games} --players {players} --move-time 300 --seed 1 --timed --json"
    ))
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("it is a number")
}

/// The first player's score in percent and its milliseconds a choice, as White and as Black.
fn duel(variant: &str, games: u32, [one, other]: [&str; 2]) -> [(f64, f64); 2] {
    [(0, [one, other]), (1, [other, one])].map(|(seat, players)| {
        let report = simulate(variant, games, players);
        let points = number(&report["wins"][seat]) + number(&report["draws"]) / 2.0;
        (100.0 * points / f64::from(games), number(&report["ms_per_choice"][seat]))
    })
}

pub fn or_else(variants: &[String], usual: &[&str]) -> Vec<String> {
    if variants.is_empty() { usual.iter().map(|&id| id.into()).collect() } else { variants.into() }
}

pub fn against_random(games: u32, variants: &[String]) {
    println!("Level 3 against random play, {games} games with each colour");
    for id in ids(variants) {
        let [(white, pace), (black, other_pace)] = duel(&id, games, ["level3", "random"]);
        println!(
            "{id:<24} White {white:>3.0}%  Black {black:>3.0}%  {:>4.1} ms",
            pace.max(other_pace)
        );
    }
}

/// Each skill against the one below. Among `words` may be the skills that are wanted.
pub fn ladder(games: u32, words: &[String]) {
    let skills = (1..=12).map(|skill| format!("skill{skill}"));
    let players: Vec<_> = ["random".into()].into_iter().chain(skills).collect();
    let (wanted, ids): (Vec<_>, Vec<_>) =
        words.iter().cloned().partition(|word| players.contains(word));
    for pair in players.windows(2).filter(|pair| wanted.is_empty() || wanted.contains(&pair[1])) {
        let score = |id: &String| {
            let [(white, _), (black, _)] = duel(id, games, [&pair[1], &pair[0]]);
            format!("{id} {:.0}%", white.midpoint(black))
        };
        let scores: Vec<_> = or_else(&ids, &SPREAD).iter().map(score).collect();
        println!("{} against {}: {}", pair[1], pair[0], scores.join(", "));
    }
}

/// Levels 1 and 2 against level 3, with from no steps of help to five.
pub fn handicaps(games: u32, variants: &[String]) {
    for id in or_else(variants, &["chess", "cannibal", "dice-2d12", "cards-hand"]) {
        let score = |weaker, steps: u8| {
            let seats = [("white", [weaker, "level3"]), ("black", ["level3", weaker])];
            let points = seats.into_iter().enumerate().map(|(seat, (side, players))| {
                let game =
                    if steps > 0 { format!("{id} --handicap {side}:{steps}") } else { id.clone() };
                let report = simulate(&game, games, players);
                number(&report["wins"][seat]) + number(&report["draws"]) / 2.0
            });
            format!("{:.0}", 50.0 * points.sum::<f64>() / f64::from(games))
        };
        for weaker in ["level1", "level2"] {
            let scores = [0, 1, 2, 3, 4, 5].map(|steps| score(weaker, steps));
            println!("| `{id}` | {weaker} | {} |", scores.join(" | "));
        }
    }
}

/// Among `words` may be the players, as `level2,level3`.
pub fn claims(games: u32, words: &[String]) {
    let players =
        words.iter().find_map(|word| word.split_once(',')).unwrap_or(("level3", "level3"));
    let ids: Vec<_> = words.iter().filter(|word| !word.contains(',')).cloned().collect();
    for id in or_else(&ids, &CLAIMS) {
        let report = simulate(&id, games, players.into());
        let share = |count: &Value, bounds: &Value| {
            let [low, high] = [0, 1].map(|end| 100.0 * number(&bounds[end]));
            format!("{:.0}% ({low:.0}–{high:.0})", 100.0 * number(count) / f64::from(games))
        };
        let [white, black] =
            [0, 1].map(|seat| share(&report["wins"][seat], &report["win_intervals"][seat]));
        let drawn = share(&report["draws"], &report["draw_interval"]);
        println!(
            "| `{id}` | {white} | {drawn} | {black} | {:.0} |",
            number(&report["mean_rounds"])
        );
    }
}

/// Reads the peak from `/proc`, so it works on Linux only.
pub fn memory(games: u32) {
    for (games, players) in
        [(games / 100, "level2,level3"), (games, "level2,level3"), (4, "level5,level5")]
    {
        let line =
            format!("simulate cards-hand --games {games} --players {players} --move-time 100");
        let mut child =
            diversions(&line).stdout(Stdio::null()).spawn().expect("the program was built");
        let mut peak = String::new();
        while child.try_wait().expect("it is ours").is_none() {
            let status =
                fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            peak = status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:"))
                .map_or(peak, |size| size.trim().into());
            thread::sleep(Duration::from_millis(20));
        }
        println!("{games} games of {players}: at most {peak}");
    }
}
