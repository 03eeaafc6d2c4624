//! A whole game on its way to a file, the clipboard or a review.

use std::{path::Path, sync::Arc};

use super::{Family, Match};
use crate::engine::{
    game::{MatchResult, Reason, Seat},
    storage::{Format, Omissions, Record, SharedSlot, StorageError, UnsavedGames, write_game},
};

/// It has every secret, so it can be written out but not looked into.
#[derive(Clone, derive_more::From)]
pub struct Archive(Record);

/// A game that is over, and so has no more secrets.
pub struct Finished<G: Family> {
    pub rules: Arc<G>,
    pub actions: Vec<G::Action>,
    pub result: MatchResult,
}

impl<G: Family> Match<G> {
    pub fn archive(&self) -> Archive {
        let written = |actions: &Vec<_>| actions.iter().map(ToString::to_string).collect();
        let held = self.held.iter().map(|(&seat, actions)| (seat, written(actions))).collect();
        Archive(Record { held, ..self.record.clone() })
    }

    /// Once the game is over, when it has no more secrets.
    pub fn finished_record(&self) -> Option<Record> {
        self.result().map(|_| self.record.clone())
    }

    pub fn finished(&self) -> Option<Finished<G>> {
        Some(Finished {
            result: self.result()?,
            rules: self.rules().clone(),
            actions: self.history().actions.clone(),
        })
    }
}

impl<G: Family> Finished<G> {
    /// A game that is read from a file. Where the board has not decided it, the file's tags do.
    pub fn recorded(rules: &Arc<G>, record: Record) -> Self {
        let stated = record.stated_result().and_then(|stated| stated.winner);
        let winners = Vec::from_iter(stated.map(|side| side as Seat));
        let game = Match::new(rules, record);
        Self {
            result: game.result().unwrap_or(MatchResult { winners, reason: Reason::Decision }),
            rules: rules.clone(),
            actions: game.history().actions.clone(),
        }
    }
}

impl Archive {
    /// Whether there is nothing in it to lose.
    pub fn is_blank(&self) -> bool {
        let Record { actions, undone, recorded_chance, held, .. } = &self.0;
        [actions, undone, recorded_chance].iter().all(|list| list.is_empty()) && held.is_empty()
    }

    /// In the place of any earlier state of the same game.
    pub fn queue_for_saving(self, slot: &SharedSlot, unsaved: &mut UnsavedGames) {
        if !self.is_blank() {
            unsaved.put(slot, self.0);
        }
    }

    /// In the format that the file's name says.
    pub fn write_to(self, path: &Path) -> Result<Omissions, StorageError> {
        write_game(path, self.0)
    }

    pub fn into_text(self, format: Format) -> Result<String, StorageError> {
        format.write(&self.0.replayed()?, true)
    }
}
