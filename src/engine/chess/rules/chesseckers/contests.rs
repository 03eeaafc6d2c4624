//! The two games of Chesseckers, and their points.

use crate::engine::chess::rules::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Chess,
    Checkers,
}

pub const WINS: [Reason; 3] = [Reason::BothGamesWon, Reason::ChessGameWon, Reason::CheckersGameWon];

/// Neither game has begun while the pieces are set out, so a mate then ends the whole.
pub const WINS_FROM_RACK: [Reason; 4] = [WINS[0], WINS[1], WINS[2], Reason::Checkmate];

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
            [Some(one), Some(other)] if one == other => Outcome::win(one, Reason::BothGamesWon),
            [Some(_), Some(_)] => Outcome::draw(Reason::OneGameEach),
            [Some(side), None] => Outcome::win(side, Reason::ChessGameWon),
            [None, Some(side)] => Outcome::win(side, Reason::CheckersGameWon),
            [None, None] => Outcome::draw(Reason::BothGamesDrawn),
        }
    }

    pub fn status(self, position: &Position, outcome: Option<Outcome>) -> Vec<Status> {
        // A resignation gives away whatever is still open.
        let conceded = outcome.filter(|&outcome| outcome != self.outcome(position));
        let line = |label, contest| {
            let is_open = self.is_open(position, contest);
            let conceded = conceded.and_then(|outcome| outcome.winner).filter(|_| is_open);
            let value = match self.winner(position, contest).or(conceded) {
                Some(Side::White) => say!("chesseckers-status-white-won"),
                Some(Side::Black) => say!("chesseckers-status-black-won"),
                None if is_open && outcome.is_none() => say!("chesseckers-status-in-play"),
                None => say!("chesseckers-status-drawn"),
            };
            Status::new(label, value)
        };
        vec![
            line(say!("chesseckers-status-chess"), Contest::Chess),
            line(say!("chesseckers-status-checkers"), Contest::Checkers),
        ]
    }
}
