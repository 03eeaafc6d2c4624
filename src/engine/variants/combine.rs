//! Works out one game from the entries that it inherits. A mix is a game with several bases.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use super::{MOST_MEGABYTES, RuleName, RuleOption, entry::Entry, family::Rule, fault::Fault};
use crate::engine::{chess::Compromise, game::listed, text::TextError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]

pub enum VariantError {
    #[error("{0}")]
    Unknown(String),
    #[error("{}", say!("combine-and-clash-both-decide", value = .0, other_value = .1, third_value = .2))]
    Clash(String, String, String),
    #[error("{}", say!("combine-rule-needs-rule", value = .0, other_value = .1))]
    Needs(&'static str, String),
    #[error(
        "{}", say!("combine-no-rule-says"))]
    NoVictory,
    #[error("{}", say!("combine-there-no-start"))]
    NoStart,
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error("{}: {cause}", path.display())]
    InFile { path: PathBuf, cause: Box<Self> },
    /// Of a game that stands alone, where no line or entry need be named.
    #[error("{}", .0.cause.replace(say!("of-it"), "").replace("`it`", say!("combine-this-game")))]
    Alone(Fault),
    #[error("{}", say!("combine-larger-than-mb", most_megabytes = MOST_MEGABYTES))]
    TooLarge,
    #[error("{}", say!("combine-another-game-there", value = .0))]
    IdTaken(String),
    #[error("{}", say!("combine-there-already-comments", value = .0))]
    Commented(String),
}

impl VariantError {
    pub fn in_file(self, path: &Path) -> Self {
        Self::InFile { path: path.into(), cause: self.into() }
    }
}

/// An entry, with every entry that it inherits from.
#[derive(Clone, Debug)]
pub struct Descendant {
    pub entry: Entry,
    pub ancestors: BTreeSet<usize>,
    /// The entries of its `by_default`.
    pub defaults: Vec<usize>,
}

/// A rule of a game, with all the options that make it so.
#[derive(Clone, Debug)]
pub struct NamedRule {
    pub name: RuleName,
    pub options: Vec<RuleOption>,
    pub rule: Rule,
}

/// An option that the player has set for one game, over whatever the entries say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tweak {
    pub rule: RuleName,
    pub setting: RuleOption,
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

    pub fn defaults(&self) -> Vec<usize> {
        self.members.iter().flat_map(|(_, one)| one.defaults.iter().copied()).collect()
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
                of(say!("combine-the-start"), first),
                of(say!("combine-the-start"), second),
                say!("combine-where-the-pieces-stand").into(),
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

    pub fn rules(&self, tweaks: &[Tweak]) -> Result<Vec<NamedRule>, VariantError> {
        let mut rules = self.all_rules(tweaks, &mut 0)?;
        settle_disputes(&mut rules, &mut 0)?;
        let rules: Vec<_> = rules.into_iter().map(|(rule, _)| rule).collect();
        check_needs(&rules)?;
        Ok(rules)
    }

    /// How many of its options and rules go together only because the player has asked for both.
    pub fn compromises(&self) -> usize {
        let mut count = 0;
        // A clash is found apart, and ends the count.
        _ = self
            .all_rules(&[], &mut count)
            .and_then(|mut rules| settle_disputes(&mut rules, &mut count));
        count
    }

    fn all_rules(
        &self,
        tweaks: &[Tweak],
        compromises: &mut usize,
    ) -> Result<Vec<(NamedRule, &'a Entry)>, VariantError> {
        let mut rules = Vec::new();
        for (name, source) in RuleName::all().filter_map(|name| Some((name, self.source_of(name)?)))
        {
            let tweaked =
                tweaks.iter().filter(|tweak| tweak.rule == name).map(|tweak| &tweak.setting);
            let mut options = self.options(name, compromises)?;
            options.retain(|given| tweaked.clone().all(|tweak| tweak.option != given.option));
            options.extend(tweaked.cloned());
            let rule = name.build(options.iter())?;
            rules.push((NamedRule { name, options, rule }, source));
        }
        Ok(rules)
    }

    /// A rule's options, each from the last entry that sets it.
    fn options(
        &self,
        name: RuleName,
        compromises: &mut usize,
    ) -> Result<Vec<RuleOption>, VariantError> {
        let given = |entry: &'a Entry| {
            entry
                .rules
                .iter()
                .filter(move |rule| rule.value.name == name)
                .flat_map(|rule| &rule.value.options)
        };
        let named: BTreeSet<_> = self
            .members
            .iter()
            .flat_map(|(_, one)| given(&one.entry))
            .map(|set| &set.option)
            .collect();
        // One value has many spellings, so compare what they mean.
        let meaning = |setting: &RuleOption| name.complete(std::slice::from_ref(setting));
        let spelled = |entry, setting| of(&format!("{}({setting})", name.as_str()), entry);
        let mut options = Vec::new();
        for &option in &named {
            let settings = self.last_words(|entry| given(entry).find(|set| set.option == *option));
            let (first, setting) = settings[0];
            let Some(&(second, other)) =
                settings[1..].iter().find(|(_, other)| meaning(other) != meaning(setting))
            else {
                options.push(setting.clone());
                continue;
            };
            let joined = name.join(&Vec::from_iter(settings.iter().map(|&(_, setting)| setting)));
            let is_free = |new: &RuleOption| new.option == *option || !named.contains(&new.option);
            let clash = || {
                VariantError::Clash(
                    spelled(first, setting),
                    spelled(second, other),
                    say!("combine-the-option-option", option),
                )
            };
            options.extend(joined.filter(|joined| joined.iter().all(is_free)).ok_or_else(clash)?);
            *compromises += 1;
        }
        Ok(options)
    }
}

/// Finds two rules that decide the same thing, unless a third has a way for them.
fn settle_disputes(
    rules: &mut Vec<(NamedRule, &Entry)>,
    compromises: &mut usize,
) -> Result<(), VariantError> {
    let reconciled: Vec<_> = rules.iter().flat_map(|(one, _)| one.rule.reconciles()).collect();
    let offered: Vec<_> = rules.iter().flat_map(|(one, _)| one.rule.compromises()).collect();
    let mut dropped = Vec::new();
    for (index, (one, source)) in rules.iter().enumerate() {
        for (rival, its_source) in &rules[..index] {
            let pair @ [first, second] = [rival.name.as_str(), one.name.as_str()];
            let Some(question) =
                one.rule.dispute_with(&rival.rule).filter(|_| !reconciled.contains(&&pair))
            else {
                continue;
            };
            if offered.contains(&&Compromise::First(pair)) {
                dropped.push(one.name);
            } else if !offered.contains(&&Compromise::Both(pair)) {
                return Err(VariantError::Clash(
                    of(first, its_source),
                    of(second, source),
                    question.into(),
                ));
            }
            *compromises += 1;
        }
    }
    rules.retain(|(one, _)| !dropped.contains(&one.name));
    Ok(())
}

fn check_needs(rules: &[NamedRule]) -> Result<(), VariantError> {
    let has = |needed: &&str| rules.iter().any(|other| other.name.as_str() == *needed);
    for NamedRule { name, rule, .. } in rules {
        if let Some(missing) = rule.needs().iter().find(|any| !any.iter().any(has)) {
            let missing: Vec<_> = missing.iter().map(ToString::to_string).collect();
            return Err(VariantError::Needs(name.as_str(), listed(&missing, say!("or"))));
        }
    }
    if rules.iter().any(|one| one.rule.decides_victory()) {
        Ok(())
    } else {
        Err(VariantError::NoVictory)
    }
}

fn of(part: &str, entry: &Entry) -> String {
    say!("combine-part-of-value", part, value = entry.id.value)
}
