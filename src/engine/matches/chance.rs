//! Cards and throws. Each depends only on how often chance has acted, and is recorded, so that no
//! move, fling or undoing buys another.

use std::{mem::discriminant, sync::Arc};

use super::{Awaiting, Family, Match, Refusal};
use crate::engine::{
    dice::{Throw, Toss},
    game::{GameRng, Purpose, Seat},
};

/// It has been simulated, and counts once it has been shown.
pub(super) struct PendingThrow<A> {
    pub motion: Arc<Throw>,
    result: A,
}

impl<G: Family> Match<G> {
    pub(super) fn draw_card(&mut self) -> Result<(), Refusal> {
        if !matches!(self.awaiting(), Awaiting::Deal | Awaiting::Card) {
            return Err(Refusal::NotNow);
        }
        let drawn = || self.state.choices.sample(&mut self.chance_rng());
        self.play(self.recorded_chance().or_else(drawn).ok_or(Refusal::NotNow)?);
        Ok(())
    }

    pub(super) fn throw_dice(&mut self, toss: Option<Toss>) -> Result<(), Refusal> {
        let (choices, known) = (&self.state.choices, self.recorded_chance());
        let thrown = self.rules().throw(choices, toss, known, &mut self.chance_rng());
        let (motion, result) = thrown.ok_or(Refusal::NotNow)?;
        self.throw = Some(PendingThrow { motion: motion.into(), result });
        self.record_chance();
        Ok(())
    }

    pub(super) fn land(&mut self, seat: Seat) -> Result<(), Refusal> {
        if seat != self.actor() {
            return Err(Refusal::NotYourTurn);
        }
        let throw = self.throw.take().ok_or(Refusal::NotNow)?;
        self.play(throw.result);
        Ok(())
    }

    /// Adds to the record whatever chance has done that it does not have yet.
    pub(super) fn record_chance(&mut self) {
        let mut known = self.known_chance();
        let thrown = self.throw.as_ref().map(|throw| throw.result);
        let done: Vec<_> = self.past_chance().chain(thrown).collect();
        for action in done {
            match known.iter().position(|other| discriminant(other) == discriminant(&action)) {
                Some(index) => _ = known.swap_remove(index),
                None => self.record.recorded_chance.push(action.to_string()),
            }
        }
    }

    fn past_chance(&self) -> impl Iterator<Item = G::Action> {
        self.history().actions.iter().copied().filter(|&action| G::is_chance(action))
    }

    fn known_chance(&self) -> Vec<G::Action> {
        self.record.recorded_chance.iter().filter_map(|text| text.parse().ok()).collect()
    }

    fn chance_rng(&self) -> GameRng {
        self.record.seed.stream(Purpose::Chance, self.past_chance().count() as u64)
    }

    /// What chance did here before it was undone, if that is still possible.
    fn recorded_chance(&self) -> Option<G::Action> {
        let choices = &self.state.choices.actions;
        let kind = discriminant(choices.first()?);
        let is_such = |action: &G::Action| discriminant(action) == kind;
        let done = self.past_chance().filter(is_such).count();
        self.known_chance().into_iter().filter(is_such).nth(done).filter(|it| choices.contains(it))
    }
}
