//! A game as it is kept: its variant, its seed and its actions.

use serde::{Deserialize, Serialize};

use super::{Commentary, Terms, tags};
use crate::engine::{
    chess::{Outcome, Side},
    computer::Player,
    game::Seed,
    variants::{Rules, Variant},
};

/// Ten times the longest game of chess.
const MOST_ACTIONS: usize = 200_000;

pub fn check_length(actions: usize) -> Result<(), String> {
    match actions {
        ..=MOST_ACTIONS => Ok(()),
        _ => Err(format!("a game may have {MOST_ACTIONS} actions at most")),
    }
}

#[derive(Clone)]
pub struct Record {
    pub variant: Variant,
    /// In the place of the variant's own.
    pub start: Option<String>,
    /// The two above, compiled.
    pub rules: Rules,
    pub seed: Seed,
    pub terms: Terms,
    /// As PGN or PBN had them.
    pub tags: Vec<(String, String)>,
    pub commentary: Commentary,
    pub actions: Vec<String>,
    /// Actions that were taken back, and may be done again.
    pub undone: Vec<String>,
    /// All that chance has ever done here, undone or not, so that undoing buys nothing new.
    pub recorded_chance: Vec<String>,
    /// It comes after all actions, the undone too.
    pub ending: Option<Ending>,
}

/// An end of a chess game that is no action, such as a resignation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    /// 0 for White.
    pub winner: Option<usize>,
    pub reason: String,
}

impl Ending {
    pub fn of(outcome: Outcome) -> Self {
        Self { winner: outcome.winner.map(|side| side as usize), reason: outcome.reason.into() }
    }

    /// `claim` is the grounds on which a draw could be claimed as the game ended.
    pub fn outcome(&self, claim: Option<&'static str>) -> Outcome {
        let mut known = ["resignation", "agreement", "time"].into_iter().chain(claim);
        let reason = known.find(|&reason| reason == self.reason).unwrap_or("decision");
        Outcome { winner: self.winner.and_then(Side::try_index), reason }
    }
}

impl Record {
    /// A game that has not begun. In bridge one person sits South, and otherwise people sit everywhere.
    pub fn new(variant: Variant, start: Option<String>) -> Result<Self, String> {
        let unplayable = |error| format!("the position cannot be played: {error}");
        let rules = variant.compile(start.as_deref()).map_err(unplayable)?;
        let player =
            |seat| if variant.is_bridge() && seat != 2 { Player::Level3 } else { Player::Human };
        Ok(Self {
            terms: Terms::of(&(0..rules.seats().len()).map(player).collect::<Vec<_>>()),
            variant,
            start,
            rules,
            seed: Seed(0),
            tags: Vec::new(),
            commentary: Commentary::default(),
            actions: Vec::new(),
            undone: Vec::new(),
            recorded_chance: Vec::new(),
            ending: None,
        })
    }

    /// The same people and rules, with nothing played.
    pub fn afresh(&self, seed: Seed) -> Self {
        let mut terms = self.terms.clone();
        terms
            .seats
            .iter_mut()
            .flat_map(|seat| &mut seat.clock)
            .for_each(|clock| clock.left = clock.allowance.into());
        Self {
            seed,
            terms,
            tags: Vec::new(),
            commentary: Commentary::default(),
            actions: Vec::new(),
            undone: Vec::new(),
            recorded_chance: Vec::new(),
            ending: None,
            ..self.clone()
        }
    }

    /// Other programs' files have no seed, so chance gets a new one for playing on.
    pub fn seeded(self) -> Self {
        Self { seed: Seed::or_random(Some(self.seed.0).filter(|&seed| seed != 0)), ..self }
    }

    /// The player's own name, or else the seat's.
    pub fn name(&self, seat: usize) -> &str {
        let own =
            self.terms.seats.get(seat).map(|seat| seat.name.trim()).filter(|name| !name.is_empty());
        own.unwrap_or_else(|| self.rules.seats().get(seat).copied().unwrap_or_default())
    }

    /// Unless it is missing or unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tags::value(&self.tags, name)
    }

    /// Makes it a game that goes on from here, whatever came next and however that ended.
    pub fn branch(&mut self) {
        (self.undone, self.ending) = (Vec::new(), None);
        self.depart_after(self.actions.len());
    }

    /// What the game's file said of its further course is no longer true.
    fn depart_after(&mut self, actions: usize) {
        self.commentary.truncate(actions);
        self.tags.retain(|(name, _)| !tags::tells_of_the_end(name));
    }

    /// Takes note of how the live game stands. What was undone is kept for as long as it is followed.
    pub fn follow(&mut self, actions: Vec<String>, ending: Option<Ending>) {
        let whole: Vec<_> = self.actions.drain(..).chain(self.undone.drain(..)).collect();
        if !whole.starts_with(&actions) {
            self.depart_after(
                whole.iter().zip(&actions).take_while(|(old, new)| old == new).count(),
            );
        }
        self.undone = whole
            .strip_prefix(&actions[..])
            .filter(|_| ending.is_none())
            .unwrap_or_default()
            .to_vec();
        if self.undone.is_empty() {
            self.ending = ending;
        }
        for kind in ["card:", "roll:", "die:"] {
            let known =
                self.recorded_chance.iter().filter(|action| action.starts_with(kind)).count();
            self.recorded_chance.extend(
                actions.iter().filter(|action| action.starts_with(kind)).skip(known).cloned(),
            );
        }
        self.actions = actions;
    }

    /// Undoes or redoes, until so many actions are done.
    pub fn wind_to(&mut self, actions: usize) {
        self.actions.append(&mut self.undone);
        self.undone = self.actions.split_off(actions.min(self.actions.len()));
    }
}
