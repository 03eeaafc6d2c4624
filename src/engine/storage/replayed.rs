//! A record that has been played through, and how it stands at its end.

use std::sync::Arc;

use super::{Ending, Record, StorageError, check_length, tags};
use crate::{
    engine::{
        bridge, chess,
        chess::Side,
        game::{MatchResult, Recorded, Replay, Seed},
        variants::{Rules, for_family},
    },
    language::Text,
};

/// A record whose every action the rules allow.
pub struct Replayed {
    pub record: Record,
    /// After the actions that are done.
    pub last: LastPosition,
}

#[derive(derive_more::From)]
pub enum LastPosition {
    #[from(Replay<chess::Ruleset>)]
    Chess(Box<Replay<chess::Ruleset>>),
    #[from(Replay<bridge::Ruleset>)]
    Bridge(Box<Replay<bridge::Ruleset>>),
}

/// How the tags of a game of chess say that it ended, whatever its moves show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedResult<'a> {
    /// Like `1-0`, or `0-0` for a game that both forfeited.
    pub score: &'a str,
    pub winner: Option<Side>,
    pub reason: Option<&'a str>,
}

impl Record {
    /// Fails at the first action that the rules refuse, undone or not.
    pub fn replayed(self) -> Result<Replayed, StorageError> {
        check_length(self.actions.len() + self.undone.len())?;
        let last =
            for_family!(Rules, &self.rules, rules => LastPosition::from(self.replay(rules)?));
        Ok(Replayed { record: self, last })
    }

    fn replay<G: Recorded>(&self, rules: &Arc<G>) -> Result<Replay<G>, StorageError> {
        if !self.undone.is_empty() {
            Replay::new(rules).play_all(&[&self.actions[..], &self.undone].concat())?;
        }
        let mut replay = Replay::new(rules);
        replay.play_all(&self.actions)?;
        Ok(replay)
    }

    pub fn stated_result(&self) -> Option<StatedResult<'_>> {
        self.rules.chess()?;
        let written = self.tag("Result").filter(|&written| written != "*")?;
        let score = tags::read_result(written).unwrap_or(written);
        let winner = ["1-0", "0-1"].iter().position(|&win| win == score).and_then(Side::try_index);
        let termination = self.tag("Termination").filter(|how| !how.eq_ignore_ascii_case("normal"));
        Some(StatedResult { score, winner, reason: self.tag(tags::ENDING).or(termination) })
    }
}

impl Replayed {
    /// By the rules, or by an [`Ending`].
    pub fn result(&self) -> Option<MatchResult> {
        for_family!(LastPosition, &self.last, state => MatchResult::of(state, &self.record))
    }

    pub(super) fn chess_outcome(&self) -> Option<chess::Outcome> {
        self.result().as_ref().map(Into::into)
    }

    /// Like "move 12".
    pub fn progress(&self) -> Text {
        for_family!(LastPosition, &self.last, state => state.rules.progress(&state.position))
    }

    /// The claim that ends a hand of bridge whose file states the result but not all the cards.
    pub fn closing_claim(&self) -> Option<bridge::Action> {
        let LastPosition::Bridge(replay) = &self.last else { return None };
        let claim = bridge::Action::Claim(self.record.commentary.tricks?);
        replay.rules.check_action(&replay.position, &replay.choices, claim).ok().map(|()| claim)
    }

    /// Whether it is over, or its file tells how it went, so that it is for reading.
    pub fn is_history(&self) -> bool {
        let Record { commentary, seed, .. } = &self.record;
        let is_told = self.record.stated_result().is_some()
            || commentary.tricks.is_some()
            || commentary.is_play_closed
            || !commentary.annotations.is_empty();
        // A game with a seed is being played here, and its secrets still matter.
        self.result().is_some() || (is_told && *seed == Seed(0))
    }
}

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
