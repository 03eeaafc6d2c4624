//! A match for study, in which one person writes every action and so may see everything.

use std::sync::Arc;

use super::{
    Archive, Awaiting, Description, Family, Match, MatchCommand, Refusal, Snapshot, Viewer,
};
use crate::{
    engine::{
        game::{Choices, Illegal, MatchResult, Reason, RefusedAction, Replay},
        storage::Record,
    },
    language::ToText,
};

/// It makes its own match, so a game at the table can never be handed to one.
pub struct Referee<G: Family>(Match<G>);

impl<G: Family> Referee<G> {
    pub fn new(rules: &Arc<G>, record: Record) -> Self {
        Self(Match::resume(record, Replay::new(rules)))
    }

    /// `state` is where the record's actions lead.
    pub fn resume(record: Record, state: Replay<G>) -> Self {
        Self(Match::resume(record, state))
    }

    /// For whoever is to act, chance too. The other side agrees to whatever needs it.
    pub fn act(&mut self, action: G::Action) -> Result<(), Refusal> {
        let game = &mut self.0;
        game.check(action)?;
        if G::is_chance(action) || game.awaiting() == Awaiting::Report {
            game.play(action);
            return Ok(());
        }
        game.submit(game.actor(), MatchCommand::Act(action))?;
        game.offer.map_or(Ok(()), |offer| game.submit(offer.to, MatchCommand::Answer(true)))
    }

    pub fn act_written(&mut self, text: &str) -> Result<(), RefusedAction> {
        let number = self.plies() + 1;
        let refused = |reason| RefusedAction { number, text: text.into(), reason };
        let action = G::parse_action(text).map_err(refused)?;
        self.act(action).map_err(|refusal| refused(Illegal(refusal.to_text())))
    }

    /// How many actions have been played.
    pub fn plies(&self) -> usize {
        self.0.record.actions.len()
    }

    pub fn record(&self) -> &Record {
        &self.0.record
    }

    pub fn archive(&self) -> Archive {
        self.0.archive()
    }

    pub fn result(&self) -> Option<MatchResult> {
        self.0.result()
    }

    pub fn draw_claim(&self) -> Option<Reason> {
        self.0.draw_claim()
    }

    /// Nothing, once the game is over.
    pub fn choices(&self) -> Option<&Choices<G::Action>> {
        self.result().is_none().then_some(&self.0.state.choices)
    }

    pub fn description(&self) -> Description {
        G::describe(&self.0.state.position, self.result().as_ref())
    }

    pub fn actors_snapshot(&self) -> Snapshot<G> {
        self.0.snapshot(Viewer::Seat(self.0.actor()))
    }
}

#[cfg(test)]
impl<G: Family> Referee<G> {
    /// With a person in every seat.
    pub fn of(rules: &Arc<G>, variant: &crate::engine::variants::Variant) -> Self {
        let record = Record::new(variant.clone(), None).unwrap();
        Self::new(rules, record.with_players(crate::engine::game::Player::Human))
    }

    pub fn game(&self) -> &Match<G> {
        &self.0
    }

    pub fn state(&self) -> &Replay<G> {
        &self.0.state
    }
}
