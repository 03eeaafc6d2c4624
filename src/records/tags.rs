//! The tags that PGN and PBN share.

use crate::{
    text::{parse_ron, quoted},
    variants::{Catalogue, Definition, Variant},
};

pub type Tags = Vec<(String, String)>;

/// Past so many, tags are taken for those of the next game.
pub const MOST: usize = 1000;

/// Holds a variant's whole definition, if its id would not bring it back.
pub const RULES: &str = "DiversionsRules";

/// Unless it is missing or unknown.
pub fn value<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    let (_, value) = tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
    Some(value.trim()).filter(|value| !matches!(*value, "" | "?"))
}

pub fn set(tags: &mut Tags, name: &str, value: impl Into<String>) {
    match tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
        Some((_, old)) => *old = value.into(),
        None => tags.push((name.into(), value.into())),
    }
}

/// The `roster` first, in its order and with `?` for what is unknown, and then the others.
pub fn write(tags: &Tags, roster: &[&str]) -> String {
    let known = |name: &str| tags.iter().find(|(own, _)| own == name).map(|(_, value)| &**value);
    let first = roster.iter().map(|&name| (name, known(name).unwrap_or("?")));
    let others = tags
        .iter()
        .map(|(name, value)| (&**name, &**value))
        .filter(|(name, _)| !roster.contains(name));
    first.chain(others).map(|(name, value)| line(name, value)).collect()
}

pub fn line(name: &str, value: &str) -> String {
    let name: String =
        name.chars().filter(|&symbol| symbol.is_alphanumeric() || symbol == '_').collect();
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

/// The variant that the tags name, by its id, its name or what other programs call it.
pub fn variant(tags: &Tags, usual: &str, catalogue: &Catalogue) -> Result<Variant, String> {
    if let Some(text) = value(tags, RULES) {
        let definition: Definition =
            parse_ron(text).map_err(|error| format!("the tag {RULES} is damaged: {error}"))?;
        return definition.variant();
    }
    let name = value(tags, "Variant").unwrap_or(usual);
    let id = match name.to_lowercase().as_str() {
        "standard" | "normal" | "classical" | "from position" => usual.into(),
        "antichess" | "giveaway" | "losing chess" => "suicide".into(),
        id => id.to_owned(),
    };
    let by_name = || catalogue.games().find(|game| game.name.eq_ignore_ascii_case(name));
    let found = catalogue.variant(name).or_else(|_| catalogue.variant(&id)).ok().or_else(by_name);
    found.ok_or_else(|| format!("the variant {} is not one that Diversions plays", quoted(name)))
}

pub fn name_variant(tags: &mut Tags, variant: &Variant, usual: &str) {
    tags.retain(|(name, _)| name != RULES);
    let is_built_in =
        Catalogue::built_in().variant(&variant.id).is_ok_and(|own| own.plays_as(variant));
    if variant.id != usual || !is_built_in {
        set(
            tags,
            "Variant",
            if variant.id == "suicide" && is_built_in { "Antichess" } else { &variant.id },
        );
    }
    if !is_built_in {
        set(tags, RULES, ron::to_string(&variant.definition()).unwrap_or_default());
    }
}
