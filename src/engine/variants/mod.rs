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
mod handicap;
mod length;
mod source;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use catalogue::{Catalogue, MOST_MEGABYTES};
pub use combine::{OptionOverride, VariantError};
pub use definition::{Definition, spell_rule};
pub use editing::{OnDuplicateId, add_entries};
pub use entry::{RuleOption, is_variants_file};
pub(crate) use family::for_family;
pub use family::{RuleName, Rules};
pub use handicap::Handicap;

use crate::{
    engine::{
        bridge,
        chess::{Ruleset, StartError},
        game::OptionSpec,
    },
    language::{Language, Message, Text, ToText},
};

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
    /// Whether the menu offers to mix it into every game.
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
#[error("{}", self.english())]
pub enum CompileError {
    Position(#[from] StartError),
    Deal(#[from] bridge::NotationError),
    NotChess(String),
    NotBridge(String),
}

impl ToText for CompileError {
    fn to_text(&self) -> Text {
        match self {
            Self::Position(cause) => cause.to_text(),
            Self::Deal(cause) => cause.to_text(),
            Self::NotChess(id) => say!("variant-not-chess", id),
            Self::NotBridge(id) => say!("variant-not-bridge", id),
        }
    }
}

impl Variant {
    /// `name` and `summary` go into files. These two are for a screen, and translate our own games.
    pub fn title(&self) -> Text {
        self.with_our_messages(&self.name, "")
    }

    pub fn description(&self) -> Text {
        self.with_our_messages(&self.summary, "-summary")
    }

    /// The heading that it stands under in the menu.
    pub fn family_title(&self) -> Text {
        let Some(heading) = &self.heading else { return say!("menu-own-games").into() };
        let id = format!("family-{}", heading.to_lowercase().replace(' ', "-").replace('\'', ""));
        Message::find(&id).map_or_else(|| heading.to_text(), Text::from)
    }

    /// A mix runs its parts' words together, and a part may be the player's own.
    fn with_our_messages(&self, written: &str, suffix: &str) -> Text {
        let ids = self.lineage.iter().flat_map(|id| id.split('+')).chain(self.id.split('+'));
        let ours = ids.filter_map(|id| Message::find(&format!("game-{id}{suffix}")));
        let ours =
            Vec::from_iter(ours.map(|message| (Language::ENGLISH.message(message), message)));
        let separator = if suffix.is_empty() { " + " } else { " " };
        let (mut parts, mut rest) = (Vec::new(), written);
        while !rest.is_empty() {
            let after = |english: &str| match rest.strip_prefix(english)? {
                "" => Some(""),
                more => more.strip_prefix(separator),
            };
            let found = ours.iter().find_map(|&(it, message)| Some((message.into(), after(it)?)));
            let (own, more) = rest.split_once(separator).unwrap_or((rest, ""));
            let (part, more): (Text, _) = found.unwrap_or((own.into(), more));
            parts.push(part);
            rest = more;
        }
        Text::join(separator, parts)
    }

    pub fn credit(&self) -> Option<Text> {
        (!self.inventors.is_empty())
            .then(|| say!("menu-inventors", inventors = Text::all_of(&self.inventors)))
    }

    /// Its own start position.
    pub fn start(&self) -> &str {
        &self.start
    }

    pub fn is_bridge(&self) -> bool {
        self.rules.iter().any(|one| one.name.is_bridge())
    }

    /// Whether it is chess with heraldic dice or cards, without compiling it.
    pub fn has_dice_or_cards(&self) -> bool {
        self.rules.iter().any(|one| matches!(one.name.as_str(), "Dice" | "Pack"))
    }

    /// Whether the two are of one family, and so might mix.
    pub fn is_same_family(&self, other: &Self) -> bool {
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
        by_rule.flat_map(|(one, specs)| specs.into_iter().map(|spec| (one.name, spec))).collect()
    }
}
