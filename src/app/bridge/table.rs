//! A rubber as whoever is at the screen sees it.

use super::prelude::*;
use crate::{
    engine::{
        bridge::{Deal, Position, Setup, View},
        matches::bridge::Scored,
    },
    presenter::bridge::Picks,
};

pub type BridgeTable<'w> = Table<'w, Ruleset>;

/// How much of the hand has been shown.
#[derive(Resource, Default)]
pub struct BridgeState {
    /// How many tricks have been cleared from the middle.
    pub gathered: usize,
    pub has_seen_gifts: bool,
    pub picks: Picks,
}

impl AsRef<Picks> for BridgeState {
    fn as_ref(&self) -> &Picks {
        &self.picks
    }
}

impl AsMut<Picks> for BridgeState {
    fn as_mut(&mut self) -> &mut Picks {
        &mut self.picks
    }
}

impl BridgeTable<'_> {
    pub fn setup(&self) -> &Setup {
        &self.rules().setup
    }

    fn last_hand(&self) -> Option<&View> {
        self.picks().last_hand(&self.game)
    }

    pub fn view(&self) -> &View {
        self.picks().view(&self.game)
    }

    pub fn position(&self) -> &Position {
        &self.view().position
    }

    pub fn deal(&self) -> &Deal {
        &self.position().deal
    }

    pub fn just_scored(&self) -> Option<&Scored> {
        self.last_hand().and(self.game.log.sheet.last())
    }

    /// Whether the hand is over, and its cards are laid out again for all to see.
    pub fn is_laid_open(&self) -> bool {
        self.last_hand().is_some() && self.deal().takers.len() <= self.state.gathered
    }

    pub fn name_at(&self, direction: Direction) -> Text {
        self.name(self.position().rubber.seating[direction])
    }

    pub fn names(&self) -> Vec<Text> {
        (0..self.setup().players).map(|player| self.name(player)).collect()
    }

    /// The direction that is nearest the camera.
    pub fn facing(&self) -> Direction {
        self.position().rubber.seat_of(self.session.nearest).unwrap_or(Direction::South)
    }

    /// What the person at the screen may do now.
    pub fn options(&self) -> &[Action] {
        match self.stage() {
            Stage::Choose | Stage::Forced => &self.game.choices.actions,
            _ => &[],
        }
    }

    /// In their own turn, once dummy is down.
    pub fn may_claim(&self) -> bool {
        !self.options().is_empty()
            && self.deal().step == Step::Play
            && self.deal().dummy().is_some()
            && self.current.lesson.is_none()
    }

    /// Like "North–South".
    pub fn side_name(&self, seat: Direction, language: Language) -> String {
        let mut partners = seat.side();
        partners.sort();
        partners.map(|seat| shortened(&language.format(&self.name_at(seat)))).join("–")
    }

    /// Whether a full trick lies in the middle.
    pub fn is_gathering(&self) -> bool {
        self.deal().takers.len() > self.state.gathered
    }

    /// Whether the passed cards lie before their new owners.
    pub fn is_passing(&self) -> bool {
        self.stage() == Stage::Interlude && !self.is_gathering()
    }

    pub fn has_last_trick(&self) -> bool {
        self.state.gathered > 0 && !self.is_laid_open()
    }
}
