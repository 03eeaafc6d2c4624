//! The two games of Chesseckers, and their points.

use crate::engine::chess::rules::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Chess,
    Checkers,
}

const BOTH: &str = english!("winning both games");
const CHESS: &str = english!("winning at chess, with checkers drawn");
const CHECKERS: &str = english!("winning at checkers, with chess drawn");
pub const WINS: [&str; 3] = [BOTH, CHESS, CHECKERS];

const DRAWN: u8 = 3;

/// Who has won each game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scores([Cell; 2]);

impl Scores {
    pub fn new(setup: &mut Setup) -> Self {
        Self(setup.cells.several())
    }

    pub fn is_open(self, position: &Position, contest: Contest) -> bool {
        !position.memory.is_set(self.0[contest as usize])
    }

    pub fn are_both_open(self, position: &Position) -> bool {
        self.is_open(position, Contest::Chess) && self.is_open(position, Contest::Checkers)
    }

    pub fn decide(self, position: &mut Position, contest: Contest, winner: Option<Side>) {
        position.memory[self.0[contest as usize]] = winner.map_or(DRAWN, |side| side as u8 + 1);
    }

    pub fn winner(self, position: &Position, contest: Contest) -> Option<Side> {
        Side::try_index(position.memory[self.0[contest as usize]].checked_sub(1)?.into())
    }

    /// The result, with any game that is still open counted as drawn.
    pub fn outcome(self, position: &Position) -> Outcome {
        match [Contest::Chess, Contest::Checkers].map(|contest| self.winner(position, contest)) {
            [Some(one), Some(other)] if one == other => Outcome::win(one, BOTH),
            [Some(_), Some(_)] => Outcome::draw(english!("one game each")),
            [Some(side), None] => Outcome::win(side, CHESS),
            [None, Some(side)] => Outcome::win(side, CHECKERS),
            [None, None] => Outcome::draw(english!("halving both games")),
        }
    }

    pub fn status(self, position: &Position, outcome: Option<Outcome>) -> Vec<Status> {
        // A resignation gives away whatever is still open.
        let conceded = outcome.filter(|&outcome| outcome != self.outcome(position));
        let line = |(label, contest)| {
            let is_open = self.is_open(position, contest);
            let conceded = conceded.and_then(|outcome| outcome.winner).filter(|_| is_open);
            let value = match self.winner(position, contest).or(conceded) {
                Some(Side::White) => say!("contests-won-by-white"),
                Some(Side::Black) => say!("contests-won-by-black"),
                None if is_open && outcome.is_none() => say!("contests-in-play"),
                None => say!("contests-drawn"),
            };
            Status { label, value: value.into() }
        };
        [(say!("contests-chess"), Contest::Chess), (say!("contests-checkers"), Contest::Checkers)]
            .map(line)
            .into()
    }
}
