//! All that matters for how a rubber goes on.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{ByDirection, Deal, Direction};
use crate::engine::game::{Reason, as_list};

pub const MOST_PLAYERS: usize = 5;
/// The points below the line that make a game.
pub const GAME: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    pub rubber: Rubber,
    pub deal: Deal,
}

/// Players are numbered as they sat at the first hand, from North. Each has a score of their own,
/// and partners who stay together have the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rubber {
    pub seating: ByDirection<usize>,
    #[serde(serialize_with = "as_list")]
    pub accounts: ArrayVec<Account, MOST_PLAYERS>,
    /// This hand's place in the evening, from 0.
    pub hand: usize,
    /// How many hands of this rubber are over.
    pub hands_over: u16,
    /// Where the board says who is vulnerable, and games do not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vulnerable: Option<ByDirection<bool>>,
    /// Completes "It is over by …".
    pub end: Option<Reason>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Account {
    pub total: u32,
    /// Below the line, toward the next game.
    pub part_score: u32,
    pub games: u8,
}

impl Rubber {
    pub fn new(players: usize, hand: usize) -> Self {
        let accounts = std::iter::repeat_n(Account::default(), players).collect();
        let seating = ByDirection([0, 1, 2, 3]);
        Self { seating, accounts, hand, hands_over: 0, vulnerable: None, end: None }
    }

    pub fn account(&self, seat: Direction) -> Account {
        self.accounts[self.seating[seat]]
    }

    pub fn account_mut(&mut self, seat: Direction) -> &mut Account {
        &mut self.accounts[self.seating[seat]]
    }

    /// None for a player who sits out.
    pub fn seat_of(&self, player: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&seat| self.seating[seat] == player)
    }

    /// A side is, if either of the two is.
    pub fn is_vulnerable(&self, seat: Direction) -> bool {
        seat.side().into_iter().any(|seat| self.is_player_vulnerable(self.seating[seat]))
    }

    pub fn is_player_vulnerable(&self, player: usize) -> bool {
        match self.vulnerable {
            Some(seats) => self.seat_of(player).is_some_and(|seat| seats[seat]),
            None => self.accounts[player].games > 0,
        }
    }

    /// The players with the highest total.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.accounts.iter().map(|account| account.total).max();
        self.players_with(|account| Some(account.total) == best)
    }

    pub fn players_with(&self, has_it: impl Fn(Account) -> bool) -> Vec<usize> {
        (0..self.accounts.len()).filter(|&player| has_it(self.accounts[player])).collect()
    }
}
