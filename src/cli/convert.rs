use std::path::{Path, PathBuf};

use super::Failure;
use crate::{
    records::{Record, read_games, write_games},
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    /// A saved game, or a PGN or PBN file
    from: PathBuf,
    /// Ends in .pgn or .pbn, or else becomes a saved game
    to: PathBuf,
    /// Takes just this game of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
}

pub fn run(args: &Args, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut records = Vec::new();
    match args.game {
        Some(number) => records.push(nth_game(&args.from, number, catalogue)?),
        None => read_games(&args.from, catalogue, |record| {
            records.push(record);
            Ok::<_, Failure>(true)
        })?,
    }
    records.iter().try_for_each(|record| record.replayed().map(drop))?;
    Ok(write_games(&args.to, &records)?)
}

pub fn nth_game(path: &Path, number: u64, catalogue: &Catalogue) -> Result<Record, Failure> {
    let (mut count, mut last) = (0, None);
    read_games(path, catalogue, |record| {
        (count, last) = (count + 1, Some(record));
        Ok::<_, Failure>(count < number)
    })?;
    Ok(last
        .filter(|_| count == number)
        .ok_or_else(|| format!("{} has no game {number}: it holds {count}", path.display()))?)
}
