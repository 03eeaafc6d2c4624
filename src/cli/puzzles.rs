use std::{
    io::stdout,
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::{prelude::*, progress};
use crate::engine::puzzles::{Finder, Found};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game_args: GameArgs,

    /// How many puzzles to find
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// The same seed finds the same puzzles
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Stops after so long, with those that it has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    seconds: Option<u64>,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let (rules, stop) = (args.game_args.resolve(catalogue)?.rules, Arc::<AtomicBool>::default());
    if let Some((seconds, stop)) = args.seconds.zip(Some(stop.clone())) {
        thread::spawn(move || {
            thread::sleep(Duration::from_secs(seconds));
            stop.store(true, Relaxed);
        });
    }
    let (experience, seed) = (experience(language), Seed::or_random(args.seed));
    let bar = progress::bar(args.count, say!("cli-unit-puzzles"), language);
    let mut written = Ok(());
    let has_more =
        Finder { rules: &rules, experience: &experience, seed, stop: &stop }.run(|found| {
            if let Found { puzzle: Some(puzzle), .. } = found {
                written = bar.suspend(|| write_json(&puzzle, &mut stdout()));
                bar.inc(1);
            }
            bar.tick();
            match written.is_ok() && bar.position() < args.count {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
    written?;
    match has_more {
        true => Ok(()),
        false => Err(Failure::Refused(say!("cli-puzzles-exhausted", found = bar.position()))),
    }
}
