//! Who sits at the card table, and how much of the hand they have been shown.

use bevy::prelude::*;

use super::claims::Claim;
use crate::engine::{
    bridge::{Action, Direction, Position, Setup},
    computer::Player,
    matches::bridge::LiveRubber,
    storage::Secrecy,
};

#[derive(Resource)]
pub struct Party {
    pub players: Vec<Player>,
    pub secrecy: Secrecy,
    /// The player whose cards are on show.
    pub viewer: Option<usize>,
    /// The player who sits nearest the camera.
    pub nearest: usize,
    pub is_curtain_down: bool,
    /// Paused, or looking back.
    pub is_held: bool,
    /// How many tricks of this hand have been cleared from the middle.
    pub gathered: usize,
    pub has_seen_gifts: bool,
    pub shows_last_trick: bool,
    pub refusal: Option<String>,
    pub hint: Option<Action>,
    /// That waits for its answer.
    pub claim: Option<Claim>,
}

impl Party {
    pub fn new(rubber: &LiveRubber, players: Vec<Player>, secrecy: Secrecy) -> Self {
        let people: Vec<_> =
            (0..players.len()).filter(|&player| players[player] == Player::Human).collect();
        let deal = &rubber.on_table().deal;
        Self {
            // One person alone has nobody to hide from.
            viewer: if let [only] = people[..] { Some(only) } else { None },
            nearest: people.first().copied().unwrap_or(Direction::South as usize),
            players,
            secrecy,
            is_curtain_down: false,
            is_held: false,
            gathered: deal.takers.len(),
            has_seen_gifts: deal.are_gifts_delivered,
            shows_last_trick: false,
            refusal: None,
            hint: None,
            claim: None,
        }
    }

    pub fn is_human(&self, player: usize) -> bool {
        self.players[player] == Player::Human
    }

    pub fn has_people(&self) -> bool {
        self.players.contains(&Player::Human)
    }

    /// The player who is to choose, or to answer a claim.
    pub fn actor(&self, setup: &Setup, position: &Position) -> usize {
        let in_turn = || controller(&self.players, setup, position, position.deal.actor());
        self.claim.as_ref().map_or_else(in_turn, |claim| claim.answerer)
    }

    pub fn hand_over_to(&mut self, player: usize) {
        (self.viewer, self.nearest, self.is_curtain_down) = (Some(player), player, false);
    }
}

/// The player who chooses for a seat. A person who is dummy to the computer plays the hand in its
/// place, unless each plays for a score of their own.
pub fn controller(
    players: &[Player],
    setup: &Setup,
    Position { rubber, deal }: &Position,
    seat: Direction,
) -> usize {
    let [own, partner] = seat.side().map(|seat| rubber.seating[seat]);
    let stands_in = players[own] != Player::Human && players[partner] == Player::Human;
    if stands_in && deal.dummy() == Some(seat.partner()) && !setup.changes_partners {
        partner
    } else {
        own
    }
}
