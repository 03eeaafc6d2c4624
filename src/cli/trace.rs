use std::{io::Write, path::PathBuf};

use super::{
    Failure, input_lines,
    setting::{Setting, act},
    state::State,
    write_json,
};
use crate::{
    play::Referee,
    records::{Record, write_games},
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setting: Setting,
    /// Writes the game to this file at the end: PGN or PBN by its name, or else a saved game
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let record = args.setting.resolve(catalogue)?;
    let mut referee = Referee::new(record.rules.clone(), record.luck);
    let traced = trace(&mut referee, out);
    // What was played before a refused action is kept too.
    let save = |path: &PathBuf| {
        write_games(path, [Ok(Record { actions: referee.written_actions(), ..record })])
    };
    let saved = args.save.as_ref().map_or(Ok(()), save);
    traced.and(Ok(saved?))
}

fn trace(referee: &mut Referee, out: &mut impl Write) -> Result<(), Failure> {
    write_json(&State::of(referee), out)?;
    for line in input_lines() {
        for text in line?.split_whitespace() {
            act(referee, text)?;
            write_json(&State::of(referee), out)?;
        }
    }
    Ok(())
}
