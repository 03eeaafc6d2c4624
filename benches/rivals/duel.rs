//! Matches between two programs, which `trace` referees. Each opening, deal and run of throws is
//! played with both colours.

use std::{fmt, process::Command};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;
use serde_json::Value;

use super::process::{Conversation, diversions};

/// A longer game counts as drawn.
const MOST_ACTIONS: usize = 700;

pub enum Contender {
    /// With what to tell it first, and its milliseconds a move.
    Uci(Command, String, u64),
    /// A command that reads a game from each line, as `advise` does.
    Adviser(Command),
}

struct Seated {
    conversation: Conversation,
    move_time: Option<u64>,
}

impl Contender {
    fn seat(self) -> Seated {
        match self {
            Self::Adviser(command) => {
                Seated { conversation: Conversation::new(command), move_time: None }
            }
            Self::Uci(command, options, millis) => {
                let mut conversation = Conversation::new(command);
                conversation.ask(&format!("{options}\nisready"), "readyok");
                Seated { conversation, move_time: Some(millis) }
            }
        }
    }
}

impl Seated {
    fn answer(&mut self, actions: &[String]) -> Vec<String> {
        let actions = actions.join(" ");
        let Some(millis) = self.move_time else {
            return self.conversation.ask(&actions, "").split(' ').map(String::from).collect();
        };
        let question = format!("position startpos moves {actions}\ngo movetime {millis}");
        self.conversation.ask(&question, "bestmove ").split(' ').take(1).map(String::from).collect()
    }
}

/// The first contender's halves of a point, as White and as Black, in each pair of games.
#[derive(Default)]
pub struct Score(pub Vec<[u8; 2]>);

impl fmt::Display for Score {
    /// The interval is the usual one of 95%, over pairs, with one pair won and one lost thrown in.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let share = |of: fn(&[u8; 2]) -> u8| {
            self.0.iter().map(|pair| 25.0 * f64::from(of(pair))).collect::<Vec<_>>()
        };
        let pairs = share(|pair| pair[0] + pair[1]);
        let padded = [&pairs[..], &[0.0, 100.0]].concat();
        let spread =
            mean(&padded.iter().map(|pair| (pair - mean(&padded)).powi(2)).collect::<Vec<_>>());
        let [low, high] = [-1.96, 1.96]
            .map(|z| (mean(&padded) + z * (spread / padded.len() as f64).sqrt()).clamp(0.0, 100.0));
        let [white, black] = [mean(&share(|pair| 2 * pair[0])), mean(&share(|pair| 2 * pair[1]))];
        write!(
            f,
            "{} games | {:.1}% ({low:.0}–{high:.0}) | {white:.0}% as White, {black:.0}% as Black",
            2 * pairs.len(),
            mean(&pairs)
        )
    }
}

/// `opening` gives a pair's first actions, and after those so many more are made at random.
pub fn play(
    variant: &str,
    games: u32,
    opening: impl Fn(u64) -> (&'static str, usize) + Sync,
    contenders: impl Fn(u64) -> [Contender; 2] + Sync,
) -> Score {
    let pair = |pair| {
        [0, 1].map(|colour| play_game(variant, pair, opening(pair), colour, contenders(pair)))
    };
    Score((0..u64::from(games / 2)).into_par_iter().map(pair).collect())
}

/// No draw is claimed, so that the rules say what each counts as.
fn play_game(
    variant: &str,
    pair: u64,
    (opening, random): (&str, usize),
    colour: usize,
    contenders: [Contender; 2],
) -> u8 {
    let (mut seats, mut rng) = (contenders.map(Contender::seat), ChaCha8Rng::seed_from_u64(pair));
    let mut referee = Conversation::new(diversions(&format!("trace {variant}")));
    let mut tell = |action: &str| -> Value {
        serde_json::from_str(&format!("{{{}", referee.ask(action, "{"))).expect("it prints JSON")
    };
    let mut actions: Vec<String> = opening.split_whitespace().map(String::from).collect();
    let mut state = actions.iter().fold(tell(""), |_, action| tell(action));
    let (ours, by_chance) = (["white", "black"][colour], actions.len() + random);
    while state["outcome"].is_null() && actions.len() < MOST_ACTIONS {
        let next = match state["to_act"] == "chance" || actions.len() < by_chance {
            true => vec![at_random(&state, rng.random())],
            false => seats[usize::from(state["to_act"] != ours)].answer(&actions),
        };
        for action in next {
            state = tell(&action);
            actions.push(action);
        }
    }
    match state["outcome"].as_str() {
        None | Some("draw") => 1,
        Some(winner) => 2 * u8::from(winner == ours),
    }
}

fn at_random(state: &Value, mut ticket: f64) -> String {
    let actions: Vec<_> =
        state["actions"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let drawn = actions.iter().find(|&&action| {
        ticket -= state["odds"][action].as_f64().unwrap_or(1.0 / actions.len() as f64);
        ticket < 0.0
    });
    drawn.unwrap_or(&actions[0]).to_string()
}
