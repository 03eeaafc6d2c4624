//! Our own format, which holds everything about one game.

use std::{collections::BTreeMap, iter::Peekable};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{
    Annotation, Annotations, Cause, Commentary, Ending, Record, StorageError, Terms, Variation,
    check_length, commentary::is_default,
};
use crate::engine::{
    game::{Seat, Seed},
    text::{DEEPEST, parse_versioned},
    variants::Definition,
};

/// Version 2 lacks `held`. Version 1 also lacks `commentary`, `variations` and claims, and words its
/// ending.
const VERSION: u32 = 3;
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
    ending: Option<SavedEnding>,
    /// These three are separated by spaces.
    actions: String,
    undone: String,
    fated: String,
    #[serde(default, skip_serializing_if = "is_default")]
    held: BTreeMap<Seat, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    commentary: Commentary,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<SavedVariation>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEnding {
    #[serde(default)]
    winners: Vec<Seat>,
    cause: Option<Cause>,
    // Version 1 has these two instead.
    #[serde(skip_serializing)]
    winner: Option<Seat>,
    #[serde(skip_serializing)]
    reason: Option<String>,
}

impl SavedEnding {
    fn of(Ending { winners, cause }: Ending) -> Self {
        Self { winners, cause: Some(cause), winner: None, reason: None }
    }

    fn migrated(self, seats: usize) -> Ending {
        let cause = self.cause.unwrap_or(match self.reason.as_deref() {
            Some("resignation") => Cause::Resignation,
            Some("agreement") => Cause::Agreement,
            Some("time") => Cause::Time,
            _ => Cause::Claim,
        });
        let winners = self.winners.into_iter().chain(self.winner);
        Ending { winners: winners.filter(|&seat| seat < seats).collect(), cause }
    }
}

/// Each is followed by those within it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedVariation {
    /// 1 if it leaves the main line.
    depth: usize,
    /// The number of the action that it replaces, in the line that it leaves.
    replaces: usize,
    actions: String,
    #[serde(default, skip_serializing_if = "is_default")]
    annotations: Annotations,
}

fn list_variations(annotations: &Annotations, depth: usize, list: &mut Vec<SavedVariation>) {
    for (&replaces, annotation) in annotations {
        for Variation { actions, annotations } in &annotation.variations {
            let (actions, own) = (actions.join(" "), without_variations(annotations));
            list.push(SavedVariation { depth, replaces, actions, annotations: own });
            list_variations(annotations, depth + 1, list);
        }
    }
}

fn without_variations(annotations: &Annotations) -> Annotations {
    let own = annotations.iter().map(|(&played, Annotation { glyphs, note, comments, .. })| {
        let (glyphs, note, comments) = (glyphs.clone(), note.clone(), comments.clone());
        (played, Annotation { glyphs, note, comments, variations: Vec::new() })
    });
    own.filter(|(_, annotation)| !is_default(annotation)).collect()
}

/// Takes from the list all that belongs within these annotations.
fn nest_variations(
    annotations: &mut Annotations,
    depth: usize,
    list: &mut Peekable<impl Iterator<Item = SavedVariation>>,
) {
    while let Some(mut saved) = list.next_if(|next| next.depth == depth && depth <= DEEPEST) {
        nest_variations(&mut saved.annotations, depth + 1, list);
        let variation =
            Variation { actions: words(&saved.actions), annotations: saved.annotations };
        annotations.entry(saved.replaces).or_default().variations.push(variation);
    }
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

pub fn read(text: &str) -> Result<Record, StorageError> {
    let saved: SavedGame = parse_versioned(text, VERSION)?;
    let faulty = |cause| StorageError::Invalid(say!("record-faulty-variant", cause));
    let blank = Record::new(saved.variant.variant().map_err(faulty)?, saved.start)?;
    let (found, wanted) = (saved.terms.seats.len(), blank.terms.seats.len());
    if found != wanted {
        return Err(StorageError::Invalid(say!("record-wrong-player-count", found, wanted)));
    }
    let mut clocks = saved.terms.seats.iter().flat_map(|seat| seat.clock);
    if clocks.any(|clock| !(0.0..1e9).contains(&clock.left)) {
        return Err(StorageError::invalid(say!("record-impossible-clock")));
    }
    for list in [&saved.actions, &saved.undone, &saved.fated] {
        check_length(list.split_whitespace().count())?;
    }
    let (mut commentary, mut variations) =
        (saved.commentary, saved.variations.into_iter().peekable());
    nest_variations(&mut commentary.annotations, 1, &mut variations);
    if let Some(stray) = variations.next() {
        return Err(StorageError::Invalid(say!("record-stray-variation", depth = stray.depth)));
    }
    Ok(Record {
        commentary,
        seed: Seed(saved.seed),
        terms: saved.terms,
        tags: saved.tags,
        ending: saved.ending.map(|ending| ending.migrated(wanted)),
        actions: words(&saved.actions),
        undone: words(&saved.undone),
        recorded_chance: words(&saved.fated),
        held: saved.held.into_iter().map(|(seat, text)| (seat, words(&text))).collect(),
        ..blank
    })
}

pub fn write(record: &Record) -> Result<String, StorageError> {
    let mut variations = Vec::new();
    list_variations(&record.commentary.annotations, 1, &mut variations);
    let saved = SavedGame {
        version: VERSION,
        variant: record.variant.definition(),
        start: record.start.clone(),
        seed: record.seed.0,
        terms: record.terms.clone(),
        tags: record.tags.clone(),
        ending: record.ending.clone().map(SavedEnding::of),
        actions: record.actions.join(" "),
        undone: record.undone.join(" "),
        fated: record.recorded_chance.join(" "),
        held: record.held.iter().map(|(&seat, actions)| (seat, actions.join(" "))).collect(),
        commentary: Commentary {
            annotations: without_variations(&record.commentary.annotations),
            ..record.commentary.clone()
        },
        variations,
    };
    let style = PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = ron::ser::to_string_pretty(&saved, style).map_err(StorageError::unsupported)?;
    match text.len() as u64 >= MOST_MEGABYTES << 20 {
        true => {
            Err(StorageError::Unsupported(say!("format-too-large", megabytes = MOST_MEGABYTES)))
        }
        false => Ok(text + "\n"),
    }
}
