use std::{io::stdout, path::PathBuf};

use super::{prelude::*, state::State};
use crate::engine::storage::holds_anything;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game_args: GameArgs,
    /// Writes the game to this file at the end: PGN, PBN or LIN by its name, or else a saved game
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let record = args.game_args.resolve(catalogue)?;
    for_family!(Rules, record.rules.clone(), rules => {
        run_with(Referee::new(&rules, record), args, language)
    })
}

fn run_with<G: Family>(
    mut referee: Referee<G>,
    args: &Args,
    language: Language,
) -> Result<(), Failure> {
    let out = &mut stdout();
    let Some(path) = &args.save else {
        return trace(&mut referee, |state| write_json(state, out));
    };
    // The whole game is saved even if nobody reads the output to its end.
    let mut printed = Ok(());
    let traced = trace(&mut referee, |state| {
        if printed.is_ok() {
            printed = write_json(state, out);
        }
        Ok(())
    });
    let has_failed = traced.is_err() || printed.as_ref().is_err_and(|it| !it.is_closed_pipe());
    let has_done_nothing = referee.plies() == 0 && referee.record().start.is_none();
    if holds_anything(path) && (has_failed || has_done_nothing) {
        let news = match has_failed {
            true => say!("cli-kept-for-failed-trace", path = path.display()),
            false => say!("cli-kept-for-empty-trace", path = path.display()),
        };
        warn(news, language);
        return traced.and(printed);
    }
    match referee.archive().write_to(path) {
        Ok(omissions) => omissions.wording().iter().for_each(|news| warn(news, language)),
        Err(fault) => {
            traced.unwrap_or_else(|failure| warn(failure, language));
            return Err(fault.into());
        }
    }
    traced.and(printed)
}

fn trace(
    referee: &mut Referee<impl Family>,
    mut report: impl FnMut(&State) -> Result<(), Failure>,
) -> Result<(), Failure> {
    report(&State::of(referee))?;
    for line in input_lines() {
        for text in line?.split_whitespace() {
            referee.act_written(text)?;
            report(&State::of(referee))?;
        }
    }
    Ok(())
}
