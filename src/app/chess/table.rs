//! A game of chess as whoever is at the screen sees it.

use super::{prelude::*, review::ReviewState};
use crate::{
    app::session::Exercise,
    engine::chess::{Choices, Outcome, Position},
    presenter::chess::{Picks, picking::Picker},
};

pub type ChessTable<'w> = Table<'w, Ruleset>;

/// How much has been shown, and what the player has picked.
#[derive(Resource, Default)]
pub struct ChessState {
    /// While the players look back on a finished game.
    pub review: Option<ReviewState>,
    pub shuffle: Option<Shuffle>,
    /// Where the card went that was drawn straight after a reshuffle. It is shown in the pile
    /// until the shuffle is over.
    pub drawn_early: Option<(Option<Face>, Zone)>,
    /// Whether the players have looked at what was revealed last.
    pub has_reviewed: bool,
    pub picks: Picks,
}

impl AsRef<Picks> for ChessState {
    fn as_ref(&self) -> &Picks {
        &self.picks
    }
}

impl AsMut<Picks> for ChessState {
    fn as_mut(&mut self) -> &mut Picks {
        &mut self.picks
    }
}

/// How far the shuffling of the pile has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffle {
    Gathered,
    Cut,
    Riffled,
}

impl ChessTable<'_> {
    pub fn view(&self) -> &View {
        &self.game.view
    }

    pub fn position(&self) -> &Position {
        &self.game.view.position
    }

    pub fn choices(&self) -> &Choices {
        &self.game.choices
    }

    /// The side of the table that the camera is on.
    pub fn facing(&self) -> Side {
        Side::index(self.session.nearest)
    }

    /// Whether the hands take little room, since nobody reads them here.
    pub fn has_fans(&self) -> bool {
        let is_shown = |side| self.view().shows(Zone::Hand(side));
        self.current.are_hands_on_phones && !Side::ALL.into_iter().any(is_shown)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.status.result.as_ref().map(Outcome::from)
    }

    pub fn picker(&self) -> Picker<'_> {
        self.situation().picker()
    }

    /// What the rules want drawn on the board.
    pub fn signs(&self) -> Vec<Sign> {
        let mut signs = self.rules().signs(self.view(), self.choices());
        signs.extend(self.picker().attacks());
        if matches!(self.stage(), Stage::Review | Stage::Over | Stage::Held) {
            signs.extend(&self.game.log.revealed);
        }
        let better = self.state.review.as_ref().and_then(|it| Some(&it.mistake()?.better));
        let moves = self.advice().iter().chain(better).filter_map(|action| action.endpoints());
        signs.extend(moves.map(Sign::Opening));
        let challenge = self.current.lesson.as_ref().and_then(Exercise::challenge);
        let orders = challenge.iter().flat_map(|it| it.puzzle.known_orders());
        let orders = orders.filter(|_| self.stage() == Stage::Choose);
        signs.extend(orders.map(Sign::Threat));
        signs
    }
}
