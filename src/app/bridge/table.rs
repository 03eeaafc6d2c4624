//! A rubber as whoever is at the screen sees it.

use bevy::prelude::*;

use crate::{
    app::{
        session::{Stage, Table},
        ui::shortened,
    },
    engine::bridge::{Action, Deal, Direction, Position, Ruleset, Scored, Setup, Step, View},
};

pub type BridgeTable<'w> = Table<'w, Ruleset>;

/// How much of the hand has been shown.
#[derive(Resource, Default)]
pub struct BridgeState {
    /// How many tricks have been cleared from the middle.
    pub gathered: usize,
    pub has_seen_gifts: bool,
    pub shows_last_trick: bool,
    /// Whether the hand that ended last has been put away.
    pub has_reviewed: bool,
}

impl BridgeTable<'_> {
    pub fn setup(&self) -> &Setup {
        &self.rules().setup
    }

    /// The rules go on to the next hand at once, but the table lingers on the last.
    fn last_hand(&self) -> Option<&View> {
        self.game.log.last_hand.as_ref().filter(|_| !self.state.has_reviewed)
    }

    pub fn view(&self) -> &View {
        self.last_hand().unwrap_or(&self.game.view)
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

    pub fn name_at(&self, direction: Direction) -> &str {
        self.name(self.position().rubber.seating[direction])
    }

    pub fn names(&self) -> Vec<&str> {
        (0..self.setup().players).map(|player| self.name(player)).collect()
    }

    pub fn remarks(&self) -> Vec<String> {
        self.rules().remarks(&self.names(), self.position())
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
    pub fn side_name(&self, seat: Direction) -> String {
        let mut partners = seat.side();
        partners.sort();
        partners.map(|seat| shortened(self.name_at(seat))).join("–")
    }

    /// The tricks of the side that is nearest, against those that it needs.
    pub fn progress(&self) -> Option<String> {
        let (deal, near) = (self.deal(), self.facing());
        let contract = deal.contract()?;
        let is_declaring = contract.declarer.is_with(near);
        let needed = if is_declaring { contract.bid.tricks() } else { 14 - contract.bid.tricks() };
        let side = if self.current.is_at_screen(self.session.nearest) {
            say!("we").into()
        } else {
            self.side_name(near)
        };
        let aim = if is_declaring { say!("make") } else { say!("beat") };
        Some(say!(
            "table-need",
            side,
            tricks = say!("tricks-counted", count = deal.tricks_won(near)),
            needed,
            aim
        ))
    }

    pub fn has_last_trick(&self) -> bool {
        self.state.gathered > 0 && !self.is_laid_open()
    }
}
