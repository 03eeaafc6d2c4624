//! Level 5 on one thread against Fairy-Stockfish at `UCI_Elo` 2000, both at 100 ms a move.

use rayon::prelude::*;
use serde_json::Value;

use super::process::{Conversation, diversions, fairy_stockfish};

/// Each is played with both colours.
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

pub fn run(games: u32) {
    let results: Vec<_> = (0..games as usize).into_par_iter().map(play).collect();
    let [wins, draws, losses] =
        [2, 1, 0].map(|halves| results.iter().filter(|&&got| got == halves).count());
    let score = (2 * wins + draws) as f64 / f64::from(2 * games);
    println!("{wins} wins, {draws} draws, {losses} losses: {:.1}%", 100.0 * score);
}

/// Our points, in halves. `trace` referees, and any draw that may be claimed is.
fn play(game: usize) -> u8 {
    let (mut ours, mut theirs) =
        (Conversation::new(diversions("uci")), Conversation::new(fairy_stockfish()));
    ours.ask("isready", "readyok");
    theirs.ask(
        "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 2000\nisready",
        "readyok",
    );
    let mut referee = Conversation::new(diversions("trace chess"));
    let mut tell = |action: &str| -> Value {
        serde_json::from_str(&format!("{{{}", referee.ask(action, "{"))).expect("it prints JSON")
    };
    let (our_colour, mut moves) =
        (["white", "black"][game % 2], OPENINGS[game / 2 % OPENINGS.len()].to_owned());
    let mut state = moves.split(' ').fold(tell(""), |_, action| tell(action));
    while state["outcome"].is_null() && state["claim"].is_null() {
        let engine = if state["to_act"] == our_colour { &mut ours } else { &mut theirs };
        let answer =
            engine.ask(&format!("position startpos moves {moves}\ngo movetime 100"), "bestmove ");
        let action = answer.split(' ').next().unwrap_or_default();
        moves += &format!(" {action}");
        state = tell(action);
    }
    match state["outcome"].as_str() {
        None | Some("draw") => 1,
        Some(winner) => 2 * u8::from(winner == our_colour),
    }
}
