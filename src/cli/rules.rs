use itertools::Itertools;
use textwrap::{Options, fill};

use super::prelude::*;
use crate::engine::{
    chess::{BitBoard, Rank},
    game::Diagram,
};

const WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// An id from `diversions list`, or several joined by +
    variant: String,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let variant = catalogue.variant(&args.variant)?;
    let rules = variant.compile(None)?;
    let options = Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
    let indented = |text: Text| print(fill(&language.format(&text), &options), language);
    let heading = |text: Text| print(text!('\n', text), language);

    print(variant.title(), language)?;
    indented(variant.description())?;
    variant.credit().map_or(Ok(()), indented)?;
    heading(say!("how-to-win").into())?;
    indented(rules.goal())?;
    for passage in rules.passages() {
        heading(passage.heading)?;
        indented(passage.text)?;
        if let Some(diagram) = &passage.diagram {
            print(draw(diagram), language)?;
            indented(diagram.caption.into())?;
        }
        for ruling in passage.rulings {
            indented(say!("rule-book-ruling", ruling))?;
        }
    }
    Ok(())
}

/// With FEN's letters, so White's pieces are in capitals.
pub(super) fn draw(diagram: &Diagram) -> String {
    let (board, [moves, captures]) = (diagram.board().0, diagram.reach.map(BitBoard));
    let symbol = |square| match (board.piece_at(square), moves.has(square), captures.has(square)) {
        (Some(piece), ..) => piece.symbol(),
        (_, true, true) => '◉',
        (_, true, false) => '•',
        (_, false, true) => '○',
        _ => '.',
    };
    let row =
        |rank: Rank| format!("    {rank}  {}\n", rank.bitboard().into_iter().map(symbol).join(" "));
    Rank::ALL.into_iter().rev().map(row).join("") + "       a b c d e f g h"
}
