//! How a recorded game has ended.

use super::{Ending, Record};
use crate::{
    engine::game::{MatchResult, Recorded, Replay},
    language::Text,
};

impl MatchResult {
    /// Like "Ann (White) wins".
    pub fn verdict(&self, record: &Record) -> Text {
        let winners: Vec<_> = self.winners.iter().map(|&seat| record.title(seat)).collect();
        match &winners[..] {
            [winner] => say!("outcome-one-winner", winner),
            [_, ..] if winners.len() < record.terms.seats.len() => {
                say!("outcome-several-winners", winners = Text::all_of(&winners))
            }
            _ => say!("outcome-draw").into(),
        }
    }

    /// By the rules, or else by the record's own [`Ending`].
    pub fn of<G: Recorded>(state: &Replay<G>, record: &Record) -> Option<Self> {
        let Replay { rules, position, .. } = state;
        if let Some(outcome) = state.outcome() {
            return Some(rules.result(position, outcome));
        }
        let Ending { winners, cause } = record.ending()?.clone();
        let reason = cause.reason(state.draw().and_then(|draw| draw.claimable()));
        Some(rules.settle_ending(position, Self { winners, reason }))
    }
}
