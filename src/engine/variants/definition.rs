//! A variant written out in full, so that it needs no other.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Catalogue, MOST_MEGABYTES, RuleName, RuleOption, Variant, VariantError, combine::NamedRule,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    pub id: String,
    pub name: String,
    pub summary: String,
    pub inventors: Vec<String>,
    pub start: String,
    /// As a variants file writes them.
    pub rules: Vec<String>,
}

/// Like `Hand(size: 8)`.
pub fn spell_rule(name: RuleName, options: &[RuleOption]) -> String {
    // A value may end in a comment, which needs its line end.
    let spell = |option: &RuleOption| {
        let end = if option.value.contains("//") { "\n" } else { "" };
        option.to_string().trim_end().to_owned() + end
    };
    match options {
        [] => name.as_str().into(),
        _ => format!("{}({})", name.as_str(), options.iter().map(spell).join(", ")),
    }
}

impl Variant {
    pub fn definition(&self) -> Definition {
        Definition {
            id: self.id.clone(),
            name: self.name.clone(),
            summary: self.summary.clone(),
            inventors: self.inventors.clone(),
            start: self.start.clone(),
            rules: self.rules.iter().map(|one| spell_rule(one.name, &one.options)).collect(),
        }
    }

    /// Whether the two have the same start, rules and options.
    pub fn plays_as(&self, other: &Self) -> bool {
        let meaning = |one: &NamedRule| (one.name, one.name.complete(&one.options));
        let rules = |variant: &Self| {
            let is_idle = |one: &&NamedRule| one.rule.bridge().is_some_and(|rule| rule.is_idle());
            Vec::from_iter(variant.rules.iter().filter(|one| !is_idle(one)).map(meaning))
        };
        self.start == other.start && rules(self) == rules(other)
    }

    pub fn settings(&self) -> impl Iterator<Item = (RuleName, &[RuleOption])> {
        self.rules.iter().map(|one| (one.name, &*one.options))
    }
}

/// For a game that is in no file, so that a fault has no entry to name.
pub(super) const STANDALONE_ID: &str = "standalone-game";

impl Definition {
    /// As an entry of a variants file, under this id.
    pub fn entry(&self, id: &str) -> String {
        let quoted = |text: &str| ron::to_string(text).unwrap_or_default();
        let fields =
            [("id", id), ("name", &self.name), ("summary", &self.summary), ("start", &self.start)];
        let fields: String =
            fields.map(|(name, text)| format!("            {name}: {},\n", quoted(text))).concat();
        format!("        (\n{fields}            rules: [{}],\n        ),\n", self.rules.join(", "))
    }

    /// Parses and checks the definition.
    pub fn variant(&self) -> Result<Variant, VariantError> {
        let file = format!("(version: 1, variants: [{}])", self.entry(STANDALONE_ID));
        if file.len() as u64 > MOST_MEGABYTES << 20 {
            let cause = say!("variant-file-too-large", megabytes = MOST_MEGABYTES);
            return Err(VariantError::Invalid(cause));
        }
        // The file is our own, so its lines mean nothing to the player.
        let catalogue =
            Catalogue::default().with(&file).map_err(|fault| VariantError::Invalid(fault.cause))?;
        let variant = catalogue.variant(STANDALONE_ID)?;
        let lineage = self.id.split('+').map(String::from).collect();
        Ok(Variant { id: self.id.clone(), inventors: self.inventors.clone(), lineage, ..variant })
    }
}
