//! Our own format, which holds everything about one game.

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{Ending, Record, Terms, record::check_length};
use crate::{game::Luck, text::parse_versioned, variants::Definition};

const VERSION: u32 = 1;
pub const MOST_MEGABYTES: u64 = 16;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    version: u32,
    variant: Definition,
    start: Option<String>,
    seed: u64,
    terms: Terms,
    tags: Vec<(String, String)>,
    ending: Option<Ending>,
    /// These three are separated by spaces.
    actions: String,
    undone: String,
    fated: String,
}

pub fn read(text: &str) -> Result<Record, String> {
    let saved: SavedGame = parse_versioned(text, VERSION)?;
    let variant =
        saved.variant.variant().map_err(|cause| format!("its variant is faulty: {cause}"))?;
    let blank = Record::new(variant, saved.start)?;
    if saved.terms.seats.len() != blank.terms.seats.len() {
        return Err(format!(
            "it seats {} players, in a game for {}",
            saved.terms.seats.len(),
            blank.terms.seats.len()
        ));
    }
    if saved
        .terms
        .seats
        .iter()
        .flat_map(|seat| seat.clock)
        .any(|clock| !(0.0..1e9).contains(&clock.left))
    {
        return Err("a clock shows a time that cannot be".into());
    }
    let lists = [&saved.actions, &saved.undone, &saved.fated].map(|text| text.split_whitespace());
    lists.iter().try_for_each(|list| check_length(list.clone().count()))?;
    let [actions, undone, fated] = lists.map(|list| list.map(String::from).collect());
    Ok(Record {
        luck: Luck(saved.seed),
        terms: saved.terms,
        tags: saved.tags,
        ending: saved.ending,
        actions,
        undone,
        fated,
        ..blank
    })
}

pub fn write(record: &Record) -> Result<String, String> {
    let saved = SavedGame {
        version: VERSION,
        variant: record.variant.definition(),
        start: record.start.clone(),
        seed: record.luck.0,
        terms: record.terms.clone(),
        tags: record.tags.clone(),
        ending: record.ending.clone(),
        actions: record.actions.join(" "),
        undone: record.undone.join(" "),
        fated: record.fated.join(" "),
    };
    let text =
        ron::ser::to_string_pretty(&saved, PrettyConfig::new().depth_limit(3).new_line("\n"));
    text.map(|text| text + "\n").map_err(|error| error.to_string())
}
