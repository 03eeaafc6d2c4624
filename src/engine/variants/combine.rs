//! Works out one game from the entries that it inherits. A mix is a game with several bases.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use itertools::Itertools;

use super::{
    RuleName, RuleOption, definition::STANDALONE_ID, entry::Entry, family::Rule, fault::Fault,
};
use crate::{
    engine::{chess::Compromise, text::TextError},
    language::{Text, ToText},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum VariantError {
    InFile { path: PathBuf, cause: Box<Self> },
    Text(#[from] TextError),
    Fault(#[from] Fault),
    Clash(Text, Text, Text),
    Needs(RuleName, Text),
    NoStart,
    Invalid(Text),
}

impl ToText for VariantError {
    fn to_text(&self) -> Text {
        match self {
            Self::InFile { path, cause } => text!(path.display(), ": ", cause),
            Self::Text(cause) => cause.to_text(),
            Self::Fault(cause) => cause.to_text(),
            Self::Clash(one, other, question) => say!("clash-between", one, other, question),
            Self::Needs(rule, needed) => say!("variant-rule-needs-another", rule, needed),
            Self::NoStart => say!("variant-no-start").into(),
            Self::Invalid(cause) => cause.clone(),
        }
    }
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

impl Descendant {
    pub fn id(&self) -> &str {
        &self.entry.id.value
    }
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
pub struct OptionOverride {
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
        let members = heads.iter().chain(inherited).sorted().dedup();
        Self { members: members.map(|&index| (index, &all[index])).collect() }
    }

    /// The value that each member sets, except where a descendant overrides it.
    fn effective_values<T>(
        &self,
        value_of: impl Fn(&'a Entry) -> Option<T>,
    ) -> Vec<(&'a Entry, T)> {
        let setters: Vec<_> =
            self.members.iter().filter(|(_, one)| value_of(&one.entry).is_some()).collect();
        let stands = |index| !setters.iter().any(|(_, other)| other.ancestors.contains(index));
        let standing = setters.iter().filter(|(index, _)| stands(index));
        standing.filter_map(|(_, one)| Some((&one.entry, value_of(&one.entry)?))).collect()
    }

    /// The members' ids, with descendants before their bases.
    pub fn ids(&self) -> Vec<String> {
        let members = self.members.iter().sorted_by_key(|(_, one)| Reverse(one.ancestors.len()));
        members.map(|(_, one)| one.id().into()).collect()
    }

    pub fn defaults(&self) -> Vec<usize> {
        self.members.iter().flat_map(|(_, one)| one.defaults.iter().copied()).collect()
    }

    pub fn inventors(&self) -> Vec<String> {
        let named = self.members.iter().filter_map(|(_, one)| one.entry.inventor.clone());
        named.sorted().dedup().collect()
    }

    pub fn start(&self) -> Result<String, VariantError> {
        let starts = self.effective_values(|entry| Some(&entry.start.as_ref()?.value));
        let (first, start) = *starts.first().ok_or(VariantError::NoStart)?;
        match starts.iter().find(|(_, other)| *other != start) {
            None => Ok(start.clone()),
            Some((second, _)) => Err(VariantError::Clash(
                say!("clash-start-of-game", game = first.id.value),
                say!("clash-start-of-game", game = second.id.value),
                say!("clash-question-start").into(),
            )),
        }
    }

    /// The entry that brings a rule in, unless one drops it. Between equals, dropping wins.
    pub fn source_of(&self, name: RuleName) -> Option<&'a Entry> {
        let mentions = self.effective_values(|entry| {
            let drops = entry.without.iter().any(|dropped| dropped.value == name);
            (drops || entry.rules.iter().any(|rule| rule.value.name == name)).then_some(drops)
        });
        let &(first, _) = mentions.first()?;
        mentions.iter().all(|&(_, drops)| !drops).then_some(first)
    }

    pub fn rules(&self, tweaks: &[OptionOverride]) -> Result<Vec<NamedRule>, VariantError> {
        let mut rules = self.all_rules(tweaks, &mut 0)?;
        resolve_conflicts(&mut rules, &mut 0)?;
        let rules: Vec<_> = rules.into_iter().map(|(rule, _)| rule).collect();
        check_needs(&rules)?;
        Ok(rules)
    }

    /// How many of its options and rules go together only because the player has asked for both.
    pub fn compromises(&self) -> usize {
        let mut count = 0;
        // A clash is found apart, and ends the count.
        let rules = self.all_rules(&[], &mut count);
        _ = rules.and_then(|mut rules| resolve_conflicts(&mut rules, &mut count));
        count
    }

    fn all_rules(
        &self,
        tweaks: &[OptionOverride],
        compromises: &mut usize,
    ) -> Result<Vec<(NamedRule, &'a Entry)>, VariantError> {
        let mut rules = Vec::new();
        for name in RuleName::all() {
            let Some(source) = self.source_of(name) else { continue };
            let tweaked =
                tweaks.iter().filter(|tweak| tweak.rule == name).map(|tweak| &tweak.setting);
            let mut options = self.options(name, compromises)?;
            options.retain(|given| tweaked.clone().all(|tweak| tweak.option != given.option));
            options.extend(tweaked.cloned());
            let rule = name.build(&options)?;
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
            let uses = entry.rules.iter().filter(move |rule| rule.value.name == name);
            uses.flat_map(|rule| &rule.value.options)
        };
        let all_given = self.members.iter().flat_map(|(_, one)| given(&one.entry));
        let named: BTreeSet<_> = all_given.map(|set| &set.option).collect();
        // One value has many spellings, so compare what they mean.
        let meaning = |setting: &RuleOption| name.complete(std::slice::from_ref(setting));
        let spelled = |entry, setting| of(format!("{}({setting})", name.as_str()), entry);
        let mut options = Vec::new();
        for &option in &named {
            let settings =
                self.effective_values(|entry| given(entry).find(|set| set.option == *option));
            let (first, setting) = settings[0];
            let rival = settings[1..].iter().find(|(_, other)| meaning(other) != meaning(setting));
            let Some(&(second, other)) = rival else {
                options.push(setting.clone());
                continue;
            };
            let joined = name.join(&Vec::from_iter(settings.iter().map(|&(_, setting)| setting)));
            let is_free = |new: &RuleOption| new.option == *option || !named.contains(&new.option);
            let clash = || {
                let question = say!("clash-question-option", option);
                VariantError::Clash(spelled(first, setting), spelled(second, other), question)
            };
            options.extend(joined.filter(|joined| joined.iter().all(is_free)).ok_or_else(clash)?);
            *compromises += 1;
        }
        Ok(options)
    }
}

/// Finds two rules that decide the same thing, unless a third has a way for them.
fn resolve_conflicts(
    rules: &mut Vec<(NamedRule, &Entry)>,
    compromises: &mut usize,
) -> Result<(), VariantError> {
    let reconciled: Vec<_> = rules.iter().flat_map(|(one, _)| one.rule.reconciles()).collect();
    let offered: Vec<_> = rules.iter().flat_map(|(one, _)| one.rule.compromises()).collect();
    let mut dropped = Vec::new();
    for (index, (one, source)) in rules.iter().enumerate() {
        for (rival, its_source) in &rules[..index] {
            let pair = [rival.name.as_str(), one.name.as_str()];
            let question = one.rule.conflict_with(&rival.rule);
            let Some(question) = question.filter(|_| !reconciled.contains(&&pair)) else {
                continue;
            };
            if offered.contains(&&Compromise::First(pair)) {
                dropped.push(one.name);
            } else if !offered.contains(&&Compromise::Both(pair)) {
                let (first, second) = (of(rival.name, its_source), of(one.name, source));
                return Err(VariantError::Clash(first, second, question.into()));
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
            let missing = missing.iter().copied().map(RuleName::find);
            return Err(VariantError::Needs(*name, Text::one_of(missing)));
        }
    }
    if !rules.iter().any(|one| one.rule.decides_victory()) {
        return Err(VariantError::Invalid(say!("variant-no-way-to-win").into()));
    }
    Ok(())
}

fn of(part: impl ToText, entry: &Entry) -> Text {
    if entry.id.value == STANDALONE_ID {
        return part.to_text();
    }
    say!("clash-part-of-game", part, game = entry.id.value)
}
