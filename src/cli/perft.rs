use std::io::Write;

use super::prelude::*;
use crate::engine::game::{Game, divide, perft};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game_args: GameArgs,

    /// How many actions a sequence has
    depth: u8,

    /// Also gives the count for each first action
    #[arg(long)]
    divide: bool,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let rules = args.game_args.resolve(catalogue)?.rules;
    for_family!(Rules, rules, rules => count(&*rules, args, out))
}

fn count(rules: &impl Game, args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let total = if args.divide && args.depth > 0 {
        let parts = divide(rules, &rules.start(), args.depth);
        for (action, count) in &parts {
            writeln!(out, "{action}: {count}")?;
        }
        parts.iter().map(|(_, count)| count).sum()
    } else {
        perft(rules, &rules.start(), args.depth)
    };
    Ok(writeln!(out, "{total}")?)
}
