//! The truth of a game, and how one action moves it on.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use super::{
    Declined, Family, Refusal, TurnState, chance::PendingThrow, history::History, offers::Offer,
    schedule::Runner,
};
use crate::engine::{
    game::{Choices, MatchResult, PlayerSeed, Replay, Seat, Seed, Standing},
    storage::{Cause, Ending, Record, Terms},
    variants::Handicap,
};

pub struct Match<G: Family> {
    pub(super) record: Record,
    pub(super) state: Replay<G>,
    /// Worked out when it is first needed, since most games of a file are never shown.
    pub(super) history: OnceLock<History<G>>,
    runner: Option<Runner>,
    pub(super) offer: Option<Offer<G::Action>>,
    /// The last offer that was turned down, until the seat that made it acts again.
    pub(super) declined: Option<Declined>,
    pub(super) throw: Option<PendingThrow<G::Action>>,
    /// Secret choices of seats whose turn has not come.
    pub(super) held: BTreeMap<Seat, Vec<G::Action>>,
    pub(super) is_paused: bool,
    /// So many turns have had their increment, and get no other if they are played again.
    pub(super) turns_paid: usize,
    /// The actions that a lesson asks for.
    pub(super) script: Option<Vec<String>>,
}

impl<G: Family> Match<G> {
    /// As far as the record's actions go. `rules` are the record's own.
    pub fn new(rules: &Arc<G>, mut record: Record) -> Self {
        let (history, state) = History::replay(rules, &record.actions, &record.terms);
        record.actions.truncate(history.actions.len());
        let held = std::mem::take(&mut record.held);
        let mut game = Self { history: history.into(), ..Self::resume(record, state) };
        game.restore_held(held);
        game
    }

    /// `state` is where the record's actions lead.
    pub(super) fn resume(record: Record, state: Replay<G>) -> Self {
        Self {
            record,
            state,
            history: OnceLock::new(),
            runner: None,
            offer: None,
            declined: None,
            throw: None,
            held: BTreeMap::new(),
            is_paused: false,
            turns_paid: 0,
            script: None,
        }
    }

    /// Chance then follows the script, and the players must.
    pub fn with_script(mut self, script: Vec<String>) -> Self {
        let is_chance = |text: &&String| text.parse().is_ok_and(G::is_chance);
        self.record.recorded_chance = script.iter().filter(is_chance).cloned().collect();
        Self { script: Some(script), ..self }
    }

    /// What the script has next.
    pub fn scripted_action(&self) -> Option<G::Action> {
        self.script.as_ref()?.get(self.record.actions.len())?.parse().ok()
    }

    pub fn rules(&self) -> &Arc<G> {
        &self.state.rules
    }

    pub(crate) fn actions_played(&self) -> usize {
        self.record.actions.len()
    }

    pub fn terms(&self) -> &Terms {
        &self.record.terms
    }

    /// For the computer's own choices. The cards do not follow from it.
    pub fn player_seed(&self) -> PlayerSeed {
        self.record.seed.for_game(u64::MAX).for_player()
    }

    /// The next game of the same people.
    pub fn rematch(&self) -> Record {
        let mut next = self.record.afresh(Seed::or_random(None));
        if G::SWAPS_SEATS {
            next.terms.swap_seats();
            let handicap = next.variant.handicap().map(|it| Handicap { side: !it.side, ..it });
            next = next.clone().with_handicap(handicap).unwrap_or(next);
        }
        let start = self.rules().next_start(&self.state.position);
        start.and_then(|start| next.starting_from(start).ok()).unwrap_or(next)
    }

    pub(super) fn history(&self) -> &History<G> {
        let Record { actions, terms, .. } = &self.record;
        self.history.get_or_init(|| History::replay(self.rules(), actions, terms).0)
    }

    pub(super) fn turn_state(&self) -> TurnState {
        self.rules().turn_state(&self.state.standing(), &self.record.terms)
    }

    pub fn result(&self) -> Option<MatchResult> {
        MatchResult::of(&self.state, &self.record)
    }

    pub(super) fn check(&self, action: G::Action) -> Result<(), Refusal> {
        let none = Choices::default();
        let choices = if self.result().is_some() { &none } else { &self.state.choices };
        Ok(self.rules().check(&Standing { position: &self.state.position, choices }, action)?)
    }

    /// Plays an action that has been checked.
    pub(super) fn play(&mut self, action: G::Action) {
        // Only clocks need the history of a game that nobody has looked at.
        if self.record.terms.has_clocks() {
            self.turns_paid = self.turns_paid.max(self.history().turns);
        }
        let runner = self.runner.get_or_insert_with(|| Runner::new(&*self.state.rules));
        let (change, after) = runner.run(&mut self.state, action);
        let before = std::mem::replace(&mut self.state, after);
        self.record.push(action.to_string());
        let Some(history) = self.history.get_mut() else { return };
        let terms = &self.record.terms;
        if let Some(seat) = history.add(&before, action, &change, self.state.verdict, terms) {
            self.pay_increment(seat);
        }
    }

    /// By something that is no action.
    pub(super) fn end(&mut self, winners: Vec<Seat>, cause: Cause) {
        (self.offer, self.declined, self.throw, self.is_paused) = (None, None, None, false);
        self.held.clear();
        self.record.undone.clear();
        self.record.ending = Some(Ending { winners, cause });
    }

    pub(super) fn forfeit(&mut self, loser: Seat, cause: Cause) {
        self.end(self.rules().winners_against(&self.state.position, loser, cause), cause);
    }
}

#[cfg(test)]
impl<G: Family> Match<G> {
    /// With all its secrets, which only a test may ask for.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> &G::Position {
        &self.state.position
    }

    /// Whoever is to act, and chance too.
    pub fn force(&mut self, text: &str) {
        self.play(self.state.read(text).unwrap());
    }
}
