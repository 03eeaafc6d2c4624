//! All the variants there are: the built-in ones, and those of a player's file.

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
    sync::LazyLock,
};

use itertools::Itertools;

use super::{
    OptionOverride, Rules, Variant, VariantError,
    combine::{Descendant, Lineage},
    definition::STANDALONE_ID,
    entry::{Entry, read_entries},
    fault::{Fault, unknown},
    for_family,
    source::Located,
};
use crate::{
    engine::{game::Playout, text},
    language::{Text, ToText},
};

const BUILT_IN: &str = include_str!("../../../variants.ron");
pub const MOST_MEGABYTES: u64 = 1;
const MOST_ANCESTORS: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    entries: Vec<Descendant>,
    /// A player's variant takes the id from a built-in one, so that no game we add later can make
    /// their file faulty.
    ids: HashMap<String, usize>,
}

impl Catalogue {
    pub fn built_in() -> Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
            Catalogue::default().with(BUILT_IN).expect("the tests load the built-in variants")
        });
        CATALOGUE.clone()
    }

    pub fn with_file(&self, path: &Path) -> Result<Self, VariantError> {
        self.with(&text::read(path, MOST_MEGABYTES)?)
            .map_err(|fault| VariantError::from(fault).in_file(path))
    }

    /// This catalogue and the variants in `text`, each of which is checked to be playable.
    pub fn with(&self, text: &str) -> Result<Self, Fault> {
        let mut extended = self.clone();
        let added = self.entries.len()..;
        for entry in read_entries(text)? {
            let earlier = extended.ids.insert(entry.id.value.clone(), extended.entries.len());
            if let Some(earlier) = earlier.filter(|index| added.contains(index)) {
                let line = extended.entries[earlier].entry.id.at.line;
                let cause = say!("variant-duplicate-id", id = entry.id.value, line);
                return Err(entry.id.fault(cause));
            }
            let (ancestors, defaults) = (BTreeSet::new(), Vec::new());
            extended.entries.push(Descendant { entry, ancestors, defaults });
        }
        let added = added.start..extended.entries.len();
        added.clone().try_for_each(|index| extended.trace_ancestors(self, &mut vec![index]))?;
        added.clone().try_for_each(|index| extended.find_defaults(index))?;
        added.into_iter().try_for_each(|index| extended.check(index))?;
        Ok(extended)
    }

    /// The games on offer, in the order of their files.
    pub fn games(&self) -> impl Iterator<Item = Variant> {
        let is_offered = |&index: &usize| {
            let entry = &self.entries[index].entry;
            !entry.template && self.ids[&entry.id.value] == index
        };
        (0..self.entries.len())
            .filter(is_offered)
            .filter_map(|index| self.combine(&[index], &[]).ok())
    }

    #[cfg(test)]
    pub fn chess_games(&self) -> impl Iterator<Item = Variant> {
        self.games().filter(|game| !game.is_bridge())
    }

    /// The ids that this catalogue has beyond `earlier`, and whether each replaces one there.
    pub fn added_to<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = (&'a str, bool)> {
        let ids = self.entries[earlier.entries.len()..].iter().map(Descendant::id);
        ids.map(|id| (id, earlier.ids.contains_key(id)))
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.ids.contains_key(id)
    }

    /// The variant with this id, or the mix of several joined by `+`.
    pub fn variant(&self, ids: &str) -> Result<Variant, VariantError> {
        self.tweaked(ids, &[])
    }

    /// The game that other programs call so, whatever their spaces and capitals, and even if a
    /// player's own has taken its id.
    pub fn known_as(&self, name: &str) -> Option<Variant> {
        let letters =
            |name: &str| name.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "");
        let is_it =
            |one: &Descendant| one.entry.known_as.iter().any(|own| letters(own) == letters(name));
        self.combine(&[self.entries.iter().rposition(is_it)?], &[]).ok()
    }

    pub fn tweaked(&self, ids: &str, tweaks: &[OptionOverride]) -> Result<Variant, VariantError> {
        let heads: Vec<_> = ids.split('+').map(|id| self.find(id.trim())).try_collect()?;
        self.combine(&heads.into_iter().unique().collect_vec(), tweaks)
    }

    fn find(&self, id: &str) -> Result<usize, VariantError> {
        let ids = self.entries.iter().map(Descendant::id);
        let missing = || VariantError::Invalid(unknown(say!("name-kind-variant"), id, ids));
        self.ids.get(id).copied().ok_or_else(missing)
    }

    /// The lineage of `heads`, with each of their defaults that neither clashes nor needs a compromise.
    fn with_defaults(&self, heads: &[usize]) -> Result<Lineage<'_>, VariantError> {
        let (mut members, mut clash) = (heads.to_vec(), None);
        for default in Lineage::of(heads, &self.entries).defaults() {
            let before = Lineage::of(&members, &self.entries).compromises();
            members.push(default);
            let lineage = Lineage::of(&members, &self.entries);
            if let Err(error @ VariantError::Clash(..)) = lineage.rules(&[]) {
                members.pop();
                clash.get_or_insert(error);
            } else if lineage.compromises() > before {
                members.pop();
            }
        }
        let lineage = Lineage::of(&members, &self.entries);
        match clash {
            // Nothing else took the default's place.
            Some(clash) if matches!(lineage.rules(&[]), Err(VariantError::Needs(..))) => Err(clash),
            _ => Ok(lineage),
        }
    }

    fn combine(&self, heads: &[usize], tweaks: &[OptionOverride]) -> Result<Variant, VariantError> {
        let lineage = self.with_defaults(heads)?;
        let joined = |separator, part: fn(&Entry) -> Option<&str>| {
            heads.iter().filter_map(|&head| part(&self.entries[head].entry)).join(separator)
        };
        let first = &self.entries[heads[0]].entry;
        let (start, rules) = match (lineage.start(), lineage.rules(tweaks)) {
            // Where rules clash too, they say more than two starts do.
            (Err(VariantError::Clash(..)), Err(clash @ VariantError::Clash(..))) => {
                return Err(clash);
            }
            (start, rules) => (start?, rules?),
        };
        Ok(Variant {
            id: joined("+", |entry| Some(&entry.id.value)),
            name: joined(" + ", |entry| Some(&entry.name)),
            summary: joined(" ", |entry| entry.summary.as_deref()),
            inventors: lineage.inventors(),
            known_as: first.known_as.iter().filter(|_| heads.len() == 1).cloned().collect(),
            heading: first.family.clone(),
            variation_of: first.base.clone().filter(|_| first.variation).map(|base| base.value),
            is_extra: first.extra,
            has_own_rules: first.start.is_some()
                || !first.rules.is_empty()
                || !first.without.is_empty(),
            lineage: lineage.ids(),
            start,
            rules,
        })
    }

    /// Fills in the ancestors of the last entry of `path`, in which each inherits from the next.
    fn trace_ancestors(&mut self, earlier: &Self, path: &mut Vec<usize>) -> Result<(), Fault> {
        let child = path[path.len() - 1];
        let Descendant { entry, ancestors, .. } = &self.entries[child];
        let Some(base) = entry.base.clone().filter(|_| ancestors.is_empty()) else { return Ok(()) };
        let own_id = entry.id.value.clone();
        let too_many = || base.fault(say!("variant-too-many-ancestors", limit = MOST_ANCESTORS));
        let mut ancestors = BTreeSet::new();
        for id in base.value.split('+').map(str::trim) {
            // A variant that replaces a built-in one may build on it.
            let replaced = earlier.ids.get(id).copied().filter(|_| id == own_id);
            let parent = replaced.map_or_else(|| self.find(id), Ok).map_err(|it| base.fault(it))?;
            if let Some(again) = path.iter().position(|&index| index == parent) {
                let cycle = path[again..].iter().chain([&parent]);
                let ids = cycle.map(|&index| self.entries[index].id()).join(" → ");
                return Err(base.fault(say!("variant-inheritance-loop", ids)));
            }
            if path.len() > MOST_ANCESTORS {
                return Err(too_many());
            }
            path.push(parent);
            self.trace_ancestors(earlier, path)?;
            path.pop();
            ancestors.extend(self.entries[parent].ancestors.iter().chain([&parent]));
        }
        if ancestors.len() > MOST_ANCESTORS {
            return Err(too_many());
        }
        self.entries[child].ancestors = ancestors;
        Ok(())
    }

    fn find_defaults(&mut self, index: usize) -> Result<(), Fault> {
        let find = |id: &Located<String>| self.find(&id.value).map_err(|error| id.fault(error));
        let defaults = self.entries[index].entry.by_default.iter().map(find).try_collect()?;
        self.entries[index].defaults = defaults;
        Ok(())
    }

    fn check(&self, index: usize) -> Result<(), Fault> {
        let Descendant { entry, ancestors, .. } = &self.entries[index];
        let inherited = Lineage::of(&Vec::from_iter(ancestors.iter().copied()), &self.entries);
        let absent = entry.without.iter().find(|name| inherited.source_of(name.value).is_none());
        if let Some(name) = absent {
            return Err(name.fault(say!("variant-without-absent-rule", rule = name.value.as_str())));
        }
        let variant = self.combine(&[index], &[]).map_err(|cause| match &*entry.id.value {
            STANDALONE_ID => entry.id.fault(say!("variant-fault-in-game", cause)),
            id => entry.id.fault(say!("variant-fault-in-entry", id, cause)),
        })?;
        let start = entry.start.as_ref().unwrap_or(&entry.id);
        let unplayable = |cause: Text| start.fault(say!("variant-unplayable-start", cause));
        let rules = variant.compile(None).map_err(|error| unplayable(error.to_text()))?;
        let end = for_family!(Rules, rules, it => Playout::new(&*it).outcome.map(|end| end.reason));
        match end {
            Some(reason) => Err(unplayable(say!("variant-over-at-start", reason))),
            None => Ok(()),
        }
    }
}
