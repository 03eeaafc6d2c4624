//! Level 5 on one thread, against Fairy-Stockfish and against another build of this program.

use std::{env, process::Command};

use serde_json::Value;

use super::{
    duel::{self, Contender, Score},
    perft::SHARED,
    process::{Conversation, diversions, fairy_stockfish},
    strength::or_else,
};

const OPENINGS: [&str; 10] = [
    "e2e4 e7e5 g1f3 b8c6",
    "e2e4 c7c5 g1f3 d7d6",
    "e2e4 e7e6 d2d4 d7d5",
    "e2e4 c7c6 d2d4 d7d5",
    "d2d4 d7d5 c2c4 e7e6",
    "d2d4 d7d5 c2c4 c7c6",
    "d2d4 g8f6 c2c4 g7g6",
    "d2d4 g8f6 c2c4 e7e6",
    "c2c4 e7e5 b1c3 g8f6",
    "g1f3 d7d5 g2g3 g8f6",
];
/// Wright's games, and mixes that nothing was fitted to.
const WRIGHT: [&str; 17] = [
    "cannibal",
    "monster",
    "kamikaze",
    "revolution",
    "rabid",
    "obstacle",
    "blitz",
    "all-knight",
    "revelation",
    "go",
    "corner",
    "suicide",
    "chesseckers",
    "cannibal+obstacle",
    "kamikaze+all-knight",
    "rabid+corner",
    "monster+cannibal",
];

fn uci(mut command: Command, variant: &str, millis: u64) -> Contender {
    command.arg("uci");
    let options =
        format!("setoption name Hash value 16\nsetoption name UCI_Variant value {variant}");
    Contender::Uci(command, options, millis)
}

/// Both at 100 ms a move. With no `elo`, it plays at full strength.
pub fn fairy(games: u32, variants: &[String], elo: Option<u32>) {
    for id in or_else(variants, if elo.is_some() { &["chess"] } else { &["chess", "suicide"] }) {
        let name = SHARED.iter().find(|(ours, _)| *ours == id).map_or(&*id, |(_, theirs)| theirs);
        let limit = elo.map(|elo| {
            format!(
                "\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {elo}"
            )
        });
        let options =
            format!("setoption name UCI_Variant value {name}{}", limit.unwrap_or_default());
        let opening = |pair| {
            if id == "chess" { (OPENINGS[pair as usize % OPENINGS.len()], 0) } else { ("", 2) }
        };
        let contenders = |_| {
            [uci(diversions(""), &id, 100), Contender::Uci(fairy_stockfish(), options.clone(), 100)]
        };
        println!("{id} | {}", duel::play(&id, games, opening, contenders));
    }
}

/// Against the program that `OTHER` names, with a home folder of `OTHER_HOME` if that is set. Among
/// `words` may be a level, such as `level3`, at which both then play.
///
/// Else both get `MOVE_TIME` milliseconds, or 10. Where UCI cannot carry a game, the other plays at
/// level 3, and ours gets the time that that takes on average.
pub fn other_build(games: u32, words: &[String]) {
    let other = |arguments: &str| {
        let mut command =
            Command::new(env::var_os("OTHER").expect("OTHER names the other program"));
        command
            .args(arguments.split_whitespace())
            .envs(env::var_os("OTHER_HOME").map(|home| ("DIVERSIONS_HOME", home)));
        command
    };
    let millis = env::var("MOVE_TIME").ok().and_then(|millis| millis.parse().ok()).unwrap_or(10);
    let level = words.iter().find_map(|word| word.strip_prefix("level"));
    let ids: Vec<_> = words.iter().filter(|word| !word.starts_with("level")).cloned().collect();
    let mut all = Score::default();
    for id in or_else(&ids, &WRIGHT) {
        let is_open = is_open(&id);
        let pace = (!is_open && level.is_none()).then(|| {
            let timing = other(&format!(
                "simulate {id} --games 4 --players level3,level3 --seed 1 --timed --json"
            ))
            .output();
            let report: Value =
                serde_json::from_slice(&timing.expect("it runs").stdout).expect("it prints JSON");
            report["ms_per_choice"][0].as_f64().map_or(1, |millis| millis.round().max(1.0) as u64)
        });
        let contenders = |pair| {
            let advise = |level: &str| format!("advise {id} --seed {pair} --level {level}");
            match (level, pace) {
                (Some(level), _) => {
                    [diversions(&advise(level)), other(&advise(level))].map(Contender::Adviser)
                }
                (_, Some(millis)) => {
                    let ours = advise(&format!("5 --threads 1 --move-time {millis}"));
                    [diversions(&ours), other(&advise("3"))].map(Contender::Adviser)
                }
                _ => [diversions(""), other("")].map(|program| uci(program, &id, millis)),
            }
        };
        // On an empty board, a king put down at random is lost at once.
        let random = if is_open && !id.starts_with("go") { 2 } else { 0 };
        let score = duel::play(&id, games, |_| ("", random), contenders);
        println!(
            "{id} | {score}{}",
            pace.map(|millis| format!(" | {millis} ms")).unwrap_or_default()
        );
        all.0.extend(score.0);
    }
    println!("all | {all}");
}

/// Whether it has neither chance nor secrets.
fn is_open(id: &str) -> bool {
    let offered = Conversation::new(diversions("uci")).ask("uci", "option name UCI_Variant");
    id.split('+').all(|part| offered.split(" var ").any(|open| open == part))
}
