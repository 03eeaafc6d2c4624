//! Our own format, which holds everything about one game.

use std::iter::Peekable;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{
    Annotation, Annotations, Commentary, Ending, Record, Terms, Variation, check_length,
    commentary::is_default,
};
use crate::engine::{
    game::Seed,
    text::{DEEPEST, parse_versioned},
    variants::Definition,
};

/// Version 1 lacks `commentary`, `variations` and claims, and so is read as it stands.
const VERSION: u32 = 2;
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
    #[serde(default, skip_serializing_if = "is_default")]
    commentary: Commentary,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<SavedVariation>,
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
        let actions = saved.actions.split_whitespace().map(String::from).collect();
        let variation = Variation { actions, annotations: saved.annotations };
        annotations.entry(saved.replaces).or_default().variations.push(variation);
    }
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
    let [actions, undone, recorded_chance] = lists.map(|list| list.map(String::from).collect());
    let (mut commentary, mut variations) =
        (saved.commentary, saved.variations.into_iter().peekable());
    nest_variations(&mut commentary.annotations, 1, &mut variations);
    if let Some(stray) = variations.next() {
        return Err(format!("a variation at depth {} has no line to leave", stray.depth));
    }
    Ok(Record {
        commentary,
        seed: Seed(saved.seed),
        terms: saved.terms,
        tags: saved.tags,
        ending: saved.ending,
        actions,
        undone,
        recorded_chance,
        ..blank
    })
}

pub fn write(record: &Record) -> Result<String, String> {
    let mut variations = Vec::new();
    list_variations(&record.commentary.annotations, 1, &mut variations);
    let saved = SavedGame {
        version: VERSION,
        variant: record.variant.definition(),
        start: record.start.clone(),
        seed: record.seed.0,
        terms: record.terms.clone(),
        tags: record.tags.clone(),
        ending: record.ending.clone(),
        actions: record.actions.join(" "),
        undone: record.undone.join(" "),
        fated: record.recorded_chance.join(" "),
        commentary: Commentary {
            annotations: without_variations(&record.commentary.annotations),
            ..record.commentary.clone()
        },
        variations,
    };
    let style = PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = ron::ser::to_string_pretty(&saved, style).map_err(|error| error.to_string())?;
    match text.len() as u64 >= MOST_MEGABYTES << 20 {
        true => {
            Err(format!("it would be larger than {MOST_MEGABYTES} MB, the limit for a saved game"))
        }
        false => Ok(text + "\n"),
    }
}
