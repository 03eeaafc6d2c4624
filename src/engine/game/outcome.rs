use super::Reason;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome<Seat> {
    /// Nobody, in a draw.
    pub winner: Option<Seat>,
    pub reason: Reason,
}

impl<Seat> Outcome<Seat> {
    pub fn win(winner: Seat, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    pub fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

/// A draw that the rules impose or allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Draw {
    Claimable(Reason),
    Forced(Reason),
}

impl Draw {
    /// The draw, if any, when something has been counted up to or past one of two marks.
    pub fn by_count(count: usize, claim: usize, force: usize, reason: Reason) -> Option<Self> {
        let forced = (count >= force).then_some(Self::Forced(reason));
        forced.or((count >= claim).then_some(Self::Claimable(reason)))
    }

    /// The grounds, if this draw is there to be claimed.
    pub fn claimable(self) -> Option<Reason> {
        match self {
            Self::Claimable(reason) => Some(reason),
            Self::Forced(_) => None,
        }
    }

    /// The end of the game, if this draw needs no claim.
    pub fn forced<Seat>(self) -> Option<Outcome<Seat>> {
        match self {
            Self::Forced(reason) => Some(Outcome::draw(reason)),
            Self::Claimable(_) => None,
        }
    }
}

/// How a game has ended, by its seats.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct MatchResult {
    /// Nobody, after a draw.
    pub winners: Vec<super::Seat>,
    pub reason: Reason,
}
