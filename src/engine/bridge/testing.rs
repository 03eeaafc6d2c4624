//! Lets a test play bridge in the notation of `trace`.

use super::{Action, Direction, Position, Ruleset};
use crate::{
    engine::{
        game::{Choices, Game},
        variants::Catalogue,
    },
    language::ToText,
};

/// North has the spades, East the hearts, South the diamonds and West the clubs.
pub const ONE_SUIT_EACH: &str =
    "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";

pub struct TestGame {
    pub rules: Ruleset,
    pub position: Position,
}

impl TestGame {
    pub fn new(id: &str, start: &str) -> Self {
        let rules = Catalogue::built_in().variant(id).unwrap().bridge(Some(start)).unwrap();
        Self { position: rules.start(), rules }
    }

    pub fn choices(&self) -> Vec<Action> {
        let mut choices = Choices::default();
        self.rules.list(&self.position, &mut choices);
        choices.actions
    }

    pub fn check(&self, text: &str) -> Result<Action, String> {
        let (action, mut choices) =
            (text.parse::<Action>().map_err(|error| error.to_string())?, Choices::default());
        self.rules.list(&self.position, &mut choices);
        self.rules
            .check_action(&self.position, &choices, action)
            .map(|()| action)
            .map_err(|it| it.0.english())
    }

    pub fn play(mut self, actions: &str) -> Self {
        for text in actions.split_whitespace() {
            let action = self.check(text).unwrap_or_else(|reason| panic!("{text}: {reason}"));
            self.position = self.rules.after(&self.position, action);
        }
        self
    }

    /// Takes the first action that is listed for as long as `goes_on` holds.
    pub fn play_while(mut self, goes_on: impl Fn(&Position) -> bool) -> Self {
        while self.position.rubber.end.is_none() && goes_on(&self.position) {
            self.position = self.rules.after(&self.position, self.choices()[0]);
        }
        self
    }

    pub fn finish_hand(self) -> Self {
        let hand = self.position.rubber.hand;
        self.play_while(|position| position.rubber.hand == hand)
    }

    /// Deals [`ONE_SUIT_EACH`], and plays it out after this auction.
    pub fn play_hand(mut self, calls: &str) -> Self {
        while !self.position.deal.stock.is_empty() {
            let deal = &self.position.deal;
            let suit = super::Suit::FROM_SPADES[deal.turn as usize];
            let card = deal.stock.of_suit(suit).iter().next().unwrap();
            self = self.play(&format!("card:{card}"));
        }
        self.play(calls)
            .play("pass pass pass")
            .play_while(|position| position.deal.contract().is_some())
    }

    pub fn totals(&self) -> Vec<u32> {
        self.position.rubber.accounts.iter().map(|account| account.total).collect()
    }

    pub fn to_act(&self) -> &'static str {
        self.position.deal.actor().as_str()
    }

    pub fn holds(&self, seat: Direction, card: &str) -> bool {
        self.position.deal.hands[seat].has(card.parse().unwrap())
    }
}
