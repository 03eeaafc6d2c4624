use std::{collections::BTreeMap, io::Write, path::PathBuf};

use serde::Serialize;

use super::{Failure, state::State, write_json};
use crate::{records::read_games, variants::Catalogue};

#[derive(clap::Args)]
pub struct Args {
    /// A saved game, or a PGN or PBN file
    file: PathBuf,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    state: State,
    tags: BTreeMap<&'a str, &'a str>,
    plies: usize,
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    for (record, number) in read_games(&args.file, catalogue)?.zip(1_u64..) {
        let record = record?;
        let referee = record
            .replayed()
            .map_err(|cause| format!("{}: game {number}: {cause}", args.file.display()))?;
        let names = record
            .rules
            .seats()
            .into_iter()
            .zip(&record.terms.seats)
            .filter(|(_, seat)| !seat.name.is_empty());
        let tags = names
            .map(|(label, seat)| (label, &*seat.name))
            .chain(record.tags.iter().map(|(name, value)| (&**name, &**value)));
        write_json(
            &Line { state: State::of(&referee), tags: tags.collect(), plies: referee.plies() },
            out,
        )?;
    }
    Ok(())
}
