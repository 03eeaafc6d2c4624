use std::{io::Write, sync::atomic::AtomicBool};

use super::{
    failure::Failure,
    game_args::{GameArgs, act},
    input_lines,
};
use crate::engine::{
    chess::ai::{self, Computer},
    computer::Level,
    game::Seed,
    matches::Referee,
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game_args: GameArgs,
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=5))]
    level: u8,
    /// The same seed gives the same advice, at any level but 5
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let (rules, seed) = (args.game_args.resolve(catalogue)?.rules, Seed::or_random(args.seed));
    let (level, stop) = (Level::new(args.level).unwrap_or(Level::BEST), AtomicBool::new(false));
    for line in input_lines() {
        let mut referee = Referee::new(rules.clone(), seed);
        line?.split_whitespace().try_for_each(|text| act(&mut referee, text))?;
        let advice: Vec<_> = match referee.rubber() {
            Some(live) => {
                let action = crate::engine::bridge::ai::decide(
                    live.rules(),
                    &live.actors_view(),
                    level.effort(),
                    seed,
                    &stop,
                );
                action.iter().map(ToString::to_string).collect()
            }
            None if referee.game().outcome().is_some() => Vec::new(),
            None => {
                let mut computer = Computer::new(referee.game().shared_rules(), level.limits());
                computer
                    .decide(&referee.game().situation(), &stop)
                    .actions
                    .iter()
                    .map(ToString::to_string)
                    .collect()
            }
        };
        writeln!(out, "{}", advice.join(" "))?;
    }
    Ok(())
}
