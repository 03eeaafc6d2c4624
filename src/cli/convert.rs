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
    Ok(match args.game {
        Some(number) => write_games(&args.to, [nth_game(&args.from, number, catalogue)]),
        None => write_games(&args.to, read_games(&args.from, catalogue)?),
    }?)
}

/// Whatever is wrong with the games before it.
pub fn nth_game(path: &Path, number: u64, catalogue: &Catalogue) -> Result<Record, String> {
    let game = read_games(path, catalogue)?.nth(usize::try_from(number - 1).unwrap_or(usize::MAX));
    game.ok_or_else(|| format!("{} has no game {number}", path.display()))?
}
