//! What an auction has said so far, which is the same for everyone at the table.

use super::prelude::*;
use crate::engine::bridge::{
    Auction, ByDirection, Contract, Conventions, Direction, Doubling, GAME, Position,
};

/// So many cards between two hands make a trump suit.
pub const FIT: u8 = 8;

/// What is known of one seat.
#[derive(Clone, Copy)]
pub struct Bidder {
    pub shown: Constraints,
    /// What the last call asks for.
    pub kind: Kind,
    /// What the first call but a pass asked for.
    pub first: Option<Kind>,
    /// How many calls were not passes.
    pub turns: u8,
    pub has_passed: bool,
    pub last_bid: Option<Bid>,
    /// The last suit that was bid naturally.
    pub last_suit: Option<Suit>,
    forces_to_game: bool,
    part_score: u32,
    pub is_vulnerable: bool,
}

#[derive(Clone)]
pub struct Situation {
    pub auction: Auction,
    pub conventions: Conventions,
    pub bidders: ByDirection<Bidder>,
    contract: Option<Contract>,
    /// Of the last bid.
    standing: Kind,
    /// Who first showed each suit.
    owners: [Option<Direction>; 4],
}

impl Situation {
    /// Goes through the auction, and tells `heard` of each call and the meanings that it had.
    pub fn of(
        conventions: Conventions,
        position: &Position,
        mut heard: impl FnMut(Direction, Call, Meanings),
    ) -> Self {
        let bidder = |seat| Bidder {
            shown: Constraints::NOTHING,
            kind: Natural,
            first: None,
            turns: 0,
            has_passed: false,
            last_bid: None,
            last_suit: None,
            forces_to_game: false,
            part_score: position.rubber.account(seat).part_score,
            is_vulnerable: position.rubber.is_vulnerable(seat),
        };
        let mut situation = Self {
            auction: Auction::new(position.deal.dealer()),
            conventions,
            bidders: ByDirection::from_fn(bidder),
            contract: None,
            standing: Natural,
            owners: [None; 4],
        };
        for (seat, call) in position.deal.auction.calls() {
            let meanings = situation.meanings_with(call);
            situation.hear(call, &meanings);
            heard(seat, call, meanings);
        }
        situation
    }

    pub fn hear(&mut self, call: Call, meanings: &Meanings) {
        let (seat, kind) = (self.us(), meanings.kind(call).unwrap_or(Natural));
        let bidder = &mut self.bidders[seat];
        (bidder.shown, bidder.kind) = (bidder.shown.and(meanings.promise(call)), kind);
        bidder.forces_to_game |= kind.forces_to_game();
        match call {
            Call::Pass => bidder.has_passed |= bidder.turns == 0,
            _ => (bidder.turns, bidder.first) = (bidder.turns + 1, bidder.first.or(Some(kind))),
        }
        if let Call::Bid(bid) = call {
            let is_natural = |&suit: &Suit| !kind.is_artificial() && bidder.shown.least(suit) >= 3;
            let named = bid.strain.trump().filter(is_natural);
            (bidder.last_bid, bidder.last_suit) = (Some(bid), named.or(bidder.last_suit));
            for suit in Suit::ALL {
                if named == Some(suit) || bidder.shown.least(suit) >= 5 {
                    self.owners[suit as usize].get_or_insert(seat);
                }
            }
            self.standing = kind;
        }
        self.auction.push(call);
        self.contract = self.auction.contract();
    }

    /// With no meanings yet. A pass is not among the calls of a player who must bid.
    pub fn open_calls(&self) -> Meanings {
        let doubling = |contract: Option<Contract>| contract.map(|it| it.doubling);
        let others = [
            (Call::Pass, !self.is_forced()),
            (Call::Double, doubling(self.their_contract()) == Some(Doubling::Undoubled)),
            (Call::Redouble, doubling(self.our_contract()) == Some(Doubling::Doubled)),
        ];
        let others = others.into_iter().filter_map(|(call, is_open)| is_open.then_some(call));
        Meanings::new(self.contract.map(|it| it.bid), others)
    }

    pub fn us(&self) -> Direction {
        self.auction.turn()
    }

    pub fn own(&self) -> &Bidder {
        &self.bidders[self.us()]
    }

    pub fn partner(&self) -> &Bidder {
        &self.bidders[self.us().partner()]
    }

    /// Whether the last bid is our side's, and must not become the contract.
    pub fn is_forced(&self) -> bool {
        let Some(ours) = self.our_contract().filter(|it| it.bid < no_trump(7)) else {
            return false;
        };
        match self.standing {
            Artificial(Answer(_, strain)) => ours.bid.strain != strain,
            Artificial(_) => true,
            _ => !self.has_game() && (self.is_game_forced() || self.partner().kind.is_forcing()),
        }
    }

    pub fn is_game_forced(&self) -> bool {
        self.own().forces_to_game || self.partner().forces_to_game
    }

    pub fn has_game(&self) -> bool {
        self.our_contract().is_some_and(|ours| self.makes_game(ours.bid))
    }

    /// The points that this hand needs for a contract, if partner has about the least they promised.
    pub fn needs(&self, bid: Bid) -> u8 {
        let [least, most] = self.partner().shown.points;
        points_for(bid).saturating_sub(least.max((most / 2).min(3)))
    }

    /// The cards that this hand needs for a fit.
    pub fn support_for(&self, suit: Suit) -> u8 {
        FIT.saturating_sub(self.partner().shown.least(suit).max(1))
    }

    /// A fit that both partners know of.
    pub fn agreed_suit(&self) -> Option<Suit> {
        let [own, partner] = [self.own(), self.partner()].map(|it| &it.shown);
        self.open_suits().find(|&suit| own.least(suit) + partner.least(suit) >= FIT)
    }

    /// Whether the player on the right has just passed.
    pub fn is_undisturbed(&self) -> bool {
        self.auction.calls().next_back().is_some_and(|(_, call)| call == Call::Pass)
    }

    /// Whether a pass would leave the opponents to play.
    pub fn is_last_chance(&self) -> bool {
        self.their_contract().is_some()
            && self.auction.calls().rev().take(2).all(|(_, call)| call == Call::Pass)
    }

    pub fn our_contract(&self) -> Option<Contract> {
        self.contract.filter(|contract| contract.declarer.is_with(self.us()))
    }

    pub fn their_contract(&self) -> Option<Contract> {
        self.contract.filter(|contract| !contract.declarer.is_with(self.us()))
    }

    /// Whether the last bid is no offer to play there.
    pub fn stands_artificial(&self) -> bool {
        self.standing.is_artificial()
    }

    pub fn their_suits(&self) -> impl Iterator<Item = Suit> + Clone {
        Suit::ALL.into_iter().filter(|&suit| self.is_theirs(suit))
    }

    pub fn is_theirs(&self, suit: Suit) -> bool {
        self.owners[suit as usize].is_some_and(|owner| !owner.is_with(self.us()))
    }

    /// Those that are not the opponents', from spades down.
    pub fn open_suits(&self) -> impl DoubleEndedIterator<Item = Suit> + Clone {
        Suit::FROM_SPADES.into_iter().filter(|&suit| !self.is_theirs(suit))
    }

    pub fn open_majors(&self) -> impl DoubleEndedIterator<Item = Suit> + Clone {
        self.open_suits().filter(|suit| suit.is_major())
    }

    /// From spades down.
    pub fn unbid_suits(&self) -> impl DoubleEndedIterator<Item = Suit> + Clone {
        Suit::FROM_SPADES.into_iter().filter(|&suit| self.owners[suit as usize].is_none())
    }

    /// The lowest bid in a strain, and so many levels more. It may be past seven.
    pub fn jump(&self, strain: impl Into<Strain>, levels: u8) -> Bid {
        let (strain, last) = (strain.into(), self.contract.map(|contract| contract.bid));
        let level = last.map_or(1, |last| last.level + u8::from(strain <= last.strain));
        Bid { level: level + levels, strain }
    }

    pub fn cheapest(&self, strain: impl Into<Strain>) -> Bid {
        self.jump(strain, 0)
    }

    /// With the player's own part score.
    pub fn makes_game(&self, bid: Bid) -> bool {
        bid.value() + self.own().part_score >= GAME
    }

    /// The lowest bid in a strain that makes game and is still to be had.
    pub fn game_in(&self, strain: impl Into<Strain>) -> Bid {
        let mut bid = self.cheapest(strain);
        while !self.makes_game(bid) {
            bid.level += 1;
        }
        bid
    }
}

pub fn suit_bid(level: u8, suit: Suit) -> Bid {
    Bid { level, strain: suit.into() }
}

pub fn no_trump(level: u8) -> Bid {
    Bid { level, strain: Strain::NoTrump }
}

/// The points that two hands need between them.
pub fn points_for(bid: Bid) -> u8 {
    let by_level = match bid.strain {
        Strain::NoTrump => [19, 23, 25, 28, 31, 33, 37],
        Strain::Trump(_) => [17, 19, 23, 25, 28, 32, 37],
    };
    by_level.get(usize::from(bid.level - 1)).copied().unwrap_or(99)
}
