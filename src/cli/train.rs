use std::{path::PathBuf, time::Duration};

use super::prelude::*;
use crate::engine::computer::chess::training::Training;

#[derive(clap::Args)]
pub struct Args {
    /// Where the samples of its games are kept. Those that are there already are used too.
    folder: PathBuf,

    /// For how long each generation plays
    #[arg(long, value_name = "N", default_value_t = 10)]
    minutes: u64,

    #[arg(long, value_name = "N", default_value_t = 4)]
    generations: u32,

    /// The network that plays first, and that each generation replaces
    #[arg(long, value_name = "FILE", default_value = "assets/network.bin")]
    file: PathBuf,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let failure = |error: Box<dyn std::error::Error>| Failure::refused(error.to_string());
    let mut training = Training::new(catalogue, &args.folder, &args.file).map_err(failure)?;
    let time = Duration::from_secs(args.minutes.saturating_mul(60));
    (0..args.generations)
        .try_for_each(|_| print(training.generation(time).map_err(failure)?, language))
}
