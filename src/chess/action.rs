//! Actions, and how they are written.

use std::{fmt, str::FromStr};

use super::{Face, Role, Roll, Square, heraldry::UnknownFace, words::letter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
    /// Whether the player spends a token on it.
    pub spends_token: bool,
}

impl Move {
    pub fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None, spends_token: false }
    }
}

/// One step of a game, by a player or by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Move),
    /// A move paid for with a card from the hand.
    Play(Face, Move),
    Discard(Face),
    Pass,
    /// Puts a piece from the rack on the board.
    Place(Role, Square),
    /// Names an enemy piece as a spy.
    Spy(Square),
    /// Points out a capture to the opponent.
    Point,
    Roll(Roll),
    Draw(Face),
}

impl Action {
    pub fn as_move(self) -> Option<Move> {
        match self {
            Self::Move(step) | Self::Play(_, step) => Some(step),
            _ => None,
        }
    }

    /// The card that this takes from the player's hand.
    pub fn card(self) -> Option<Face> {
        match self {
            Self::Play(face, _) | Self::Discard(face) => Some(face),
            _ => None,
        }
    }

    /// The square of a piece that this picks out without moving it.
    pub fn named_square(self) -> Option<Square> {
        if let Self::Spy(square) = self { Some(square) } else { None }
    }

    pub fn is_chance(self) -> bool {
        matches!(self, Self::Roll(_) | Self::Draw(_))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{role}"))?;
        f.write_str(if self.spends_token { "!" } else { "" })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(step) => write!(f, "{step}"),
            Self::Play(face, step) => write!(f, "{face}:{step}"),
            Self::Discard(face) => write!(f, "discard:{face}"),
            Self::Pass => f.write_str("pass"),
            Self::Place(role, square) => write!(f, "{}@{square}", letter(*role)),
            Self::Spy(square) => write!(f, "spy:{square}"),
            Self::Point => f.write_str("point"),
            Self::Roll(roll) => write!(f, "roll:{roll}"),
            Self::Draw(face) => write!(f, "card:{face}"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ActionError {
    #[error(
        "actions are written like e2e4, e7e8q, N@e4, pass, roll:Nb, card:Nb, Nb:b1c3 or discard:Nb"
    )]
    Unreadable,
    #[error("no throw has more than {} dice", Roll::MOST_DICE)]
    TooManyDice,
    #[error(transparent)]
    Face(#[from] UnknownFace),
}

impl FromStr for Move {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        let (text, spends_token) =
            (text.strip_suffix('!').unwrap_or(text).to_ascii_lowercase(), text.ends_with('!'));
        let read = || {
            let (from, to) = (text.get(..2)?.parse().ok()?, text.get(2..4)?.parse().ok()?);
            let promotion = match text.get(4..)? {
                "" => None,
                letter => Some(letter.parse().ok()?),
            };
            Some(Self { from, to, promotion, spends_token })
        };
        read().ok_or(ActionError::Unreadable)
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        Ok(match text.split_once(':') {
            None if text == "pass" => Self::Pass,
            None if text == "point" => Self::Point,
            None => match text.split_once('@') {
                Some((role, square)) => Self::Place(read(role)?, read(square)?),
                None => Self::Move(text.parse()?),
            },
            Some(("spy", square)) => Self::Spy(read(square)?),
            Some(("card", face)) => Self::Draw(face.parse()?),
            Some(("discard", face)) => Self::Discard(face.parse()?),
            Some(("roll", faces)) if faces.split(',').count() > Roll::MOST_DICE => {
                return Err(ActionError::TooManyDice);
            }
            Some(("roll", faces)) => {
                Self::Roll(faces.split(',').map(str::parse).collect::<Result<_, _>>()?)
            }
            Some((face, step)) => Self::Play(face.parse()?, step.parse()?),
        })
    }
}

fn read<T: FromStr>(text: &str) -> Result<T, ActionError> {
    text.to_ascii_lowercase().parse().map_err(|_| ActionError::Unreadable)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn near_misses_are_refused() {
        for text in ["", "e2", "e2e9", "e7e8qq", "é2e4", "roll:", "roll:J,J,J,J", "Nc:b1c3", "J:"]
        {
            assert!(text.parse::<Action>().is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn whatever_is_read_is_written_back_the_same(
            text in "(roll:|card:|discard:|J:|Nb:)?([a-i][0-8]|[NPé][a-c]|[,qJ]){0,3}",
        ) {
            if let Ok(action) = text.parse::<Action>() {
                prop_assert_eq!(action.to_string().to_lowercase(), text.to_lowercase());
            }
        }
    }
}
