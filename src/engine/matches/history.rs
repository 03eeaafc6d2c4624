//! What follows from the actions so far, beside the position.

use std::sync::Arc;

use super::Family;
use crate::engine::{
    game::{Outcome, Replay, Seat},
    storage::Terms,
};

pub(super) struct History<G: Family> {
    pub actions: Vec<G::Action>,
    pub log: G::Log,
    pub effects: Vec<G::Effect>,
    pub stops: Vec<Stop>,
    /// How many of the last actions only made secret plans.
    pub drafted: usize,
    /// How many turns are over.
    pub turns: usize,
    /// How many of them were each seat's.
    pub turns_of: Vec<usize>,
    /// How many positions came before the last one with a secret.
    pub open_since: usize,
}

/// A moment at which a seat had a choice: after so many actions.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub actions: usize,
    pub seat: Seat,
}

impl<G: Family> History<G> {
    /// By direct calls, and as far as the actions are legal.
    pub fn replay(rules: &Arc<G>, actions: &[String], terms: &Terms) -> (Self, Replay<G>) {
        let mut history = Self {
            actions: Vec::new(),
            log: G::Log::default(),
            effects: Vec::new(),
            stops: Vec::new(),
            drafted: 0,
            turns: 0,
            turns_of: vec![0; terms.seats.len()],
            open_since: 0,
        };
        let mut state = Replay::new(rules);
        for text in actions {
            let Ok(action) = state.read(text) else { break };
            let (change, keys) = (rules.apply(&state.position, action), state.take_keys());
            let after = Replay::resume(rules, G::position_after(&change).clone(), keys);
            history.add(&state, action, &change, after.verdict, terms);
            state = after;
        }
        (history, state)
    }

    /// Returns the seat whose turn it ended.
    pub fn add(
        &mut self,
        before: &Replay<G>,
        action: G::Action,
        change: &G::Change,
        verdict: Option<Outcome<G::Seat>>,
        terms: &Terms,
    ) -> Option<Seat> {
        let (rules, before) = (&before.rules, before.standing());
        let turn_state = rules.turn_state(&before, terms);
        let summary = rules.summarise(&mut self.log, &before, change, verdict, terms);
        if summary.is_decision && self.drafted == 0 {
            self.stops.push(Stop { actions: self.actions.len(), seat: turn_state.actor });
        }
        self.actions.push(action);
        self.effects.extend(summary.effects);
        self.drafted = if summary.is_plan { self.drafted + 1 } else { 0 };
        if let Some(seat) = summary.ended_turn_of {
            self.turns += 1;
            self.turns_of[seat] += 1;
        }
        if turn_state.has_secrets {
            self.open_since = self.actions.len();
        }
        summary.ended_turn_of
    }
}
