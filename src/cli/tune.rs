use std::path::PathBuf;

use statrs::statistics::Statistics;

use super::prelude::*;
use crate::engine::computer::chess::{
    headroom::headroom,
    learning::{Length, shipping::Shipping},
};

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

    /// Fits nothing, but estimates level 4's score against level 3 in games of chance
    #[arg(long, requires = "games")]
    headroom: bool,

    #[arg(long, value_name = "FILE", default_value = "assets/experience.ron")]
    file: PathBuf,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    if args.headroom {
        return args.games.iter().try_for_each(|game| {
            let rules = catalogue.variant(game)?.ruleset(None)?.into();
            let gains = headroom(&rules, args.length, Seed(args.seed));
            let scores = || gains.iter().map(|&gain| 50.0 + 100.0 * f64::from(gain));
            let error = 1.96 * scores().std_dev() / (gains.len() as f64).sqrt();
            print(format!("{game}: {:.1}% ± {error:.1}", scores().mean()), language)
        });
    }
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
