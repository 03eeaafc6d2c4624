//! How a hand is spoken of, at the table and on a phone.

use super::{BoardResult, Deal, Direction, Position};
use crate::{
    engine::game::Named,
    language::{Text, ToText},
};

impl Deal {
    /// The selector by which a message tells a claimed result from a played one.
    pub fn ending(&self) -> &'static str {
        if self.claim.is_some() { "claimed" } else { "played" }
    }

    /// Like "all the last 5 tricks", if the side in turn claims to end with so many.
    pub fn share_claimed(&self, tricks: u8) -> Text {
        let (won, most) = self.possible_tricks(self.actor()).into_inner();
        match tricks - won {
            1 if tricks == most => say!("claimed-last-trick").into(),
            count if tricks == most => say!("claimed-all-tricks", count),
            count => {
                let remaining = say!("tricks-counted", count = most - won);
                say!("claimed-some-tricks", count, remaining)
            }
        }
    }
}

impl BoardResult {
    /// Like "4♠ by North: 9 tricks".
    pub fn wording(self, name: impl Fn(Direction) -> Text) -> Text {
        let Some((contract, count)) = self.0 else { return say!("hand-passed-out").into() };
        let (declarer, tricks) = (name(contract.declarer), say!("tricks-counted", count));
        say!("hand-result", contract = contract.label(), declarer, tricks, ending = "played")
    }
}

impl Position {
    /// Like "South, declarer". The direction is left out for a player who goes by it.
    pub fn role(&self, seat: Direction, name: &Text) -> Text {
        let part = match self.deal.contract() {
            Some(contract) if contract.declarer == seat => Some(say!("bridge-role-declarer")),
            Some(contract) if contract.declarer == seat.partner() => {
                Some(say!("bridge-role-dummy"))
            }
            None if self.deal.dealer() == seat => Some(say!("bridge-role-dealer")),
            _ => None,
        };
        let compass = (*name != seat.name().to_text()).then(|| seat.name());
        let vulnerable = self
            .rubber
            .is_player_vulnerable(self.rubber.seating[seat])
            .then_some(say!("bridge-vulnerable"));
        Text::join(", ", [compass, part, vulnerable])
    }

    /// The contract and the tricks. `names` has one for each player.
    pub fn tally(&self, names: &[Text]) -> Text {
        let deal = &self.deal;
        let Some(contract) = deal.contract() else { return say!("hand-passed-out").into() };
        let declarer = &names[self.rubber.seating[contract.declarer]];
        let tricks = say!("tricks-counted", count = deal.tricks_won(contract.declarer));
        let (ending, needed) = (deal.ending(), contract.bid.tricks());
        say!("hand-tally", contract = contract.label(), declarer, tricks, ending, needed)
    }
}
