//! What the card table is waiting for, and what may be shown.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Party, controller};
use crate::{
    app::session::{CurrentGame, Settings},
    engine::{
        bridge::{Action, Deal, Direction, Position, Setup, Step, View},
        matches::bridge::LiveRubber,
        storage::Secrecy,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardStage {
    /// Paused, or looking back.
    Held,
    Dealing,
    /// A full trick lies in the middle.
    Gathering,
    /// The passed cards lie before their new owners.
    Passing,
    /// The hand is over, and all look at its score.
    Scored,
    HandOver,
    Curtain,
    Computer,
    /// The player has only one card to play.
    Forced,
    Choose,
    /// A claim waits for its answer.
    Claimed,
    Over,
}

/// All that a system needs in order to show the rubber.
#[derive(SystemParam)]
pub struct CardScene<'w> {
    pub rubber: Res<'w, LiveRubber>,
    pub party: Res<'w, Party>,
    pub current: Res<'w, CurrentGame>,
    pub settings: Res<'w, Settings>,
}

impl CardScene<'_> {
    pub fn stage(&self) -> CardStage {
        use CardStage::*;
        let (party, deal, actor) = (&self.party, self.deal(), self.actor());
        let is_forced = matches!(self.rubber.choices().actions[..], [Action::Play(_)])
            && self.current.lesson.is_none()
            && party.claim.is_none();
        let is_last_trick = deal.hands[deal.turn].len() == 1;
        match () {
            _ if party.is_held => Held,
            _ if deal.takers.len() > party.gathered => Gathering,
            _ if self.rubber.to_act().is_none() => Over,
            _ if self.rubber.just_scored().is_some() => Scored,
            _ if deal.step == Step::Deal => Dealing,
            _ if deal.are_gifts_delivered && !party.has_seen_gifts => Passing,
            _ if party.claim.is_some()
                && (!party.is_human(actor) || party.viewer == Some(actor)) =>
            {
                Claimed
            }
            _ if !party.is_human(actor) => Computer,
            _ if is_forced && is_last_trick && self.settings.plays_forced_cards => Forced,
            _ if party.is_curtain_down => Curtain,
            _ if party.viewer != Some(actor) => HandOver,
            _ if is_forced && self.settings.plays_forced_cards => Forced,
            _ => Choose,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.rubber.rules().setup
    }

    /// The referee's view of what lies on the table. Only [`Self::shows_hand`] says what to show.
    pub fn position(&self) -> &Position {
        self.rubber.on_table()
    }

    pub fn deal(&self) -> &Deal {
        &self.position().deal
    }

    pub fn actor(&self) -> usize {
        self.party.actor(self.setup(), self.position())
    }

    fn controller(&self, seat: Direction) -> usize {
        controller(&self.party.players, self.setup(), self.position(), seat)
    }

    pub fn name(&self, player: usize) -> &str {
        self.current.record.name(player)
    }

    pub fn name_at(&self, seat: Direction) -> &str {
        self.name(self.position().rubber.seating[seat])
    }

    fn names(&self) -> Vec<&str> {
        (0..self.party.players.len()).map(|player| self.name(player)).collect()
    }

    pub fn prompt(&self) -> String {
        self.rubber
            .rules()
            .prompt(&self.names(), &View::new(self.position(), Some(self.deal().actor())).position)
    }

    pub fn remarks(&self) -> Vec<String> {
        self.rubber.rules().remarks(&self.names(), &self.view().position)
    }

    pub fn viewers_seat(&self) -> Option<Direction> {
        self.position().rubber.seat_of(self.party.viewer?)
    }

    /// As whoever is at the screen knows it.
    pub fn view(&self) -> View {
        View::new(self.position(), self.viewers_seat())
    }

    /// The seat that is nearest the camera.
    pub fn facing(&self) -> Direction {
        self.position().rubber.seat_of(self.party.nearest).unwrap_or(Direction::South)
    }

    /// Whether the hand is over, and its cards are laid out again for all to see.
    pub fn is_laid_open(&self) -> bool {
        self.rubber.just_scored().is_some() && self.deal().takers.len() <= self.party.gathered
    }

    pub fn shows_hand(&self, seat: Direction) -> bool {
        let (party, player) = (&self.party, self.controller(seat));
        // A first hand that was passed out is put away unseen, since it tells of the second.
        (self.is_laid_open() && self.deal().contract().is_some())
            || party.claim.as_ref().is_some_and(|claim| claim.seat == seat)
            || self.deal().dummy() == Some(seat)
            || party.viewer == Some(player)
            || (party.secrecy == Secrecy::Open && party.is_human(player))
            || !party.has_people()
    }

    /// What the person at the screen may do now.
    pub fn options(&self) -> &[Action] {
        match self.stage() {
            CardStage::Choose | CardStage::Forced if self.party.viewer == Some(self.actor()) => {
                &self.rubber.choices().actions
            }
            _ => &[],
        }
    }

    pub fn is_changed(&self) -> bool {
        self.rubber.is_changed() || self.party.is_changed() || self.settings.is_changed()
    }
}
