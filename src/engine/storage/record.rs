//! A game as it is kept: its variant, its seed and its actions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Commentary, StorageError, Terms, tags};
use crate::{
    engine::{
        game::{Player, Reason, Seat, Seed},
        variants::{Handicap, Rules, Variant},
    },
    language::{Text, ToText},
};

/// Ten times the longest game of chess.
const MOST_ACTIONS: usize = 200_000;
/// For a player who had run out of time, or the game would end again at once.
const GRACE_SECONDS: f64 = 15.0;

pub fn check_length(actions: usize) -> Result<(), StorageError> {
    match actions {
        ..=MOST_ACTIONS => Ok(()),
        _ => Err(StorageError::Invalid(say!("record-too-many-actions", limit = MOST_ACTIONS))),
    }
}

/// Its seed and actions hold every secret, so only the engine reads them.
#[derive(Clone)]
pub struct Record {
    pub variant: Variant,
    /// In the place of the variant's own.
    pub start: Option<String>,
    /// The two above, compiled.
    pub rules: Rules,
    pub(in crate::engine) seed: Seed,
    pub terms: Terms,
    /// As PGN or PBN had them.
    pub tags: Vec<(String, String)>,
    pub commentary: Commentary,
    pub(in crate::engine) actions: Vec<String>,
    /// Actions that were taken back, and may be done again.
    pub(in crate::engine) undone: Vec<String>,
    /// All that chance has ever done here, undone or not, so that undoing buys nothing new.
    pub(in crate::engine) recorded_chance: Vec<String>,
    /// Secret choices of seats whose turn has not come. A match takes them over.
    pub(in crate::engine) held: BTreeMap<Seat, Vec<String>>,
    /// It comes after all actions, the undone too.
    pub(in crate::engine) ending: Option<Ending>,
}

/// An ending that is not one of the game's actions, such as a resignation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winners: Vec<Seat>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Resignation,
    Agreement,
    Time,
    /// Of a draw that the rules allow.
    Claim,
}

impl Cause {
    /// `grounds` are those on which a draw could be claimed.
    pub fn reason(self, grounds: Option<Reason>) -> Reason {
        match self {
            Self::Resignation => Reason::Resignation,
            Self::Agreement => Reason::Agreement,
            Self::Time => Reason::Time,
            Self::Claim => grounds.unwrap_or(Reason::Decision),
        }
    }
}

impl Record {
    /// A game that has not begun. In bridge one person sits South, and otherwise people sit everywhere.
    pub fn new(variant: Variant, start: Option<String>) -> Result<Self, StorageError> {
        let rules = variant.compile(start.as_deref())?;
        Ok(Self::unplayed(variant, start, rules))
    }

    fn unplayed(variant: Variant, start: Option<String>, rules: Rules) -> Self {
        Self {
            terms: Terms::of(&rules.usual_players()),
            variant,
            start,
            rules,
            seed: Seed(0),
            tags: Vec::new(),
            commentary: Commentary::default(),
            actions: Vec::new(),
            undone: Vec::new(),
            recorded_chance: Vec::new(),
            held: BTreeMap::new(),
            ending: None,
        }
    }

    pub fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    pub fn with_terms(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }

    /// With the same kind of player in every seat.
    pub fn with_players(self, player: Player) -> Self {
        Self { terms: Terms::of(&vec![player; self.terms.seats.len()]), ..self }
    }

    pub fn with_actions(self, actions: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { actions: actions.into_iter().map(Into::into).collect(), ..self }
    }

    /// For a game that has not begun.
    pub fn with_handicap(self, handicap: Option<Handicap>) -> Result<Self, StorageError> {
        let variant = self.variant.with_handicap(handicap)?;
        Ok(Self { rules: variant.compile(self.start.as_deref())?, variant, ..self })
    }

    /// The same people and seed, from another position.
    pub fn starting_from(&self, start: String) -> Result<Self, StorageError> {
        let Self { seed, terms, .. } = self.afresh(self.seed);
        Ok(Self { seed, terms, ..Self::new(self.variant.clone(), Some(start))? })
    }

    #[cfg(test)]
    pub fn actions(&self) -> &[String] {
        &self.actions
    }

    /// Chance does these things, in their order, for as long as it can.
    #[cfg(test)]
    pub fn with_chance(self, recorded_chance: Vec<String>) -> Self {
        Self { recorded_chance, ..self }
    }

    /// How many actions are done.
    pub fn plies(&self) -> usize {
        self.actions.len()
    }

    /// Unless the actions before it have been undone.
    pub(in crate::engine) fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|_| self.undone.is_empty())
    }

    /// The same people and rules, with nothing played.
    pub fn afresh(&self, seed: Seed) -> Self {
        let mut terms = self.terms.clone();
        for clock in terms.seats.iter_mut().flat_map(|seat| &mut seat.clock) {
            clock.left = clock.allowance.into();
        }
        let blank = Self::unplayed(self.variant.clone(), self.start.clone(), self.rules.clone());
        Self { seed, terms, ..blank }
    }

    /// Other programs' files have no seed, so chance gets a new one for playing on.
    pub fn seeded(self) -> Self {
        Self { seed: Seed::or_random(Some(self.seed.0).filter(|&seed| seed != 0)), ..self }
    }

    /// The player's own name, or else the seat's.
    pub fn name(&self, seat: Seat) -> Text {
        if let Some(opponent) = self.terms.opponent(seat) {
            return opponent.name.into();
        }
        self.own_name(seat).map_or_else(|| self.rules.seats().get(seat).to_text(), Text::from)
    }

    /// Like "Ann (White)". In a game of two, the computer goes by that name.
    pub fn title(&self, seat: Seat) -> Text {
        let is_computer = !self.terms.is_person(seat) && self.terms.seats.len() == 2;
        let place = self.rules.seats()[seat];
        match self.own_name(seat).filter(|&own| own != place.english()) {
            _ if let Some(opponent) = self.terms.opponent(seat) => {
                text!(opponent.name, " (", place, ")")
            }
            Some(own) => text!(own, " (", place, ")"),
            None if is_computer => say!("summary-computer-player", seat = place),
            None => place.into(),
        }
    }

    fn own_name(&self, seat: Seat) -> Option<&str> {
        Some(self.terms.seats.get(seat)?.name.trim()).filter(|name| !name.is_empty())
    }

    /// Unless it is missing or unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tags::value(&self.tags, name)
    }

    /// Makes it a game that goes on from here, whatever came next and however that ended.
    pub(in crate::engine) fn branch(&mut self) {
        (self.undone, self.ending) = (Vec::new(), None);
        self.depart_after(self.actions.len());
    }

    /// What the game's file said of its further course is no longer true.
    fn depart_after(&mut self, actions: usize) {
        self.commentary.truncate(actions);
        self.tags.retain(|(name, _)| !tags::is_result_tag(name));
    }

    /// Makes it a game that goes on from these actions, which may leave its own.
    pub(in crate::engine) fn branch_at(&mut self, actions: Vec<String>) {
        let common = self.actions.iter().zip(&actions).take_while(|(old, new)| old == new).count();
        self.depart_after(common);
        self.actions = actions;
        self.reopen();
        self.branch();
    }

    /// What was undone is kept for as long as it is followed.
    pub(in crate::engine) fn push(&mut self, action: String) {
        match self.undone.first() == Some(&action) {
            true => (_, self.ending) = (self.undone.remove(0), None),
            false => self.branch(),
        }
        self.actions.push(action);
    }

    /// Takes back its ending.
    pub(in crate::engine) fn reopen(&mut self) {
        self.ending = None;
        self.held.clear();
        let clocks = self.terms.seats.iter_mut().flat_map(|seat| &mut seat.clock);
        clocks.filter(|clock| clock.left == 0.0).for_each(|clock| clock.left = GRACE_SECONDS);
    }

    /// Undoes or redoes, until so many actions are done.
    pub(in crate::engine) fn wind_to(&mut self, actions: usize) {
        self.actions.append(&mut self.undone);
        self.undone = self.actions.split_off(actions.min(self.actions.len()));
    }
}
