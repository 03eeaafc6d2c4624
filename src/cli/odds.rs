use std::{collections::BTreeMap, io::stdout};

use super::prelude::*;
use crate::engine::dice::{Odds, Set};

#[derive(clap::Args)]
pub struct Args {
    /// The dice, like 2d6, 4d6kh3, 3d6! or 10d10>=8
    set: String,

    /// Prints an object from total to probability
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, language: Language) -> Result<(), Failure> {
    let odds = Odds::of(&Set::parse_one(&args.set)?);
    if args.json {
        return write_json(&BTreeMap::from_iter(odds.chances), &mut stdout());
    }
    let row = |cells: [Text; 3]| {
        let [total, exactly, at_least] = cells.map(|cell| language.format(&cell));
        print(format!("{total:>8}{exactly:>11}{at_least:>11}"), language)
    };
    row([say!("cli-odds-total"), say!("cli-odds-exactly"), say!("cli-odds-at-least")]
        .map(Text::from))?;
    let percent = |chance: f64| Text::percent(100.0 * chance, 4);
    let mut rest: f64 = 1.0;
    for &(total, chance) in &odds.chances {
        row([total.to_text(), percent(chance), percent(rest.max(0.0))])?;
        rest -= chance;
    }
    print(say!("cli-odds-mean", mean = Text::decimal(odds.mean(), 4)), language)
}
