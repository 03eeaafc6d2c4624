//! The two families of games, wherever either will do.

use std::{collections::BTreeSet, sync::Arc};

use ron::error::SpannedResult;

use super::{RuleOption, entry::in_ron};
use crate::{
    engine::{
        bridge,
        chess::{self, Question, Side},
        game::{AllOptions, Equipment, Named, OptionSpec, Passage, Player, Seat},
    },
    language::{Message, Text, ToText},
};

/// Runs the same code on whichever family an enum holds.
macro_rules! for_family {
    ($either:ident, $value:expr, $inner:pat => $body:expr) => {
        match $value {
            $either::Chess($inner) => $body,
            $either::Bridge($inner) => $body,
        }
    };
}
pub(crate) use for_family;

/// A rule's place in the lists of chess and of bridge, taken as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleName(usize);

impl RuleName {
    /// As the menu calls it: "King capture" for `KingCapture`.
    pub fn title(self) -> Message {
        Message::find(&format!("rule-{}", self.as_str())).unwrap_or_default()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..chess::rules::KINDS.len() + bridge::rules::KINDS.len()).map(Self)
    }

    pub fn find(name: &str) -> Option<Self> {
        Self::all().find(|rule| rule.as_str() == name)
    }

    fn of_bridge(self) -> Option<&'static bridge::rules::Kind> {
        bridge::rules::KINDS.get(self.0.checked_sub(chess::rules::KINDS.len())?)
    }

    pub fn is_bridge(self) -> bool {
        self.of_bridge().is_some()
    }

    pub fn as_str(self) -> &'static str {
        self.of_bridge().map_or_else(|| chess::rules::KINDS[self.0].name, |kind| kind.name)
    }

    #[cfg(test)]
    pub fn options(self) -> Vec<String> {
        self.complete(&[]).into_iter().flatten().map(|(name, _)| name).collect()
    }

    /// Nothing, if the rule cannot be made with these.
    pub(super) fn complete(self, options: &[RuleOption]) -> Option<AllOptions> {
        let of_chess = || chess::rules::KINDS[self.0].complete;
        self.of_bridge().map_or_else(of_chess, |kind| kind.complete)(&in_ron(options))
    }

    /// The options that stand for these different values of one, if a mix can have them all.
    pub(super) fn join(self, settings: &[&RuleOption]) -> Option<Vec<RuleOption>> {
        let spell = |setting: &&RuleOption| {
            let all = self.complete(std::slice::from_ref(*setting))?;
            Some(all.get(&setting.option)?.as_str()?.to_owned())
        };
        let values: BTreeSet<_> = settings.iter().map(spell).collect::<Option<_>>()?;
        let values: Vec<_> = values.iter().map(String::as_str).collect();
        let joined = self.make("()").ok()?.chess()?.join(&settings.first()?.option, &values)?;
        let named = |(option, value): (&str, _)| RuleOption { option: option.into(), value };
        Some(joined.into_iter().map(named).collect())
    }

    /// What the rule book says of it, with its usual options.
    pub fn passage(self) -> Option<Passage> {
        match self.make("()").ok()? {
            Rule::Chess(rule) => Some(rule.passage(&Default::default())),
            Rule::Bridge(rule) => rule.passages(&Default::default()).into_iter().next(),
        }
    }

    pub(super) fn make(self, options: &str) -> SpannedResult<Rule> {
        match self.of_bridge() {
            Some(kind) => (kind.build)(options).map(Rule::Bridge),
            None => (chess::rules::KINDS[self.0].build)(options).map(Rule::Chess),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Rule {
    Chess(Arc<dyn chess::AnyRule>),
    Bridge(Arc<dyn bridge::AnyRule>),
}

impl Rule {
    pub(super) fn chess(&self) -> Option<&Arc<dyn chess::AnyRule>> {
        if let Self::Chess(rule) = self { Some(rule) } else { None }
    }

    pub(super) fn bridge(&self) -> Option<&Arc<dyn bridge::AnyRule>> {
        if let Self::Bridge(rule) = self { Some(rule) } else { None }
    }

    pub(super) fn reconciles(&self) -> &'static [[&'static str; 2]] {
        self.chess().map_or(&[], |rule| rule.reconciles())
    }

    pub(super) fn compromises(&self) -> &'static [chess::Compromise] {
        self.chess().map_or(&[], |rule| rule.compromises())
    }

    /// The rules that it requires: at least one from each list.
    pub(super) fn needs(&self) -> &'static [&'static [&'static str]] {
        self.chess().map_or(&[&["Rubber", "Chicago", "Duplicate"]], |rule| rule.needs())
    }

    /// What both rules decide, if they conflict. It completes "both decide …".
    pub(super) fn conflict_with(&self, earlier: &Self) -> Option<Message> {
        if let Some((rule, other)) = self.bridge().zip(earlier.bridge()) {
            return (rule.keeps_score() && other.keeps_score())
                .then_some(say!("clash-question-scoring"));
        }
        let other = earlier.chess()?;
        let Some(rule) = self.chess() else { return Some(say!("clash-question-family")) };
        rule.decides().iter().find(|it| other.decides().contains(it)).map(|it| it.wording())
    }

    pub(super) fn decides_victory(&self) -> bool {
        match self {
            Self::Chess(rule) => rule.decides().contains(&Question::Victory),
            Self::Bridge(rule) => rule.keeps_score(),
        }
    }
}

/// A variant, compiled.
#[derive(Clone)]
pub enum Rules {
    Chess(Arc<chess::Ruleset>),
    Bridge(Arc<bridge::Ruleset>),
}

impl Rules {
    pub fn chess(&self) -> Option<&Arc<chess::Ruleset>> {
        if let Self::Chess(rules) = self { Some(rules) } else { None }
    }

    /// What the players are called, in the order in which they are listed.
    pub fn seats(&self) -> Vec<Message> {
        match self {
            Self::Chess(_) => Side::ALL.map(Side::name).into(),
            Self::Bridge(rules) => {
                (0..rules.setup.players).map(|player| rules.setup.name_of(player)).collect()
            }
        }
    }

    pub fn usual_players(&self) -> Vec<Player> {
        for_family!(Self, self, rules => rules.usual_players())
    }

    /// Where one person alone would sit.
    pub fn usual_seat(&self) -> Seat {
        self.usual_players().iter().position(|&player| player == Player::Human).unwrap_or_default()
    }

    pub fn equipment(&self) -> Equipment {
        for_family!(Self, self, rules => rules.equipment())
    }

    pub fn goal(&self) -> Text {
        for_family!(Self, self, rules => rules.goal().to_text())
    }

    pub fn passages(&self) -> Vec<Passage> {
        for_family!(Self, self, rules => Vec::from_iter(rules.passages()))
    }

    /// For each of the variant's own rules.
    pub(super) fn option_specs(&self) -> Vec<Vec<OptionSpec>> {
        for_family!(Self, self, rules => rules.option_specs().collect())
    }
}

impl ToText for RuleName {
    fn to_text(&self) -> Text {
        Text::identifier(self.as_str(), self.title())
    }
}
