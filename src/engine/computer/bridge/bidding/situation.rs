//! What an auction has said so far, which is the same for everyone at the table.

use super::{
    Constraints,
    meaning::{Kind, Meaning},
    meanings,
};
use crate::engine::bridge::{
    Auction, Bid, ByDirection, Call, Contract, Direction, GAME, Position, Strain, Suit,
};

/// So many cards between two hands make a trump suit.
pub const FIT: u8 = 8;

#[derive(Clone)]
pub struct Situation {
    pub auction: Auction,
    pub shown: ByDirection<Constraints>,
    /// What each seat's last call asks for.
    asked: ByDirection<Kind>,
    part_scores: ByDirection<u32>,
    are_vulnerable: ByDirection<bool>,
}

impl Situation {
    /// Goes through the auction, and tells `heard` what each call meant.
    pub fn of(position: &Position, mut heard: impl FnMut(Meaning)) -> Self {
        let mut situation = Self {
            auction: Auction::new(position.deal.dealer()),
            shown: ByDirection([Constraints::NOTHING; 4]),
            asked: ByDirection([Kind::Natural; 4]),
            part_scores: ByDirection::from_fn(|seat| position.rubber.account(seat).part_score),
            are_vulnerable: ByDirection::from_fn(|seat| position.rubber.is_vulnerable(seat)),
        };
        position.deal.auction.calls().for_each(|(_, call)| heard(situation.hear(call)));
        situation
    }

    pub fn hear(&mut self, call: Call) -> Meaning {
        let (seat, meaning) = (self.us(), self.read(call));
        self.shown[seat] = self.shown[seat].and(meaning.constraints);
        self.asked[seat] = meaning.kind;
        self.auction.push(call);
        meaning
    }

    /// The allowed ones, in order of preference.
    pub fn meanings(&self) -> impl Iterator<Item = Meaning> {
        meanings(self).into_iter().filter(|meaning| self.auction.allows(meaning.call))
    }

    /// A call as the system understands it.
    pub fn read(&self, call: Call) -> Meaning {
        let could_hold = |meaning: &Meaning| {
            let ([least, most], [low, high]) = (meaning.constraints.points, self.own().points);
            least <= high && low <= most
        };
        let uses: Vec<_> = self.meanings().filter(|meaning| meaning.call == call).collect();
        let likely: Vec<_> = uses.iter().copied().filter(could_hold).collect();
        let uses = if likely.is_empty() { uses } else { likely };
        let Some(mut first) = uses.first().copied() else { return self.read_naturally(call) };
        // The last resorts that share a call with a proper meaning are too rare to reckon with.
        let alike = uses.iter().filter(|other| other.text == first.text);
        first.constraints = alike.fold(first.constraints, |all, other| all.or(other.constraints));
        first
    }

    /// For a call that the computer would not make here.
    fn read_naturally(&self, call: Call) -> Meaning {
        let meaning = Meaning::new(call, say!("bid-outside-system"));
        let Some(bid) = call.bid() else { return meaning.kind(Kind::Final) };
        let meaning = meaning.kind(if self.makes_game(bid) { Kind::Final } else { Kind::Natural });
        match bid.strain.trump() {
            Some(suit) if self.partner().least(suit) >= 4 => meaning.length(suit, 3),
            Some(suit) => meaning.length(suit, 4 + u8::from(bid > self.cheapest(suit))),
            None => meaning,
        }
    }

    pub fn us(&self) -> Direction {
        self.auction.turn()
    }

    pub fn own(&self) -> &Constraints {
        &self.shown[self.us()]
    }

    pub fn partner(&self) -> &Constraints {
        &self.shown[self.us().partner()]
    }

    /// The points that this hand needs for a contract, if partner has the least they promised.
    pub fn needs(&self, bid: Bid) -> u8 {
        points_for(bid).saturating_sub(self.partner().points[0])
    }

    pub fn partner_asks(&self) -> Kind {
        self.asked[self.us().partner()]
    }

    /// Whether partner's call still stands, with only a pass since.
    pub fn is_undisturbed(&self) -> bool {
        self.auction.calls().next_back().is_some_and(|(_, call)| call == Call::Pass)
    }

    /// Whether partner's bid would be the contract, doubled or not, if all passed.
    pub fn is_left_to_us(&self) -> bool {
        self.auction.calls().next_back().is_some_and(|(_, call)| call.bid().is_none())
    }

    /// Whether a pass would leave the opponents to play.
    pub fn is_last_chance(&self) -> bool {
        self.their_contract().is_some()
            && self.auction.calls().rev().take(2).all(|(_, call)| call == Call::Pass)
    }

    pub fn is_vulnerable(&self) -> bool {
        self.are_vulnerable[self.us()]
    }

    pub fn bids_of(&self, seat: Direction) -> impl DoubleEndedIterator<Item = Bid> {
        let own = self.auction.calls().filter(move |&(caller, _)| caller == seat);
        own.filter_map(|(_, call)| call.bid())
    }

    pub fn has_spoken(&self, seat: Direction) -> bool {
        self.auction.calls().any(|(caller, call)| caller == seat && call != Call::Pass)
    }

    pub fn our_contract(&self) -> Option<Contract> {
        self.auction.contract().filter(|contract| contract.declarer.is_with(self.us()))
    }

    pub fn their_contract(&self) -> Option<Contract> {
        self.auction.contract().filter(|contract| !contract.declarer.is_with(self.us()))
    }

    pub fn is_theirs(&self, suit: Suit) -> bool {
        let is_named = |seat| self.bids_of(seat).any(|bid| bid.strain.trump() == Some(suit));
        let opponents = self.us().left().side();
        opponents.into_iter().any(|seat| is_named(seat) && self.shown[seat].least(suit) >= 3)
    }

    pub fn their_suits(&self) -> impl Iterator<Item = Suit> {
        Suit::ALL.into_iter().filter(|&suit| self.is_theirs(suit))
    }

    /// From spades down.
    pub fn open_suits(&self) -> impl DoubleEndedIterator<Item = Suit> {
        Suit::FROM_SPADES.into_iter().filter(|&suit| !self.is_theirs(suit))
    }

    pub fn open_majors(&self) -> impl Iterator<Item = Suit> {
        self.open_suits().filter(|suit| suit.is_major())
    }

    /// The lowest bid in a strain, and so many levels more. It may be past seven.
    pub fn jump(&self, strain: Strain, levels: u8) -> Bid {
        let last = self.auction.contract().map(|contract| contract.bid);
        let level = last.map_or(1, |last| last.level + u8::from(strain <= last.strain));
        Bid { level: level + levels, strain }
    }

    pub fn cheapest(&self, suit: Suit) -> Bid {
        self.jump(Strain::Trump(suit), 0)
    }

    /// With the player's own part score.
    pub fn makes_game(&self, bid: Bid) -> bool {
        bid.value() + self.part_scores[self.us()] >= GAME
    }

    /// The lowest bid in a strain that makes game and is still to be had.
    pub fn game_in(&self, strain: Strain) -> Bid {
        let bids = (0..5).map(|levels| self.jump(strain, levels));
        bids.into_iter().find(|&bid| self.makes_game(bid)).unwrap_or(Bid { level: 5, strain })
    }
}

pub fn suit_bid(level: u8, suit: Suit) -> Bid {
    Bid { level, strain: Strain::Trump(suit) }
}

pub fn no_trump(level: u8) -> Bid {
    Bid { level, strain: Strain::NoTrump }
}

/// The points that two hands need between them.
fn points_for(bid: Bid) -> u8 {
    let by_level = match bid.strain {
        Strain::NoTrump => [19, 23, 25, 28, 31, 33, 37],
        Strain::Trump(_) => [17, 19, 23, 25, 28, 33, 37],
    };
    by_level.get(usize::from(bid.level - 1)).copied().unwrap_or(99)
}
