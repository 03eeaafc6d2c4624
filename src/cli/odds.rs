use std::{collections::BTreeMap, io::Write};

use super::{failure::Failure, write_json};
use crate::engine::dice::Odds;

#[derive(clap::Args)]
pub struct Args {
    /// The dice, like 2d6, 4d6kh3 or 2d20kl1+5
    set: String,

    /// Prints an object from total to probability
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let odds = Odds::of(&args.set.parse()?);
    if args.json {
        return write_json(&BTreeMap::from_iter(odds.totals()), out);
    }
    writeln!(out, "{:>8}{:>11}{:>11}", "total", "exactly", "at least")?;
    let mut rest: f64 = 1.0;
    for (total, chance) in odds.totals() {
        writeln!(out, "{total:>8}{:>10.4}%{:>10.4}%", 100.0 * chance, 100.0 * rest.max(0.0))?;
        rest -= chance;
    }
    Ok(writeln!(out, "mean {:.4}", odds.mean())?)
}
