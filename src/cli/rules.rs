use std::io::Write;

use textwrap::{Options, fill};

use super::failure::Failure;
use crate::engine::{
    chess::{BitBoard, Rank},
    game::Diagram,
    variants::Catalogue,
};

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
    writeln!(out, "\nHow to win\n{}", indented(&rules.goal()))?;
    for passage in rules.passages() {
        writeln!(out, "\n{}\n{}", passage.heading, indented(&passage.text))?;
        if let Some(diagram) = &passage.diagram {
            write_diagram(diagram, out)?;
            writeln!(out, "{}", indented(diagram.caption))?;
        }
        for ruling in &passage.rulings {
            writeln!(out, "{}", indented(&format!("Our ruling: {ruling}")))?;
        }
    }
    Ok(())
}

/// With FEN's letters, so White's pieces are in capitals.
pub(super) fn write_diagram(diagram: &Diagram, out: &mut impl Write) -> Result<(), Failure> {
    let (board, [moves, captures]) = (diagram.board().0, diagram.reach.map(BitBoard));
    let symbol = |square| match (board.piece_at(square), moves.has(square), captures.has(square)) {
        (Some(piece), ..) => piece.symbol(),
        (_, true, true) => '◉',
        (_, true, false) => '•',
        (_, false, true) => '○',
        _ => '.',
    };
    for rank in Rank::ALL.into_iter().rev() {
        let row: String =
            rank.bitboard().into_iter().flat_map(|square| [' ', symbol(square)]).collect();
        writeln!(out, "    {rank} {row}")?;
    }
    Ok(writeln!(out, "       a b c d e f g h")?)
}
