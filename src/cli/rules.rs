use std::io::Write;

use textwrap::{Options, fill};

use super::failure::Failure;
use crate::{
    engine::{
        chess::{BitBoard, Rank},
        game::Diagram,
        variants::Catalogue,
    },
    language::{Language, Text, ToText},
};

const WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// An id from `diversions list`, or several joined by +
    variant: String,
}

pub fn run(
    args: &Args,
    catalogue: &Catalogue,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let variant = catalogue.variant(&args.variant)?;
    let rules = variant.compile(None)?;
    let options = Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
    let indented = |text: Text| fill(&language.format(&text), &options);

    writeln!(out, "{}", language.format(&variant.title()))?;
    for line in [variant.description()].into_iter().chain(variant.credit()) {
        writeln!(out, "{}", indented(line))?;
    }
    writeln!(out, "\n{}\n{}", language.message(say!("how-to-win")), indented(rules.goal()))?;
    for passage in rules.passages() {
        writeln!(out, "\n{}\n{}", language.format(&passage.heading), indented(passage.text))?;
        if let Some(diagram) = &passage.diagram {
            write_diagram(diagram, out)?;
            writeln!(out, "{}", indented(diagram.caption.to_text()))?;
        }
        for ruling in passage.rulings {
            writeln!(out, "{}", indented(say!("rule-book-ruling", ruling)))?;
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
