//! The tags that PGN and PBN share.

use itertools::Itertools;

use super::{Record, StorageError};
use crate::engine::{
    text::{parse_ron, quoted},
    variants::{Catalogue, Definition, Variant},
};

pub type Tags = Vec<(String, String)>;

/// Past so many, tags are taken for those of the next game.
pub const MOST: usize = 1000;

/// Holds a variant's whole definition, if its id would not bring it back.
pub const RULES: &str = "DiversionsRules";

/// Says how a game ended that did not end on the board, more exactly than `Termination` can.
pub const ENDING: &str = "DiversionsEnding";

/// The id of the game that other programs mix in by adding 960 to a name.
pub const CHESS960: &str = "chess960";

/// What other programs call a game with no variant.
const PLAIN: [&str; 5] = ["standard", "normal", "classical", "from position", "chess"];

/// Whether they name no variant.
pub fn is_plain(tags: &Tags) -> bool {
    value(tags, "Variant").is_none_or(|name| PLAIN.contains(&&*name.to_lowercase()))
}

/// The names of tags are alike in any case.
pub fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|own| own.eq_ignore_ascii_case(name))
}

pub fn is_result_tag(name: &str) -> bool {
    let of_chess = ["Result", "Termination", "PlyCount", ENDING];
    let of_bridge = ["Contract", "Declarer", "Score", "ScoreIMP", "ScoreMP", "ScorePercentage"];
    is_among(name, &of_chess) || is_among(name, &of_bridge)
}

/// The result of a game of chess as PGN writes it, from any way that it is typed or typeset.
pub fn read_result(word: &str) -> Option<&'static str> {
    if !word.starts_with(['0', '1', '½', '*']) || word.ends_with('.') {
        return None;
    }
    match word.replace(['–', '—', '−', '‑', ':'], "-").replace('½', "1/2").as_str() {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "1/2-1/2" | "1/2" | "0.5-0.5" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

/// As it is written.
pub fn get<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| &**value)
}

/// Unless it is missing or unknown.
pub fn value<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    Some(get(tags, name)?.trim()).filter(|value| !matches!(*value, "" | "?"))
}

pub fn set(tags: &mut Tags, name: &str, value: impl Into<String>) {
    match tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
        Some((_, old)) => *old = value.into(),
        None => tags.push((name.into(), value.into())),
    }
}

/// Keeps a repeated tag beside the earlier one. A tag of the `roster` stands only once, so there
/// the later value holds. Returns whether that has displaced another.
pub fn add(tags: &mut Tags, name: String, value: String, roster: &[&str]) -> bool {
    match tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(&name)) {
        Some((_, earlier)) if *earlier == value => return false,
        Some((_, earlier)) if is_among(&name, roster) => {
            *earlier = value;
            return true;
        }
        _ => tags.push((name, value)),
    }
    false
}

/// The `roster` first, in its order and with `?` for what is unknown, and then the others by name.
pub fn in_export_order<'a>(tags: &'a Tags, roster: &[&'a str]) -> Vec<(&'a str, &'a str)> {
    let first = roster.iter().map(|&name| (name, get(tags, name).unwrap_or("?")));
    let all = tags.iter().map(|(name, value)| (&**name, &**value));
    let others = all.filter(|(name, _)| !is_among(name, roster)).sorted_by_key(|&(name, _)| name);
    first.chain(others).collect()
}

/// `escaped` has had its backslashes dealt with, which PGN and PBN do differently.
pub fn line(name: &str, escaped: &str) -> String {
    let name = name.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '_', "");
    let value = escaped.replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

/// Makes the empty record that a game's tags call for. Most games of a file call for the same,
/// so the last one is kept.
pub struct BlankRecords<'a> {
    catalogue: &'a Catalogue,
    /// The variant of a game that names none.
    usual: &'static str,
    /// With the values of the two tags that named its variant.
    last: Option<([Option<String>; 2], Record)>,
}

impl<'a> BlankRecords<'a> {
    pub fn new(catalogue: &'a Catalogue, usual: &'static str) -> Self {
        Self { catalogue, usual, last: None }
    }

    pub fn make(&mut self, tags: &Tags, start: Option<String>) -> Result<Record, StorageError> {
        let names = [RULES, "Variant"].map(|name| value(tags, name).map(String::from));
        let record = match self.last.take().filter(|(last_names, _)| *last_names == names) {
            Some((_, last)) if last.start == start => last,
            Some((_, last)) => Record::new(last.variant, start)?,
            None => Record::new(variant(tags, self.usual, self.catalogue)?, start)?,
        };
        Ok(self.last.insert((names, record)).1.clone())
    }

    /// The `Variant` tag for the game that the tags name with these others mixed in, if they mix.
    pub fn name_with(&self, tags: &Tags, ids: &[&str]) -> Option<String> {
        let named = variant(tags, self.usual, self.catalogue).ok()?.id;
        let parts = [&*named].into_iter().filter(|&id| id != self.usual).chain(ids.iter().copied());
        let mix = self.catalogue.variant(&Vec::from_iter(parts).join("+")).ok()?;
        let is_new = mix.id != named && value(tags, RULES).is_none();
        is_new.then(|| mix.known_as.into_iter().next().unwrap_or(mix.id))
    }
}

/// The variant that the tags name, by its id, its name or what other programs call it.
fn variant(tags: &Tags, usual: &str, catalogue: &Catalogue) -> Result<Variant, StorageError> {
    if let Some(text) = value(tags, RULES) {
        let damaged = |cause| StorageError::Invalid(say!("record-damaged-tag", tag = RULES, cause));
        return Ok(parse_ron::<Definition>(text).map_err(damaged)?.variant()?);
    }
    let name = value(tags, "Variant").unwrap_or(usual);
    // Such as `Atomic960`. A game that cannot be shuffled has no castling to change.
    let shuffled = || {
        let name = name.to_lowercase();
        let (before, after) = name.split_once(CHESS960).or_else(|| name.split_once("960"))?;
        let rest = format!("{before}{after}");
        let base = find(rest.trim_matches(|it: char| !it.is_alphanumeric()), usual, catalogue)?;
        Some(catalogue.variant(&format!("{}+{CHESS960}", base.id)).unwrap_or(base))
    };
    let found = find(name, usual, catalogue).or_else(shuffled);
    found.ok_or_else(|| {
        StorageError::Invalid(say!("record-unknown-variant", variant = quoted(name)))
    })
}

fn find(name: &str, usual: &str, catalogue: &Catalogue) -> Option<Variant> {
    let lowercase = name.to_lowercase();
    let id = if PLAIN.contains(&&*lowercase) { usual } else { &lowercase };
    let by_name = || catalogue.games().find(|game| game.name.eq_ignore_ascii_case(name));
    let found = catalogue.variant(name).ok().or_else(|| catalogue.known_as(name));
    found.or_else(|| catalogue.variant(id).ok()).or_else(by_name)
}

pub fn name_variant(tags: &mut Tags, variant: &Variant, usual: &str) {
    tags.retain(|(name, _)| name != RULES);
    let built_in =
        Catalogue::built_in().variant(&variant.id).ok().filter(|own| own.plays_as(variant));
    let is_built_in = built_in.is_some();
    if variant.id != usual || !is_built_in {
        let known = built_in.and_then(|own| own.known_as.into_iter().next());
        set(tags, "Variant", known.unwrap_or_else(|| variant.id.clone()));
    }
    if !is_built_in {
        set(tags, RULES, ron::to_string(&variant.definition()).unwrap_or_default());
    }
}
