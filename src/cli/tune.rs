use std::io::Write;

use super::{failure::Failure, game_args::GameArgs};
use crate::engine::{
    chess::ai::tuning,
    computer::{Player, Trial},
    game::Seed,
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game_args: GameArgs,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,

    /// Who plays both sides
    #[arg(long, default_value = "level3")]
    player: Player,

    /// Fits every weight, and not just the worth of each kind in this variant
    #[arg(long)]
    all: bool,

    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let all = args.game_args.resolve(catalogue)?.rules;
    let rules =
        all.chess().ok_or_else(|| Failure::Refused("only chess has weights to tune".into()))?;
    let trial = Trial {
        rules: all.clone(),
        players: vec![args.player; 2],
        games: args.games,
        seed: Seed(args.seed),
        move_time: None,
    };
    Ok(write!(
        out,
        "{}",
        if args.all { tuning::weights(rules, &trial) } else { tuning::worth(rules, &trial) }
    )?)
}
