use std::path::PathBuf;

use super::prelude::*;
use crate::engine::computer::chess::learning::{Length, shipping::Shipping};

#[derive(clap::Args)]
pub struct Args {
    /// Those of the file's games to practise [default: all]
    games: Vec<String>,

    /// How many games of each it plays
    #[arg(long, value_name = "N", default_value_t = 1000)]
    length: u64,

    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Starts each game from the first guesses, and not from what the file has
    #[arg(long)]
    afresh: bool,

    #[arg(long, value_name = "FILE", default_value = "assets/experience.ron")]
    file: PathBuf,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let shipping = Shipping {
        path: &args.file,
        games: &args.games,
        length: Length::Games(args.length),
        is_afresh: args.afresh,
        seed: Seed(args.seed),
    };
    // The file matters more than the report.
    let done = shipping
        .run(catalogue, |game, report| _ = print(text!(game, ": ", report.wording()), language));
    done.map_err(|error| Failure::refused(error.to_string()))
}
