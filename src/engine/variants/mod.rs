//! `variants.ron`: reading it, inheriting, combining and checking.

#[cfg(test)]
mod book_tests;
mod catalogue;
mod combine;
mod definition;
mod editing;
mod entry;
mod family;
mod fault;
mod source;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::{
    engine::{
        bridge,
        chess::{Ruleset, StartError},
        game::{OptionSpec, listed},
    },
    language::translated,
};

pub use catalogue::{Catalogue, MOST_MEGABYTES};
pub use combine::{Tweak, VariantError};
pub use definition::{Definition, spell_rule};
pub use editing::{Namesake, add_entries};
pub use entry::RuleOption;
pub(crate) use family::for_family;
pub use family::{RuleName, Rules};
pub use fault::Fault;

/// A game with all that it inherits worked out.
#[derive(Clone, Debug)]
pub struct Variant {
    /// One id, or several joined by `+`.
    pub id: String,
    pub name: String,
    pub summary: String,
    pub inventors: Vec<String>,
    /// What other programs call it. A mix has no such name.
    pub known_as: Vec<String>,
    /// The heading that it stands under in the menu.
    pub heading: Option<String>,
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

/// Why a variant cannot be played from a start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompileError {
    #[error(transparent)]
    Position(#[from] StartError),
    #[error(transparent)]
    Deal(#[from] bridge::NotationError),
    #[error("{}", say!("variants-is-no-chess-game", value = .0))]
    NotChess(String),
    #[error("{}", say!("variants-is-no-bridge-game", value = .0))]
    NotBridge(String),
}

impl Variant {
    /// `name` and `summary` go into files. These two are in the current language, if the game is ours.
    pub fn shown_name(&self) -> String {
        Vec::from_iter(self.name.split(" + ").map(translated)).join(" + ")
    }

    pub fn shown_summary(&self) -> String {
        // That of a mix is its parts', run together.
        let (mut shown, mut part) = (Vec::new(), String::new());
        for sentence in self.summary.split_inclusive(". ") {
            part += sentence;
            if translated(part.trim_end()) != part.trim_end() {
                shown.push(translated(std::mem::take(&mut part).trim_end()).to_owned());
            }
        }
        shown.extend(Some(part).filter(|part| !part.is_empty()));
        shown.join(" ")
    }

    pub fn credit(&self) -> Option<String> {
        (!self.inventors.is_empty())
            .then(|| say!("variants-invented-by-list", list = listed(&self.inventors, say!("and"))))
    }

    /// Its own start position.
    pub fn start(&self) -> &str {
        &self.start
    }

    pub fn is_bridge(&self) -> bool {
        self.rules.iter().any(|one| one.name.is_bridge())
    }

    /// Whether the two are of one family, and so might mix.
    pub fn is_akin(&self, other: &Self) -> bool {
        self.is_bridge() == other.is_bridge()
    }

    /// Compiles the rules, for a game from `start` or from the variant's own.
    pub fn compile(&self, start: Option<&str>) -> Result<Rules, CompileError> {
        Ok(match self.is_bridge() {
            true => Rules::Bridge(Arc::new(self.bridge(start)?)),
            false => Rules::Chess(Arc::new(self.ruleset(start)?)),
        })
    }

    /// The same, where only chess will do.
    pub fn ruleset(&self, fen: Option<&str>) -> Result<Ruleset, CompileError> {
        let rules: Option<Vec<_>> =
            self.rules.iter().map(|one| one.rule.chess().cloned()).collect();
        let no_chess = || CompileError::NotChess(self.id.clone());
        Ok(Ruleset::new(&rules.ok_or_else(no_chess)?, &self.start, fen)?)
    }

    /// The same, where only bridge will do.
    pub fn bridge(&self, start: Option<&str>) -> Result<bridge::Ruleset, CompileError> {
        let rules: Option<Vec<_>> =
            self.rules.iter().map(|one| one.rule.bridge().cloned()).collect();
        let rules = rules.ok_or_else(|| CompileError::NotBridge(self.id.clone()))?;
        Ok(bridge::Ruleset::new(&rules, &start.unwrap_or(&self.start).parse()?)?)
    }

    /// The options that a player may set, each with its rule. `rules` is this variant, compiled.
    pub fn option_specs(&self, rules: &Rules) -> Vec<(RuleName, OptionSpec)> {
        let by_rule = self.rules.iter().zip(rules.option_specs());
        by_rule
            .flat_map(|(one, option_specs)| {
                option_specs.into_iter().map(|option_spec| (one.name, option_spec))
            })
            .collect()
    }
}
