use std::{
    collections::BTreeMap,
    io::{BufWriter, Write, stdout},
    path::PathBuf,
};

use serde::Serialize;

use super::{failure::Faults, prelude::*, state::State};
use crate::engine::storage::{LastPosition, read_games};

#[derive(clap::Args)]
pub struct Args {
    /// A saved game, a PGN, PBN or LIN file, or a link to Bridge Base's hand viewer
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
    /// North and South's score at duplicate, for a finished board.
    #[serde(skip_serializing_if = "Option::is_none")]
    duplicate: Option<i32>,
}

pub fn run(args: &Args, catalogue: &Catalogue, language: Language) -> Result<(), Failure> {
    let (mut faults, mut out) = (Faults::new(language), BufWriter::new(stdout()));
    for game in read_games(&args.file, catalogue)? {
        let Some(game) = faults.pass(game) else { continue };
        let claimed = game.closing_claim().and(game.record.commentary.tricks);
        let duplicate = game.duplicate_score();
        for_family!(LastPosition, game.last, state => {
            write_json(&Line::of(&Referee::resume(game.record, *state), claimed, duplicate), &mut out)?
        });
    }
    out.flush()?;
    faults.result()
}

impl<'a> Line<'a> {
    fn of(referee: &'a Referee<impl Family>, claimed: Option<u8>, duplicate: Option<i32>) -> Self {
        let record = referee.record();
        let seats = record.rules.seats().into_iter().zip(&record.terms.seats);
        let names = seats.map(|(label, seat)| (Language::ENGLISH.message(label), &*seat.name));
        let tags = record.tags.iter().map(|(name, value)| (&**name, &**value));
        Self {
            state: State::of(referee),
            tags: names.filter(|(_, name)| !name.is_empty()).chain(tags).collect(),
            plies: record.plies(),
            comments: record.commentary.comments(record.plies()).collect(),
            claimed,
            duplicate,
        }
    }
}
