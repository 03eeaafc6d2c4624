use std::{
    collections::BTreeMap,
    io::{BufWriter, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{
    failure::{Failure, Faults},
    state::State,
    write_json,
};
use crate::engine::{
    storage::{Replayed, read_games},
    variants::Catalogue,
};

#[derive(clap::Args)]
pub struct Args {
    /// A saved game, or a PGN, PBN or LIN file
    file: PathBuf,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    state: State,
    tags: BTreeMap<&'a str, &'a str>,
    plies: usize,
    comments: Vec<&'a String>,
    /// The declarer's tricks, where a file of bridge gives a result but not all the cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    claimed: Option<u8>,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let (mut faults, mut out) = (Faults::default(), BufWriter::new(out));
    for game in read_games(&args.file, catalogue)? {
        faults.pass(game).map_or(Ok(()), |game| write_json(&Line::of(&game), &mut out))?;
    }
    out.flush()?;
    faults.result()
}

impl<'a> Line<'a> {
    fn of(game: &'a Replayed) -> Self {
        let record = &game.record;
        let seats = record.rules.seats().into_iter().zip(&record.terms.seats);
        let names =
            seats.map(|(label, seat)| (label, &*seat.name)).filter(|(_, name)| !name.is_empty());
        Self {
            state: State::at_end_of(game),
            tags: names
                .chain(record.tags.iter().map(|(name, value)| (&**name, &**value)))
                .collect(),
            plies: record.actions.len(),
            comments: record.commentary.comments(record.actions.len()).collect(),
            claimed: game.closing_claim().and(record.commentary.tricks),
        }
    }
}
