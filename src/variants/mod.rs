//! `variants.ron`: reading it, inheriting, combining and checking.

mod catalogue;
mod combine;
mod entry;
mod fault;
mod source;
#[cfg(test)]
mod tests;

pub use catalogue::{Catalogue, LoadError};
pub use combine::{Tweak, VariantError};
pub use entry::{RuleName, Setting};

use crate::chess::{Knob, Ruleset, listed, rules::StartError};

/// A game with all that it inherits worked out.
#[derive(Clone, Debug)]
pub struct Variant {
    /// One id, or several joined by `+`.
    pub id: String,
    pub name: String,
    pub summary: String,
    pub inventors: Vec<String>,
    /// The heading that it stands under in the menu.
    pub family: Option<String>,
    /// The id of the game within which the menu offers it.
    pub variation_of: Option<String>,
    /// Whether the menu offers it as a tick box with every game.
    pub is_extra: bool,
    /// Whether its own entry changes anything about its bases.
    pub has_own_rules: bool,
    /// The ids of all that it is made of, the most particular first.
    pub lineage: Vec<String>,
    start: String,
    rules: Vec<combine::NamedRule>,
}

impl Variant {
    pub fn credit(&self) -> Option<String> {
        (!self.inventors.is_empty())
            .then(|| format!("Invented by {}.", listed(&self.inventors, "and")))
    }

    /// Compiles the rules, for a game from `fen` or from the variant's own start.
    pub fn ruleset(&self, fen: Option<&str>) -> Result<Ruleset, StartError> {
        let rules: Vec<_> = self.rules.iter().map(|(_, rule)| rule.clone()).collect();
        Ruleset::new(&rules, fen.unwrap_or(&self.start))
    }

    /// The options that a player may set, each with its rule. `rules` is this variant, compiled.
    pub fn knobs(&self, rules: &Ruleset) -> Vec<(RuleName, Knob)> {
        let by_rule = self.rules.iter().zip(rules.knobs());
        by_rule
            .flat_map(|(&(name, _), knobs)| knobs.into_iter().map(move |knob| (name, knob)))
            .collect()
    }
}
