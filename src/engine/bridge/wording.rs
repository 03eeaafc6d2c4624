//! How a hand is spoken of, at the table and on a phone.

use super::{Deal, Direction, Position, Step};
use crate::engine::game::Named;

impl Deal {
    /// Completes "North to …".
    pub fn verb(&self) -> &'static str {
        match self.step {
            Step::ChoosePile => say!("overlay-choose"),
            Step::Bid => say!("call"),
            Step::Give => say!("pass-a-card"),
            _ if self.trick().is_empty() => say!("lead"),
            _ => say!("play"),
        }
    }

    /// Like "all the last 5 tricks", if the side in turn claims to end with so many.
    pub fn share_claimed(&self, tricks: u8) -> String {
        let (won, most) = self.possible_tricks(self.actor()).into_inner();
        match tricks - won {
            1 if tricks == most => say!("wording-the-last-trick").into(),
            more if tricks == most => say!("wording-all-the-last-tricks", more),
            more => say!(
                "wording-more-last-tricks",
                more,
                tricks = say!("tricks-counted", count = most - won)
            ),
        }
    }

    /// Why a card from any other hand cannot be played.
    pub fn out_of_turn(&self) -> String {
        match self.turn.name() {
            name if self.step != Step::Play => say!("wording-it-is-s-turn", name),
            _ if self.dummy() == Some(self.turn) => say!("wording-next-card-comes-dummy").into(),
            name => say!("wording-next-card-comes", name),
        }
    }
}

impl Position {
    /// Like "South, declarer". The direction is left out for a player who goes by it.
    pub fn role(&self, seat: Direction, name: &str) -> String {
        let part = match self.deal.contract() {
            Some(contract) if contract.declarer == seat => Some(say!("declarer")),
            Some(contract) if contract.declarer == seat.partner() => Some(say!("dummy")),
            None if self.deal.dealer() == seat => Some(say!("dealer")),
            _ => None,
        };
        let compass = (name != seat.name()).then(|| seat.name());
        let risk = (self.rubber.account(seat).games > 0).then_some(say!("vulnerable"));
        compass.into_iter().chain(part).chain(risk).collect::<Vec<_>>().join(", ")
    }

    /// The contract and the tricks. `names` has one for each player.
    pub fn tally(&self, names: &[&str]) -> String {
        let deal = &self.deal;
        deal.contract().map_or(say!("all-four-passed").into(), |contract| {
            say!(
                "wording-contract-player-tricks",
                contract = contract.label(),
                player = names[self.rubber.seating[contract.declarer]],
                tricks = say!("tricks-counted", count = deal.tricks_won(contract.declarer)),
                remark = if deal.claim.is_some() { say!("wording-claimed") } else { "" },
                other_tricks = contract.bid.tricks()
            )
        })
    }
}
