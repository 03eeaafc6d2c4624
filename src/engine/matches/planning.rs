//! Secret choices that are made at the same time. The rules take them from one seat after another,
//! so those of a phone whose turn has not come are held here until it does.

use std::collections::BTreeMap;

use super::{Awaiting, Family, Match, MatchCommand, Refusal};
use crate::engine::game::{Choices, Seat, Standing};

/// The game as it will be for a seat, whatever those before it choose.
pub(super) struct Ahead<G: Family> {
    pub position: G::Position,
    /// Empty once the seat has finished. What its last action leads to is never worked out,
    /// since that would show the others' secrets.
    pub choices: Choices<G::Action>,
}

impl<G: Family> Match<G> {
    /// The seats that the game is waiting for.
    pub fn deciding(&self) -> Vec<Seat> {
        if matches!(self.awaiting(), Awaiting::Deal | Awaiting::Report | Awaiting::Nothing) {
            return Vec::new();
        }
        let is_planning = |seat| self.ahead(seat).is_some_and(|ahead| !ahead.choices.is_empty());
        let seats = 0..self.record.terms.seats.len();
        seats.filter(|&seat| seat == self.actor() || is_planning(seat)).collect()
    }

    /// Whether a command would leave the seat in turn facing just what it faces now.
    pub fn is_aside(&self, seat: Seat, command: &MatchCommand<G::Action>) -> bool {
        match command {
            MatchCommand::Act(_) | MatchCommand::Redraft(_) => seat != self.actor(),
            MatchCommand::Rename(_) | MatchCommand::HandOver(_) => true,
            _ => false,
        }
    }

    pub(super) fn ahead(&self, seat: Seat) -> Option<Ahead<G>> {
        let (rules, terms) = (self.rules(), &self.record.terms);
        if !terms.has_phone(seat) || seat == self.actor() || self.awaiting() != Awaiting::Choice {
            return None;
        }
        let mut ahead =
            Ahead { position: self.state.position.clone(), choices: self.state.choices.clone() };
        while rules.turn_state(&ahead.standing(), terms).actor != seat {
            let stand_in = rules.stand_in(&ahead.standing())?;
            ahead.move_to(&**rules, rules.after(&ahead.position, stand_in));
        }
        if ahead.choices.is_chance() {
            return None;
        }
        for &action in self.held_for(seat) {
            let change = rules.apply(&ahead.position, action);
            match G::goes_on_planning(&ahead.position, &change) {
                true => ahead.move_to(rules, G::position_after(&change).clone()),
                false => {
                    G::show_own_choice(&mut ahead.position, action);
                    ahead.choices.clear();
                }
            }
        }
        Some(ahead)
    }

    pub(super) fn held_for(&self, seat: Seat) -> &[G::Action] {
        self.held.get(&seat).map_or(&[], Vec::as_slice)
    }

    pub(super) fn hold(&mut self, seat: Seat, action: G::Action) -> Result<(), Refusal> {
        self.rules().check(&self.still_planning(seat)?.standing(), action)?;
        self.held.entry(seat).or_default().push(action);
        Ok(())
    }

    /// From a saved game, as far as the rules allow each seat's.
    pub(super) fn restore_held(&mut self, held: BTreeMap<Seat, Vec<String>>) {
        for (seat, written) in held {
            let _ = written.iter().try_for_each(|text| self.hold(seat, G::parse_action(text)?));
        }
    }

    pub(super) fn drop_held(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.still_planning(seat)?;
        self.held.remove(&seat);
        Ok(())
    }

    /// Plays what was held for each seat as its turn comes.
    pub(super) fn release_held(&mut self) {
        // While an offer is open, the actor is whoever must answer it.
        while self.offer.is_none()
            && !self.held.is_empty()
            && let Some(actions) = self.held.remove(&self.actor())
        {
            // A piece put down in the open can spoil a plan. The seat then goes on from there.
            let _ = actions.into_iter().try_for_each(|action| self.act(action));
        }
    }

    fn still_planning(&self, seat: Seat) -> Result<Ahead<G>, Refusal> {
        self.ahead(seat).filter(|ahead| !ahead.choices.is_empty()).ok_or(Refusal::NotYourTurn)
    }
}

impl<G: Family> Ahead<G> {
    pub fn standing(&self) -> Standing<'_, G> {
        Standing { position: &self.position, choices: &self.choices }
    }

    fn move_to(&mut self, rules: &G, position: G::Position) {
        rules.list(&position, &mut self.choices);
        self.position = position;
    }
}
