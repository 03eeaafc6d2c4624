use std::{io::Write, path::PathBuf, time::Duration};

use super::{failure::Failure, learn::minutes};
use crate::engine::{
    chess::ai::learning::{Length, shipping::Shipping},
    game::Seed,
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    /// Those of the file's games to practise [default: all]
    games: Vec<String>,

    /// For each game
    #[arg(long, value_name = "N", default_value = "5", value_parser = minutes)]
    minutes: Duration,

    /// Starts each game from the first guesses, and not from what the file has
    #[arg(long)]
    afresh: bool,

    #[arg(long, value_name = "FILE", default_value = "assets/experience.ron")]
    file: PathBuf,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let shipping = Shipping {
        path: &args.file,
        games: &args.games,
        length: Length::Time(args.minutes),
        is_afresh: args.afresh,
        seed: Seed::or_random(None),
    };
    // The file matters more than the report.
    let done =
        shipping.run(catalogue, |game, report| _ = writeln!(out, "{game}: {}", report.wording()));
    done.map_err(|error| Failure::Refused(error.to_string()))
}
