//! Undo and redo.

use super::{Family, Match, Refusal, history::History};

impl<G: Family> Match<G> {
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.check_undo()?;
        let goal = match self.record.ending() {
            Some(_) => self.record.actions.len(),
            None => self.personal_stops(self.history()).last().ok_or(Refusal::NowhereToGo)?,
        };
        self.reopen_at(goal);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        self.check_undo()?;
        let (record, now) = (&self.record, self.record.actions.len());
        record.undone.first().ok_or(Refusal::NowhereToGo)?;
        let whole = [&record.actions[..], &record.undone].concat();
        let (history, _) = History::replay(self.rules(), &whole, &record.terms);
        let goal = self.personal_stops(&history).find(|&stop| stop > now);
        self.reopen_at(goal.unwrap_or(whole.len()));
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> Result<(), Refusal> {
        self.turn_state().allows_take_back.then(|| self.discard_last(1)).ok_or(Refusal::NotNow)
    }

    /// For good: they cannot be redone.
    pub(super) fn discard_last(&mut self, actions: usize) {
        if actions > 0 {
            self.wind_to(self.record.actions.len().saturating_sub(actions));
            self.record.branch();
        }
    }

    pub(super) fn check_undo(&self) -> Result<(), Refusal> {
        match () {
            _ if !self.record.terms.allows_undo || self.script.is_some() => Err(Refusal::UndoIsOff),
            _ if self.throw.is_some() => Err(Refusal::DiceInTheAir),
            _ => Ok(()),
        }
    }

    /// Where people who may undo had a choice, or anybody if only computers play.
    pub(super) fn personal_stops(&self, history: &History<G>) -> impl Iterator<Item = usize> {
        let terms = &self.record.terms;
        let may_undo =
            move |seat| terms.is_person(seat) && terms.helps(seat) || !terms.has_people();
        history.stops.iter().filter(move |stop| may_undo(stop.seat)).map(|stop| stop.actions)
    }

    /// Undoes or redoes, until so many actions are done.
    pub(super) fn wind_to(&mut self, actions: usize) {
        self.record_chance();
        self.turns_paid = self.turns_paid.max(self.history().turns);
        self.record.wind_to(actions);
        let (history, state) =
            History::replay(self.rules(), &self.record.actions, &self.record.terms);
        (self.history, self.state, self.offer) = (history.into(), state, None);
    }

    pub(super) fn reopen_at(&mut self, actions: usize) {
        self.record.reopen();
        (self.is_paused, self.declined) = (false, None);
        self.held.clear();
        self.wind_to(actions);
    }
}
