use std::io::Write;

use textwrap::{Options, fill};

use super::Failure;
use crate::variants::Catalogue;

const WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// An id from `diversions list`, or several joined by +
    variant: String,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let variant = catalogue.variant(&args.variant)?;
    let rules = variant.ruleset(None)?;
    let indented =
        |text: &str| fill(text, Options::new(WIDTH).initial_indent("  ").subsequent_indent("  "));

    writeln!(out, "{}", variant.name)?;
    for line in [Some(variant.summary.clone()), variant.credit()].into_iter().flatten() {
        writeln!(out, "{}", indented(&line))?;
    }
    writeln!(out, "\nHow to win\n{}", indented(rules.goal()))?;
    for passage in rules.passages() {
        writeln!(out, "\n{}\n{}", passage.heading, indented(&passage.text))?;
        for ruling in &passage.rulings {
            writeln!(out, "{}", indented(&format!("Our ruling: {ruling}")))?;
        }
    }
    Ok(())
}
