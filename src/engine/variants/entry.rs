//! One variant as it is written in a file, before anything is inherited.

use std::fmt;

use itertools::Itertools;
use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, Visitor},
};

use super::{
    RuleName, VariantError,
    family::Rule,
    fault::{Fault, reword, unknown},
    source::{Located, Source, skip_comments},
};
use crate::engine::text::check_version;

/// The newest format of a variants file that this build reads. Version 1 has no `practice`.
const VERSION: u32 = 2;

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: Located<String>,
    pub name: String,
    pub summary: Option<String>,
    pub inventor: Option<String>,
    /// What other programs call it. PGN is written with the first.
    pub known_as: Vec<String>,
    /// The heading that it stands under in the menu.
    pub family: Option<String>,
    /// Offered as a choice within its base, and not as a game of its own.
    pub variation: bool,
    /// Only a base for other variants, and not offered as a game.
    pub template: bool,
    /// Offered as something to mix into every game.
    pub extra: bool,
    pub base: Option<Located<String>>,
    /// Variants that are mixed in, each unless that would clash.
    pub by_default: Vec<Located<String>>,
    pub start: Option<Located<String>>,
    pub without: Vec<Located<RuleName>>,
    pub rules: Vec<Located<RuleUse>>,
}

impl RuleName {
    pub fn build(self, options: &[RuleOption]) -> Result<Rule, VariantError> {
        self.make(&in_ron(options))
            .map_err(|error| VariantError::Invalid(reword(&error.code, say!("name-kind-option"))))
    }
}

pub(super) fn in_ron(options: &[RuleOption]) -> String {
    format!("({})", options.iter().map(|option| format!("{option}\n,")).collect::<String>())
}

/// A rule with the options that one entry gives it.
#[derive(Clone, Debug)]
pub struct RuleUse {
    pub name: RuleName,
    pub options: Vec<RuleOption>,
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{option}: {value}")]
pub struct RuleOption {
    pub option: String,
    /// In RON.
    pub value: String,
}

/// Read first and alone, so that a newer file is not taken for a faulty one.
#[derive(Deserialize)]
struct Header<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawFile<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
    variants: Vec<RawEntry<'a>>,
    /// What the computer has learnt of these games. Only an import reads it.
    #[serde(rename = "practice")]
    _practice: Option<IgnoredAny>,
}

/// Raw values keep their place in the text, for faults that only show later.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawEntry<'a> {
    #[serde(borrow)]
    id: &'a RawValue,
    name: Option<String>,
    summary: Option<String>,
    inventor: Option<String>,
    family: Option<String>,
    #[serde(default)]
    known_as: Vec<String>,
    #[serde(default)]
    variation: bool,
    #[serde(default)]
    template: bool,
    #[serde(default)]
    extra: bool,
    base: Option<&'a RawValue>,
    #[serde(default)]
    by_default: Vec<&'a RawValue>,
    start: Option<&'a RawValue>,
    #[serde(default)]
    without: Vec<&'a RawValue>,
    #[serde(default)]
    rules: Vec<&'a RawValue>,
}

/// Whether a text is meant as a variants file, sound or not, and not as a game.
pub fn is_variants_file(text: &str) -> bool {
    let is_field = |name: &str| {
        let mut after = text.match_indices(name).map(|(at, _)| &text[at + name.len()..]);
        after.any(|rest| rest.trim_start().starts_with(':'))
    };
    let is_ron = skip_comments(text).starts_with(['(', '#']);
    is_ron && is_field("variants") && !is_field("actions")
}

pub fn read_entries(text: &str) -> Result<Vec<Entry>, Fault> {
    let source = Source::new(text);
    if skip_comments(text).is_empty() {
        let cause = say!("variant-file-empty", version = 1);
        return Err(Fault::new(source.locate(text), cause));
    }
    let file = source.parse::<RawFile>(text);
    let header = file.as_ref().map(|file| file.version);
    if let Ok(version) = header.or_else(|_| source.parse(text).map(|Header { version }| version)) {
        let Located { value, at } = source.read(version)?;
        check_version(value, VERSION).map_err(|cause| Fault::new(at, cause))?;
    }
    file?.variants.into_iter().map(|raw| read_entry(&source, raw)).collect()
}

fn read_entry<'a>(source: &Source<'a>, raw: RawEntry<'a>) -> Result<Entry, Fault> {
    let id = source.read::<String>(raw.id)?;
    if id.value.is_empty() || id.value.starts_with('-') || !id.value.chars().all(is_id_char) {
        return Err(id.fault(say!("variant-bad-id", id = id.value.escape_debug())));
    }
    let rules: Vec<_> = raw.rules.iter().map(|raw| read_rule(source, raw)).try_collect()?;
    let without = raw.without.iter().map(|raw| read_name(source, raw).map(|(name, _)| name));
    let without: Vec<_> = without.try_collect()?;
    let dropped = without.iter().map(|name| (name.value, name.at));
    let named = dropped.chain(rules.iter().map(|rule| (rule.value.name, rule.at)));
    if let Some((name, at)) = named.duplicates_by(|(name, _)| name.as_str()).next() {
        return Err(Fault::new(at, say!("variant-duplicate-rule", rule = name.as_str())));
    }
    Ok(Entry {
        name: one_line(raw.name.as_ref().unwrap_or(&id.value)),
        summary: raw.summary.as_deref().map(one_line),
        inventor: raw.inventor.as_deref().map(one_line),
        family: raw.family.as_deref().map(one_line),
        known_as: raw.known_as.iter().map(|name| one_line(name)).collect(),
        variation: raw.variation,
        template: raw.template,
        extra: raw.extra,
        by_default: raw.by_default.iter().map(|raw| source.read(raw)).try_collect()?,
        base: raw.base.map(|raw| source.read(raw)).transpose()?,
        start: raw.start.map(|raw| source.read(raw)).transpose()?,
        id,
        without,
        rules,
    })
}

fn is_id_char(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '-' | '_')
}

/// Long text may be wrapped in the file, but is one line with no tab wherever it is shown.
fn one_line(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).join(" ")
}

/// The name that a rule begins with, and the text after it.
fn read_name<'a>(
    source: &Source<'a>,
    raw: &'a RawValue,
) -> Result<(Located<RuleName>, &'a str), Fault> {
    let text = skip_comments(raw.get_ron());
    let at = source.locate(text);
    let (name, rest) = text.split_at(text.find(|symbol| !is_id_char(symbol)).unwrap_or(text.len()));
    if name.is_empty() {
        return Err(Fault::new(at, say!("variant-expected-rule")));
    }
    let Some(value) = RuleName::find(name) else {
        let names = RuleName::all().map(RuleName::as_str);
        return Err(Fault::new(at, unknown(say!("name-kind-rule"), name, names)));
    };
    Ok((Located { value, at }, skip_comments(rest)))
}

fn read_rule<'a>(source: &Source<'a>, raw: &'a RawValue) -> Result<Located<RuleUse>, Fault> {
    let (Located { value: name, at }, rest) = read_name(source, raw)?;
    let RawOptions(written) =
        if rest.is_empty() { RawOptions::default() } else { source.parse(rest)? };
    let mut options = Vec::new();
    for (option, value) in written {
        let value = skip_comments(value.get_ron()).into();
        options.push(RuleOption { option: option.into(), value });
        if let Err(cause) = name.build(&options) {
            let cause = say!("variant-fault-in-option", rule = name.as_str(), option, cause);
            return Err(Fault::new(source.locate(option), cause));
        }
    }
    Ok(Located { value: RuleUse { name, options }, at })
}

/// `(name: value, …)` with any names.
#[derive(Default)]
struct RawOptions<'a>(Vec<(&'a str, &'a RawValue)>);

impl<'de> Deserialize<'de> for RawOptions<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], Self::default())
    }
}

impl<'de> Visitor<'de> for RawOptions<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("options, like (size: 8)")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(option) = map.next_entry()? {
            self.0.push(option);
        }
        Ok(self)
    }
}
