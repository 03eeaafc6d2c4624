use std::{
    collections::BTreeMap,
    io::{self, BufRead, Write},
    sync::Arc,
};

use serde::Serialize;

use super::{
    Failure,
    setting::{Setting, act},
    write_json,
};
use crate::{
    chess::{Action, Actor, Named, Side},
    game::Luck,
    play::{LiveGame, Referee},
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setting: Setting,
}

#[derive(Serialize)]
struct Line {
    to_act: Option<String>,
    actions: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    odds: BTreeMap<String, f64>,
    outcome: Option<String>,
    /// Why the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    /// The grounds on which a draw may be claimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<&'static str>,
    board: String,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let (_, rules) = args.setting.resolve(catalogue)?;
    let mut referee = Referee::new(Arc::new(rules), Luck(0));
    write_line(referee.game(), out)?;
    // Line by line, so that a program can hold a conversation with it.
    for line in io::stdin().lock().split(b'\n') {
        let line =
            line.map_err(|error| Failure::Refused(format!("cannot read the actions: {error}")))?;
        for text in String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').split_whitespace()
        {
            act(&mut referee, text)?;
            write_line(referee.game(), out)?;
        }
    }
    Ok(())
}

fn write_line(game: &LiveGame, out: &mut impl Write) -> Result<(), Failure> {
    let seat = |side: Side| side.name().to_lowercase();
    let line = Line {
        to_act: game.to_act().map(|actor| match actor {
            Actor::Seat(side) => seat(side),
            Actor::Chance => "chance".into(),
        }),
        actions: game.choices().actions.iter().map(Action::to_string).collect(),
        odds: game.choices().odds().map(|(action, odds)| (action.to_string(), odds)).collect(),
        outcome: game.outcome().map(|outcome| outcome.winner.map_or("draw".into(), seat)),
        reason: game.outcome().map(|outcome| outcome.reason),
        claim: game.claim(),
        board: game.position().board.to_string(),
    };
    write_json(&line, out)
}
