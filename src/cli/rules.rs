use std::io::Write;

use textwrap::{Options, fill};

use super::failure::Failure;
use crate::engine::{chess::Board, variants::Catalogue};

const WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// An id from `diversions list`, or several joined by +
    variant: String,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let variant = catalogue.variant(&args.variant)?;
    let rules = variant.compile(None)?;
    let indented =
        |text: &str| fill(text, Options::new(WIDTH).initial_indent("  ").subsequent_indent("  "));

    writeln!(out, "{}", variant.name)?;
    for line in [Some(variant.summary.clone()), variant.credit()].into_iter().flatten() {
        writeln!(out, "{}", indented(&line))?;
    }
    writeln!(out, "\nHow to win\n{}", indented(rules.goal()))?;
    for passage in rules.passages() {
        writeln!(out, "\n{}\n{}", passage.heading, indented(&passage.text))?;
        if let Some(diagram) = &passage.diagram {
            write_board(&diagram.board().0, out)?;
            writeln!(out, "{}", indented(diagram.caption))?;
        }
        for ruling in &passage.rulings {
            writeln!(out, "{}", indented(&format!("Our ruling: {ruling}")))?;
        }
    }
    Ok(())
}

/// With FEN's letters, so White's pieces are in capitals.
pub(super) fn write_board(board: &Board, out: &mut impl Write) -> Result<(), Failure> {
    let spaced = |symbol: char| {
        symbol.to_digit(10).map_or(format!(" {symbol}"), |empty| " .".repeat(empty as usize))
    };
    for (row, rank) in board.to_string().split('/').zip((1..=8).rev()) {
        writeln!(out, "    {rank} {}", row.chars().map(spaced).collect::<String>())?;
    }
    Ok(writeln!(out, "       a b c d e f g h")?)
}
