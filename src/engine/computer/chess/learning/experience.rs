//! What the computer has learnt: what ships with it, and what it has practised on this machine.

use std::{
    collections::BTreeMap,
    io,
    path::Path,
    sync::{Arc, LazyLock},
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::super::evaluation::network::{self, GameNetwork, Network};
use crate::{
    engine::{
        chess::Ruleset,
        storage::{StorageError, lock_folder, write_atomically},
        text::{self, TextError},
    },
    language::{Text, ToText},
};

/// Version 1 has no editions.
const VERSION: u32 = 2;
/// The edition that first had the network.
const NETWORK_EDITION: u32 = 2;
const MOST_MEGABYTES: u64 = 16;

static SHIPPED: LazyLock<Vec<Adjustment>> = LazyLock::new(|| {
    parse(include_str!("../../../../../assets/experience.ron")).expect("the tests load it")
});

/// For each group of features, by how much each weight changes, early and late.
pub type Changes = BTreeMap<String, Vec<(i16, i16)>>;

/// What practice in one game has changed about the weights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    /// The id of the game that was practised.
    pub game: String,
    /// It holds where the rules have all these [`Ruleset::traits`].
    pub rules: Vec<String>,
    /// Whether the aim was to lose pieces. It applies only to games that are the same in this.
    #[serde(default)]
    pub is_reversed: bool,
    /// Of what ships, the edition that first had it. Of a practice, the latest that it builds on.
    #[serde(default)]
    pub edition: u32,
    /// For both sides; or for the usual one, and then for the one that plays by other rules.
    pub changes: Vec<Changes>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    adjustments: Vec<Adjustment>,
}

#[derive(Clone, Debug)]
pub struct Experience {
    /// Each holds for every mix that has its rules.
    pub general: Vec<Adjustment>,
    /// Each holds for just the game in which it won its match.
    pub practised: Vec<Adjustment>,
    /// It corrects what `general` ships with.
    pub network: Option<Arc<Network>>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub enum KeepError {
    Overtaken,
    Storage(Box<StorageError>),
}

impl From<StorageError> for KeepError {
    fn from(cause: StorageError) -> Self {
        Self::Storage(cause.into())
    }
}

impl ToText for KeepError {
    fn to_text(&self) -> Text {
        match self {
            Self::Overtaken => say!("practice-overtaken").into(),
            Self::Storage(cause) => cause.to_text(),
        }
    }
}

impl Default for Experience {
    fn default() -> Self {
        Self { general: SHIPPED.clone(), network: Some(network::SHIPPED.clone()), ..Self::NONE }
    }
}

impl Experience {
    pub const NONE: Self = Self { general: Vec::new(), practised: Vec::new(), network: None };

    /// With what is in the player's file, if there is one.
    pub fn load(path: &Path) -> Result<Self, TextError> {
        Ok(Self { practised: read(path)?, ..Self::default() })
    }

    /// Adds to the player's file what has won a match against this experience.
    pub fn keep(
        &self,
        path: &Path,
        rules: &Ruleset,
        adjustment: Adjustment,
    ) -> Result<(), KeepError> {
        // Each adjustment is a difference, so two from the same start must not be added up.
        let is_current =
            |practised| Self { practised, ..self.clone() }.about(rules) == self.about(rules);
        match append(path, vec![adjustment], is_current)? {
            true => Ok(()),
            false => Err(KeepError::Overtaken),
        }
    }

    /// In the order in which they apply: what holds for any game, the parts of a mix together, and
    /// then each practice.
    pub fn about(&self, rules: &Ruleset) -> Vec<Vec<&Adjustment>> {
        let (traits, is_reversed) = (rules.traits(), rules.eval_hints().is_reversed);
        let holds = |it: &&Adjustment| {
            it.is_reversed == is_reversed && it.rules.iter().all(|one| traits.contains(one))
        };
        // A later release may give a rule more options.
        let names = |traits: &[String]| traits.iter().filter(|one| !one.contains('.')).count();
        let practised = self.practised.iter().filter(|it| names(&it.rules) == names(&traits));
        let practised = Vec::from_iter(practised.filter(holds));
        // What came after a practice has learnt much the same, and the two must not be added up.
        let edition = practised.first().map_or(u32::MAX, |first| first.edition);
        let general = self.general.iter().filter(holds).filter(|it| it.edition <= edition);
        let (common, parts) = general.partition(|it| it.rules.is_empty());
        [common, parts].into_iter().chain(practised.into_iter().map(|it| vec![it])).collect()
    }

    /// What has been practised of just this game.
    pub fn practice_of(&self, rules: &Ruleset) -> Vec<Adjustment> {
        self.about(rules).into_iter().skip(2).flatten().cloned().collect()
    }

    /// Adds another machine's practice of a game to the player's file, unless that has its own, since
    /// the two must not be added up. Returns whether it did.
    pub fn adopt(
        path: &Path,
        rules: &Ruleset,
        practice: Vec<Adjustment>,
    ) -> Result<bool, StorageError> {
        append(path, practice, |practised| {
            Self { practised, ..Self::NONE }.practice_of(rules).is_empty()
        })
    }

    pub fn edition(&self) -> u32 {
        let editions = self.general.iter().map(|it| it.edition);
        editions.chain(self.network.as_ref().map(|_| NETWORK_EDITION)).max().unwrap_or_default()
    }

    /// Like any later edition, the network is left out under a practice that came before it.
    pub fn network_for(&self, rules: &Ruleset) -> Option<GameNetwork> {
        let first = self.practice_of(rules).into_iter().next();
        let is_later = first.is_some_and(|practice| practice.edition < NETWORK_EDITION);
        self.network.as_ref().filter(|_| !is_later)?.for_game(rules)
    }
}

/// Only if `allows` what is stored. Returns whether it did. A file that cannot be read is left alone.
fn append(
    path: &Path,
    more: Vec<Adjustment>,
    allows: impl FnOnce(Vec<Adjustment>) -> bool,
) -> Result<bool, StorageError> {
    let unwritable =
        |error: io::Error| StorageError::Unwritable { path: path.into(), cause: error.into() };
    let _lock = lock_folder(path.parent().unwrap_or(path)).map_err(unwritable)?;
    let stored = read(path)?;
    let is_allowed = allows(stored.clone());
    if is_allowed {
        write(path, [stored, more].concat()).map_err(unwritable)?;
    }
    Ok(is_allowed)
}

fn parse(text: &str) -> Result<Vec<Adjustment>, TextError> {
    Ok(text::parse_versioned::<File>(text, VERSION)?.adjustments)
}

pub fn read(path: &Path) -> Result<Vec<Adjustment>, TextError> {
    match path.exists() {
        true => parse(&text::read(path, MOST_MEGABYTES)?).map_err(|error| error.in_file(path)),
        false => Ok(Vec::new()),
    }
}

pub fn write(path: &Path, adjustments: Vec<Adjustment>) -> io::Result<()> {
    let style = PrettyConfig::default().depth_limit(5).new_line("\n");
    let text = ron::ser::to_string_pretty(&File { version: VERSION, adjustments }, style)
        .map_err(io::Error::other)?;
    write_atomically(path, &(text + "\n"))
}
