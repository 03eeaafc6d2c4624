//! A variant that is being made.

use itertools::Itertools;

use crate::{
    app::session::prelude::*,
    engine::{
        chess::{
            Betza, Role,
            rules::{Moves, PieceName},
        },
        storage::StorageError,
        variants::{Definition, RuleName, RuleOption, spell_rule},
    },
};

const MOVES: &str = "Moves";

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub name: String,
    pub start: String,
    /// Each with its options, as a variants file writes them between the brackets.
    pub rules: Vec<(RuleName, String)>,
    origin: Definition,
}

impl Draft {
    pub fn of(variant: &Variant, language: Language) -> Self {
        let with_options = |(name, settings): (RuleName, _)| {
            let spelled = spell_rule(name, settings);
            let options = spelled.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')'));
            (name, options.unwrap_or_default().to_owned())
        };
        let name = match variant.heading {
            None => variant.name.clone(),
            Some(_) => language.format(&say!("workshop-default-name", game = variant.title())),
        };
        let (rules, origin) =
            (variant.settings().map(with_options).collect(), variant.definition());
        Self { name, start: origin.start.clone(), rules, origin }
    }

    pub fn definition(&self) -> Definition {
        let spell = |(name, options): &(RuleName, String)| match options.trim() {
            "" => name.as_str().into(),
            options => format!("{}({options})", name.as_str()),
        };
        let summary = match self.origin.name == self.name {
            true => self.origin.summary.clone(),
            false => say!("workshop-default-summary", game = &self.origin.name).english(),
        };
        Definition {
            id: "workshop".into(),
            name: self.name.trim().into(),
            summary,
            start: self.start.clone(),
            rules: self.rules.iter().map(spell).collect(),
            ..self.origin.clone()
        }
    }

    /// Compiles the draft.
    pub fn game(&self) -> Result<Record, StorageError> {
        Record::new(self.definition().variant()?, None)
    }

    pub fn toggle(&mut self, rule: RuleName) {
        match self.rules.iter().position(|(name, _)| *name == rule) {
            Some(index) => _ = self.rules.remove(index),
            None => self.rules.push((rule, String::new())),
        }
    }

    pub fn has_moves(&self) -> bool {
        self.rules.iter().any(|(name, _)| name.as_str() == MOVES)
    }

    /// As this draft has it, even while the draft cannot be played.
    pub fn piece(&self, role: Role) -> (Betza, PieceName) {
        self.moves().of(role)
    }

    pub fn set_piece(&mut self, role: Role, piece: (Betza, PieceName)) {
        let options = self.moves().with(role, piece).options();
        self.rules.retain(|(name, _)| name.as_str() != MOVES);
        let rule = RuleName::all().find(|name| name.as_str() == MOVES);
        self.rules.extend(rule.map(|name| (name, options)));
    }

    fn moves(&self) -> Moves {
        let own = self.rules.iter().find(|(name, _)| name.as_str() == MOVES);
        own.and_then(|(_, options)| ron::from_str(&format!("({options})")).ok()).unwrap_or_default()
    }

    /// `variant` is this draft, compiled, which has the rule's other options apart.
    pub fn set(&mut self, variant: &Variant, rule: RuleName, setting: RuleOption) {
        let own = variant.settings().filter(|(name, _)| *name == rule).flat_map(|(_, all)| all);
        let others = own.filter(|other| other.option != setting.option);
        let all = others.chain([&setting]).join(", ");
        for (_, options) in self.rules.iter_mut().filter(|(name, _)| *name == rule) {
            options.clone_from(&all);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::variants::Catalogue;

    #[test]
    fn every_game_goes_into_the_workshop_unchanged_and_takes_any_tick_or_says_why_not() {
        for variant in Catalogue::built_in().games() {
            assert!(
                Draft::of(&variant, Language::ENGLISH).game().unwrap().variant.plays_as(&variant),
                "{}",
                variant.id
            );
        }
        for rule in RuleName::all() {
            let mut draft = Draft::of(
                &Catalogue::built_in()
                    .variant(if rule.is_bridge() { "kwai" } else { "chess" })
                    .unwrap(),
                Language::ENGLISH,
            );
            draft.toggle(rule);
            assert!(
                rule.passage().is_some()
                    && draft
                        .game()
                        .err()
                        .map(|fault| fault.to_string())
                        .is_none_or(|fault| fault.len() > 15 && !fault.contains("standalone-game"))
            );
        }
    }
}
