//! Stepping through a game that goes on meanwhile.

use super::{Family, Match, Snapshot, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    First,
    Back,
    Forward,
    Last,
    /// To just after so many actions.
    At(usize),
}

/// A copy of a match, in which nothing can be played.
pub struct LookBack<G: Family> {
    copy: Match<G>,
    /// After so many actions, somebody had a choice.
    stops: Vec<usize>,
    may_branch: bool,
}

impl<G: Family> Match<G> {
    /// At the present, to begin with.
    pub fn look_back(&self) -> LookBack<G> {
        let mut copy = Self::new(self.rules(), self.record.clone());
        copy.record.undone.clear();
        copy.is_paused = true;
        let stops = self.history().stops.iter().map(|stop| stop.actions).collect();
        let may_branch = self.record.terms.allows_undo || self.result().is_some();
        LookBack { copy, stops, may_branch }
    }
}

impl<G: Family> LookBack<G> {
    pub fn step(&mut self, look: Look) {
        let (now, mut stops) = (self.copy.record.actions.len(), self.stops.iter().copied());
        self.copy.wind_to(match look {
            Look::First => stops.next().unwrap_or(now),
            Look::Back => stops.rfind(|&stop| stop < now).unwrap_or(now),
            Look::Forward => stops.find(|&stop| stop > now).unwrap_or(usize::MAX),
            Look::Last => usize::MAX,
            Look::At(actions) => actions,
        });
    }

    /// How many actions have been played.
    pub fn actions(&self) -> usize {
        self.copy.record.actions.len()
    }

    pub fn is_at_present(&self) -> bool {
        self.copy.record.undone.is_empty()
    }

    pub fn snapshot(&self, viewer: Viewer, effects_seen: usize) -> Snapshot<G> {
        self.copy.snapshot_since(viewer, effects_seen)
    }

    #[cfg(test)]
    pub fn game(&self) -> &Match<G> {
        &self.copy
    }

    /// Where undo is off, the game must be over first.
    pub fn may_branch(&self) -> bool {
        self.may_branch
    }

    /// A game of its own, that goes on from here.
    pub fn branch(mut self) -> Option<Match<G>> {
        self.copy.record.reopen();
        self.copy.record.branch();
        (self.copy.is_paused, self.copy.turns_paid) = (false, 0);
        self.may_branch.then_some(self.copy)
    }
}
