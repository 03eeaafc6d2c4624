//! `variants.ron`: reading it, inheriting, combining and checking.

mod catalogue;
mod combine;
mod entry;
mod fault;
mod source;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use catalogue::{Catalogue, LoadError};
pub use combine::VariantError;

use crate::chess::{
    Ruleset, listed,
    rules::{AnyRule, StartError},
};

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
    /// The ids of all that it is made of, the most particular first.
    pub lineage: Vec<String>,
    start: String,
    rules: Vec<Arc<dyn AnyRule>>,
}

impl Variant {
    pub fn credit(&self) -> Option<String> {
        (!self.inventors.is_empty())
            .then(|| format!("Invented by {}.", listed(&self.inventors, "and")))
    }

    /// Compiles the rules, for a game from `fen` or from the variant's own start.
    pub fn ruleset(&self, fen: Option<&str>) -> Result<Ruleset, StartError> {
        Ruleset::new(&self.rules, fen.unwrap_or(&self.start))
    }
}
