use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Bid, Call, Direction, NotationError, Suit};
use crate::{
    engine::game::as_list,
    language::{Message, Text},
};

/// Every bid passed round, doubled and redoubled.
const LONGEST: usize = 319;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Auction {
    pub dealer: Direction,
    #[serde(serialize_with = "as_list")]
    calls: ArrayVec<Call, LONGEST>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doubling {
    Undoubled,
    Doubled,
    Redoubled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contract {
    pub bid: Bid,
    pub doubling: Doubling,
    pub declarer: Direction,
}

impl Contract {
    pub fn trump(self) -> Option<Suit> {
        self.bid.strain.trump()
    }

    /// Like "4♠ doubled".
    pub fn label(self) -> Text {
        let bid = self.bid.label();
        match self.doubling {
            Doubling::Undoubled => bid,
            Doubling::Doubled => say!("contract-doubled", bid),
            Doubling::Redoubled => say!("contract-redoubled", bid),
        }
    }
}

/// Like `3NTX`. None for a hand that was passed out.
pub fn read_contract(text: &str) -> Result<Option<(Bid, Doubling)>, NotationError> {
    let bid = text.trim_end_matches(['X', 'x']);
    let doubling = [Doubling::Undoubled, Doubling::Doubled, Doubling::Redoubled];
    match (bid.parse(), doubling.get(text.len() - bid.len())) {
        (Ok(Call::Pass), _) => Ok(None),
        (Ok(Call::Bid(bid)), Some(&doubling)) => Ok(Some((bid, doubling))),
        _ => Err(NotationError::Contract(text.into())),
    }
}

impl Auction {
    pub fn new(dealer: Direction) -> Self {
        Self { dealer, calls: ArrayVec::new() }
    }

    pub fn calls(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Direction, Call)> + ExactSizeIterator + Clone {
        self.calls.iter().enumerate().map(|(index, &call)| (self.dealer.after(index), call))
    }

    pub fn turn(&self) -> Direction {
        self.dealer.after(self.calls.len())
    }

    /// Adds a call that is allowed.
    pub fn push(&mut self, call: Call) {
        self.calls.push(call);
    }

    /// Adds a call that is allowed, and three passes.
    pub fn close_with(&mut self, call: Call) {
        self.calls.extend([call, Call::Pass, Call::Pass, Call::Pass]);
    }

    pub fn is_over(&self) -> bool {
        self.calls.len() >= 4 && self.calls.ends_with(&[Call::Pass; 3])
    }

    /// What would be played if everyone passed now.
    pub fn contract(&self) -> Option<Contract> {
        let mut bids = self.calls().filter_map(|(seat, call)| Some((seat, call.bid()?)));
        let (bidder, bid) = bids.clone().next_back()?;
        let (declarer, _) =
            bids.find(|(seat, first)| seat.is_with(bidder) && first.strain == bid.strain)?;
        let doubling = match self.calls.iter().rfind(|&&call| call != Call::Pass)? {
            Call::Double => Doubling::Doubled,
            Call::Redouble => Doubling::Redoubled,
            _ => Doubling::Undoubled,
        };
        Some(Contract { bid, doubling, declarer })
    }

    /// Why the next player may not make this call.
    pub fn objection(&self, call: Call) -> Option<Message> {
        let contract = self.contract();
        let standing =
            contract.map(|contract| (contract.declarer.is_with(self.turn()), contract.doubling));
        match call {
            Call::Bid(bid) if contract.is_some_and(|contract| bid <= contract.bid) => {
                Some(say!("bridge-refusal-insufficient-bid"))
            }
            Call::Double if standing != Some((false, Doubling::Undoubled)) => {
                Some(say!("bridge-refusal-double"))
            }
            Call::Redouble if standing != Some((true, Doubling::Doubled)) => {
                Some(say!("bridge-refusal-redouble"))
            }
            _ => None,
        }
    }

    pub fn allows(&self, call: Call) -> bool {
        self.objection(call).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::ToText;

    fn auction(calls: &str) -> Auction {
        let mut auction = Auction::new(Direction::North);
        for call in calls.split_whitespace().map(|call| call.parse().unwrap()) {
            assert!(auction.allows(call) && !auction.is_over(), "{call}");
            auction.push(call);
        }
        auction
    }

    #[test]
    fn the_declarer_is_the_first_of_the_side_to_name_the_strain() {
        let contract = auction("1S 2H 2S 3H 3S X P P P").contract().unwrap();
        assert_eq!(
            (contract.label().english(), contract.declarer),
            ("3♠ doubled".into(), Direction::North)
        );
        assert_eq!(auction("1S 2S P 3S").contract().unwrap().declarer, Direction::East);
    }

    #[test]
    fn the_longest_auction_fits() {
        let rounds = Bid::all().map(|bid| format!(" {} P P X P P XX P P", bid.label().english()));
        let longest = auction(&format!("P P P{} P", rounds.collect::<String>()));
        assert!(longest.is_over() && longest.calls.is_full());
    }
}
