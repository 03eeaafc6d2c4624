use std::{io::Write, sync::Arc};

use super::{Failure, setting::Setting};
use crate::{
    computer::{Player, Trial, tuning},
    game::Luck,
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setting: Setting,

    #[arg(long, value_name = "N")]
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
    let rules = Arc::new(args.setting.resolve(catalogue)?.1);
    let trial = Trial {
        rules,
        players: [args.player; 2],
        games: args.games,
        luck: Luck(args.seed),
        move_time: None,
    };
    Ok(write!(out, "{}", if args.all { tuning::weights(&trial) } else { tuning::worth(&trial) })?)
}
