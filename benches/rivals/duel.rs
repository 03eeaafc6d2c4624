//! A pair of games between two programs, which `trace` referees. One opening, deal and run of throws
//! is played with both colours.

use std::{process::Command, time::Duration};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::Value;

use super::{
    process::{Conversation, diversions},
    score::Pair,
};

/// A longer game counts as drawn.
const MOST_ACTIONS: usize = 700;

pub enum Contender {
    Uci {
        command: Command,
        /// What to tell it first.
        options: String,
        /// The terms of each `go`.
        limits: String,
    },
    /// A command that reads a game from each line, as `advise` does.
    Adviser(Command),
}

/// A pair's first actions.
#[derive(Clone, Copy)]
pub struct Opening {
    pub actions: &'static str,
    /// How many more are made at random.
    pub random: usize,
}

struct Seated {
    conversation: Conversation,
    /// `None` for an adviser.
    limits: Option<String>,
    moves: u32,
    /// The processor time that it took to start.
    startup: Duration,
}

impl Contender {
    fn seat(self) -> Seated {
        let (conversation, limits) = match self {
            Self::Adviser(command) => (Conversation::new(command), None),
            Self::Uci { command, options, limits } => {
                let mut conversation = Conversation::new(command);
                conversation.ask(&format!("{options}\nisready"), "readyok");
                (conversation, Some(limits))
            }
        };
        Seated { startup: conversation.processor_time(), conversation, limits, moves: 0 }
    }
}

impl Seated {
    fn answer(&mut self, actions: &[String]) -> Vec<String> {
        let actions = actions.join(" ");
        self.moves += 1;
        let Some(limits) = &self.limits else {
            return self.conversation.ask(&actions, "").split(' ').map(String::from).collect();
        };
        let question = format!("position startpos moves {actions}\ngo {limits}");
        self.conversation.ask(&question, "bestmove ").split(' ').take(1).map(String::from).collect()
    }
}

pub fn play_pair(variant: &str, seed: u64, opening: Opening, contenders: [Contender; 2]) -> Pair {
    let mut seats = contenders.map(Contender::seat);
    let halves = ["white", "black"].map(|ours| play_game(variant, seed, opening, ours, &mut seats));
    let time = |seat: &Seated| seat.conversation.processor_time().saturating_sub(seat.startup);
    Pair {
        halves,
        moves: seats.each_ref().map(|seat| seat.moves),
        time: seats.each_ref().map(time),
    }
}

/// No draw is claimed, so that the rules say what each counts as.
fn play_game(variant: &str, seed: u64, opening: Opening, ours: &str, seats: &mut [Seated]) -> u8 {
    for seat in seats.iter_mut().filter(|seat| seat.limits.is_some()) {
        seat.conversation.ask("ucinewgame\nisready", "readyok");
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut referee = Conversation::new(diversions(&format!("trace {variant}")));
    let mut tell = |action: &str| -> Value {
        serde_json::from_str(&format!("{{{}", referee.ask(action, "{"))).expect("it prints JSON")
    };
    let mut actions: Vec<String> = opening.actions.split_whitespace().map(String::from).collect();
    let mut state = actions.iter().fold(tell(""), |_, action| tell(action));
    let by_chance = actions.len() + opening.random;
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
