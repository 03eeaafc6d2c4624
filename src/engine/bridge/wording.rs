//! How a hand is spoken of, at the table and on a phone.

use super::{Deal, Direction, Position, Step};
use crate::engine::game::{Named, counted};

impl Deal {
    /// Completes "North to …".
    pub fn verb(&self) -> &'static str {
        match self.step {
            Step::ChoosePile => "choose",
            Step::Bid => "call",
            Step::Give => "pass a card",
            _ if self.trick().is_empty() => "lead",
            _ => "play",
        }
    }

    /// Like "all the last 5 tricks", if the side in turn claims to end with so many.
    pub fn share_claimed(&self, tricks: u8) -> String {
        let (won, most) = self.possible_tricks(self.actor()).into_inner();
        match tricks - won {
            1 if tricks == most => "the last trick".into(),
            more if tricks == most => format!("all the last {more} tricks"),
            more => format!("{more} of the last {}", counted(most - won, "trick")),
        }
    }

    /// Why a card from any other hand cannot be played.
    pub fn out_of_turn(&self) -> String {
        match self.turn.name() {
            name if self.step != Step::Play => format!("It is {name}'s turn."),
            _ if self.dummy() == Some(self.turn) => "The next card comes from dummy.".into(),
            name => format!("The next card comes from {name}'s hand."),
        }
    }
}

impl Position {
    /// Like "South, declarer". The direction is left out for a player who goes by it.
    pub fn role(&self, seat: Direction, name: &str) -> String {
        let part = match self.deal.contract() {
            Some(contract) if contract.declarer == seat => Some("declarer"),
            Some(contract) if contract.declarer == seat.partner() => Some("dummy"),
            None if self.deal.dealer() == seat => Some("dealer"),
            _ => None,
        };
        let compass = (name != seat.name()).then(|| seat.name());
        let risk = (self.rubber.account(seat).games > 0).then_some("vulnerable");
        compass.into_iter().chain(part).chain(risk).collect::<Vec<_>>().join(", ")
    }

    /// The contract and the tricks. `names` has one for each player.
    pub fn tally(&self, names: &[&str]) -> String {
        let deal = &self.deal;
        deal.contract().map_or("All four passed".into(), |contract| {
            format!(
                "{} by {}: {}{}, needing {}",
                contract.label(),
                names[self.rubber.seating[contract.declarer]],
                counted(deal.tricks_won(contract.declarer), "trick"),
                if deal.claim.is_some() { " claimed" } else { "" },
                contract.bid.tricks()
            )
        })
    }
}
