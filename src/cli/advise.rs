use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use itertools::Itertools;

use super::prelude::*;
use crate::engine::{
    computer::{Bot, Resources},
    game::Level,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game_args: GameArgs,
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=5))]
    level: u8,
    /// A finer step than the level, from 1 to 12
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = clap::value_parser!(u8).range(1..=12))]
    skill: Option<u8>,
    /// The same seed gives the same advice, at any level but 5
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most that level 5 thinks about a move, in milliseconds
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    move_time: Option<u64>,
    /// The most threads that level 5 uses [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let record = args.game_args.resolve(catalogue)?.with_players(Player::Level5);
    for_family!(Rules, &record.rules, rules => advise(rules, &record, args, language))
}

fn advise<G: Bot>(
    rules: &Arc<G>,
    record: &Record,
    args: &Args,
    language: Language,
) -> Result<(), Failure> {
    let level = args.skill.map_or(Level::new(args.level), Level::of_skill);
    let (level, stop) = (level.unwrap_or(Level::BEST), AtomicBool::new(false));
    let experience = experience(language);
    let resources = Resources {
        most_time: args.move_time.map_or(Duration::MAX, Duration::from_millis),
        most_threads: args.threads.map_or(usize::MAX, usize::from),
        ..Resources::new(&experience, Seed::or_random(args.seed).for_player(), &stop)
    };
    for line in input_lines() {
        let mut referee = Referee::new(rules, record.clone());
        line?.split_whitespace().try_for_each(|text| referee.act_written(text))?;
        let advice = match referee.result() {
            Some(_) => Vec::new(),
            None => G::choose(&referee.actors_snapshot(), level, resources),
        };
        print(advice.iter().join(" "), language)?;
    }
    Ok(())
}
