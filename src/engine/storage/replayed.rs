//! A record that has been played through, and how it stands at its end.

use std::sync::Arc;

use super::{Record, check_length, tags};
use crate::engine::{
    bridge,
    chess::{self, Outcome, Side},
    game::{Game, Recorded, Replay, Seed},
    variants::Rules,
};

/// A record whose every action the rules allow.
pub struct Replayed {
    pub record: Record,
    /// After the actions that are done.
    pub last: LastPosition,
}

pub enum LastPosition {
    Chess(Box<Replay<chess::Ruleset>>),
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
    /// Or the first action that its rules refuse, undone or not.
    pub fn replayed(self) -> Result<Replayed, String> {
        check_length(self.actions.len() + self.undone.len())?;
        let last = match &self.rules {
            Rules::Chess(rules) => LastPosition::Chess(self.replay(rules)?.into()),
            Rules::Bridge(rules) => LastPosition::Bridge(self.replay(rules)?.into()),
        };
        Ok(Replayed { record: self, last })
    }

    fn replay<G: Recorded>(&self, rules: &Arc<G>) -> Result<Replay<G>, String> {
        if !self.undone.is_empty() {
            Replay::new(rules).play_all(&[&self.actions[..], &self.undone].concat())?;
        }
        let mut replay = Replay::new(rules);
        replay.play_all(&self.actions).map(|()| replay)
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
    /// How a game of chess has ended: on the board, or by an [`super::Ending`].
    pub fn chess_outcome(&self) -> Option<Outcome> {
        let LastPosition::Chess(replay) = &self.last else { return None };
        let ending = self.record.ending.as_ref().filter(|_| self.record.undone.is_empty());
        replay.outcome().or_else(|| {
            let outcome = ending?.outcome(replay.draw().and_then(|draw| draw.claimable()));
            Some(replay.rules.settle(&replay.position, outcome))
        })
    }

    /// The claim that ends a hand of bridge whose file states the result but not all the cards.
    pub fn closing_claim(&self) -> Option<bridge::Action> {
        let LastPosition::Bridge(replay) = &self.last else { return None };
        let claim = bridge::Action::Claim(self.record.commentary.tricks?);
        replay.rules.check(&replay.position, &replay.choices, claim).ok().map(|()| claim)
    }

    /// Whether it is over, or its file tells how it went, so that it is for reading.
    pub fn is_history(&self) -> bool {
        let Record { commentary, seed, .. } = &self.record;
        let is_told = self.record.stated_result().is_some()
            || commentary.tricks.is_some()
            || commentary.is_play_closed
            || !commentary.annotations.is_empty();
        // A game with a seed is being played here, and its secrets still matter.
        self.is_over() || (is_told && *seed == Seed(0))
    }

    /// Whether the rules leave nothing more to do.
    pub fn is_over(&self) -> bool {
        match &self.last {
            LastPosition::Chess(_) => self.chess_outcome().is_some(),
            LastPosition::Bridge(replay) => replay.verdict.is_some(),
        }
    }
}
