//! Works out one game from the entries that it inherits. A mix is a game with several bases.

use std::{collections::BTreeSet, sync::Arc};

use super::entry::{Entry, RuleName, Setting};
use crate::chess::rules::{AnyRule, Question};

#[derive(Debug, thiserror::Error)]
pub enum VariantError {
    #[error("{0}")]
    Unknown(String),
    #[error("{0} and {1} clash: both decide {2}")]
    Clash(String, String, String),
    #[error("the rule {0} needs the rule {1}")]
    Needs(&'static str, &'static str),
    #[error("no rule says how the game is won; add Checkmate or KingCapture, or give a `base`")]
    NoVictory,
    #[error("there is no start position; give a `start` or a `base`")]
    NoStart,
}

/// An entry, with every entry that it inherits from.
#[derive(Clone, Debug)]
pub struct Descendant {
    pub entry: Entry,
    pub ancestors: BTreeSet<usize>,
}

/// The entries that make up one game.
pub struct Lineage<'a> {
    members: Vec<(usize, &'a Descendant)>,
}

impl<'a> Lineage<'a> {
    pub fn of(heads: &[usize], all: &'a [Descendant]) -> Self {
        let inherited = heads.iter().flat_map(|&head| &all[head].ancestors);
        let members: BTreeSet<_> = heads.iter().chain(inherited).copied().collect();
        Self { members: members.into_iter().map(|index| (index, &all[index])).collect() }
    }

    /// What members say on one point, less those that a descendant of theirs overrules.
    fn last_words<T>(&self, says: impl Fn(&'a Entry) -> Option<T>) -> Vec<(&'a Entry, T)> {
        let speakers: Vec<_> =
            self.members.iter().filter(|(_, one)| says(&one.entry).is_some()).collect();
        let stands = |index| !speakers.iter().any(|(_, other)| other.ancestors.contains(index));
        let standing = speakers.iter().filter(|(index, _)| stands(index));
        standing.filter_map(|(_, one)| Some((&one.entry, says(&one.entry)?))).collect()
    }

    /// Heirs before their bases.
    pub fn ids(&self) -> Vec<String> {
        let mut members = self.members.clone();
        members.sort_by_key(|(_, one)| std::cmp::Reverse(one.ancestors.len()));
        members.iter().map(|(_, one)| one.entry.id.value.clone()).collect()
    }

    pub fn inventors(&self) -> Vec<String> {
        let named = self.members.iter().filter_map(|(_, one)| one.entry.inventor.clone());
        named.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn start(&self) -> Result<String, VariantError> {
        let starts = self.last_words(|entry| Some(&entry.start.as_ref()?.value));
        let (first, start) = *starts.first().ok_or(VariantError::NoStart)?;
        match starts.iter().find(|(_, other)| *other != start) {
            None => Ok(start.clone()),
            Some((second, _)) => Err(VariantError::Clash(
                of("the start", first),
                of("the start", second),
                "where the pieces stand".into(),
            )),
        }
    }

    /// The entry that brings a rule in, unless one drops it. Between equals, dropping wins.
    pub fn source_of(&self, name: RuleName) -> Option<&'a Entry> {
        let mentions = self.last_words(|entry| {
            let drops = entry.without.iter().any(|dropped| dropped.value == name);
            (drops || entry.rules.iter().any(|rule| rule.value.name == name)).then_some(drops)
        });
        mentions
            .first()
            .filter(|_| mentions.iter().all(|&(_, drops)| !drops))
            .map(|&(entry, _)| entry)
    }

    pub fn rules(&self) -> Result<Vec<Arc<dyn AnyRule>>, VariantError> {
        let mut rules: Vec<(RuleName, &Entry, Arc<dyn AnyRule>)> = Vec::new();
        for (name, source) in RuleName::all().filter_map(|name| Some((name, self.source_of(name)?)))
        {
            let rule =
                name.build(self.options(name)?.into_iter()).map_err(VariantError::Unknown)?;
            let rival = |question| {
                Some((
                    question,
                    rules.iter().find(|(.., other)| other.decides().contains(question))?,
                ))
            };
            if let Some((question, (rival, its_source, _))) = rule.decides().iter().find_map(rival)
            {
                let (first, second) = (of(rival.as_str(), its_source), of(name.as_str(), source));
                return Err(VariantError::Clash(first, second, question.wording().into()));
            }
            rules.push((name, source, rule));
        }
        for (name, _, rule) in &rules {
            let is_missing =
                |needed: &&&str| !rules.iter().any(|(other, ..)| other.as_str() == **needed);
            if let Some(needed) = rule.needs().iter().find(is_missing) {
                return Err(VariantError::Needs(name.as_str(), needed));
            }
        }
        if !rules.iter().any(|(.., rule)| rule.decides().contains(&Question::Victory)) {
            return Err(VariantError::NoVictory);
        }
        Ok(rules.into_iter().map(|(.., rule)| rule).collect())
    }

    /// A rule's options, each from the last entry that sets it.
    fn options(&self, name: RuleName) -> Result<Vec<&'a Setting>, VariantError> {
        let given = |entry: &'a Entry| {
            entry
                .rules
                .iter()
                .filter(move |rule| rule.value.name == name)
                .flat_map(|rule| &rule.value.options)
        };
        let options: BTreeSet<_> = self
            .members
            .iter()
            .flat_map(|(_, one)| given(&one.entry))
            .map(|set| &set.option)
            .collect();
        // One value has many spellings, so compare the rules that they make.
        let meaning = |setting: &Setting| format!("{:?}", name.build([setting].into_iter()));
        let spelled = |entry, setting| of(&format!("{}({setting})", name.as_str()), entry);
        let settle = |option: &String| {
            let settings = self.last_words(|entry| given(entry).find(|set| set.option == *option));
            let (first, setting) = settings[0];
            match settings[1..].iter().find(|(_, other)| meaning(other) != meaning(setting)) {
                None => Ok(setting),
                Some(&(second, other)) => Err(VariantError::Clash(
                    spelled(first, setting),
                    spelled(second, other),
                    format!("the option `{option}`"),
                )),
            }
        };
        options.into_iter().map(settle).collect()
    }
}

fn of(part: &str, entry: &Entry) -> String {
    format!("{part} of `{}`", entry.id.value)
}
