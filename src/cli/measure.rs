use itertools::Itertools;
use statrs::statistics::Statistics;

use super::prelude::*;
use crate::engine::{
    computer::chess::measuring::{duel, forecasts},
    game::Level,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "VARIANT")]
    ids: Vec<String>,

    /// How many games of each it plays
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: u64,

    #[arg(long, value_name = "N", value_parser = skill)]
    skill: Level,

    /// Plays this skill, and takes the luck of the dice out of the score. Without it, the chances
    /// that the computer states are held against its results.
    #[arg(long, value_name = "SKILL", value_parser = skill)]
    against: Option<Level>,

    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn skill(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::of_skill).ok_or("a skill is from 1 to 12")
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let (mut all, seed) = (Vec::new(), Seed(args.seed));
    for id in &args.ids {
        let rules = catalogue.variant(id)?.ruleset(None)?.into();
        let figures = if let Some(other) = args.against {
            let shares = duel(&rules, [args.skill, other], args.games / 2, seed);
            let scores = || shares.iter().map(|&share| 100.0 * f64::from(share));
            let error = 1.96 * scores().std_dev() / (shares.len() as f64).sqrt();
            format!("{:.1}% ± {error:.1}", scores().mean())
        } else {
            let forecasts = forecasts(&rules, args.skill, args.games, seed);
            all.extend(&forecasts);
            errors_by_tenth(&forecasts)
        };
        print(format!("{id}: {figures}"), language)?;
    }
    if all.is_empty() { Ok(()) } else { print(format!("all: {}", errors_by_tenth(&all)), language) }
}

/// For each tenth of the stated chances, by how many points the results were better.
fn errors_by_tenth(forecasts: &[(f32, f32)]) -> String {
    let error = |tenth| {
        let within = forecasts.iter().filter(|(stated, _)| ((10.0 * stated) as u8).min(9) == tenth);
        format!("{:+.1}", within.map(|&(stated, got)| 100.0 * f64::from(got - stated)).mean())
    };
    (0..10).map(error).join(" ")
}
