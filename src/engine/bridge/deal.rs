//! One hand, from the shuffle to the last trick.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Action, Auction, BoardResult, ByDirection, Card, Cards, Contract, Direction, Suit};
use crate::engine::game::as_list;

pub const TRICKS: usize = 13;

pub type Hands = ByDirection<Cards>;

/// What a hand is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Step {
    #[default]
    Deal,
    ChoosePile,
    Bid,
    Give,
    Play,
    /// The hand is over, and the same cards are being played at the other table of a match.
    OtherTable,
}

/// A card that changes hands before play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Gift {
    pub card: Card,
    pub from: Direction,
    /// Nobody, if it goes to the middle.
    pub to: Option<Direction>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Deal {
    pub step: Step,
    /// Whose call or card is next. The declarer acts for dummy.
    pub turn: Direction,
    /// Still to be dealt.
    pub stock: Cards,
    pub hands: Hands,
    /// The piles that wait for the next hand.
    pub spares: Hands,
    /// What each seat has seen of the hand that was dealt together with this one.
    pub earlier: Hands,
    /// How many seats have yet to choose a pile.
    pub undecided: usize,
    pub auction: Auction,
    #[serde(serialize_with = "as_list")]
    pub gifts: ArrayVec<Gift, 16>,
    pub are_gifts_delivered: bool,
    #[serde(serialize_with = "as_list")]
    pub played: ArrayVec<(Direction, Card), { 4 * TRICKS }>,
    /// Who took each trick. One that is left lying has nobody yet.
    #[serde(serialize_with = "as_list")]
    pub takers: ArrayVec<Option<Direction>, TRICKS>,
    /// The declarer's tricks in all, once a claim has been agreed.
    pub claim: Option<u8>,
    /// In a match: the cards as they were bid, for the other table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Hands>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_table: Option<BoardResult>,
}

impl Deal {
    pub fn new(dealer: Direction, stock: Cards) -> Self {
        Self { stock, auction: Auction::new(dealer), ..Self::default() }
    }

    pub fn dealer(&self) -> Direction {
        self.auction.dealer
    }

    /// Once the auction is over, unless all four passed.
    pub fn contract(&self) -> Option<Contract> {
        self.auction.contract().filter(|_| self.auction.is_over())
    }

    /// Whether it has been played to its end, claimed or passed out.
    pub fn is_played_out(&self) -> bool {
        let is_passed_out = self.auction.is_over() && self.contract().is_none();
        self.played.is_full() || self.claim.is_some() || is_passed_out
    }

    pub fn result(&self) -> BoardResult {
        BoardResult(self.contract().map(|contract| (contract, self.tricks_won(contract.declarer))))
    }

    pub fn trump(&self) -> Option<Suit> {
        self.contract()?.trump()
    }

    /// The seat whose cards lie face up, after the opening lead.
    pub fn dummy(&self) -> Option<Direction> {
        Some(self.contract()?.declarer.partner()).filter(|_| !self.played.is_empty())
    }

    /// The seat that decides what happens next, unless chance does.
    pub fn actor(&self) -> Direction {
        if self.dummy() == Some(self.turn) { self.turn.partner() } else { self.turn }
    }

    /// The cards of the trick that is being played.
    pub fn trick(&self) -> &[(Direction, Card)] {
        &self.played[4 * self.takers.len()..]
    }

    /// The card of a trick that no later one has beaten.
    pub fn best_of(&self, trick: &[(Direction, Card)]) -> Option<(Direction, Card)> {
        let trump = self.trump();
        let beats = |card: Card, best: Card| match card.suit() == best.suit() {
            true => card > best,
            false => Some(card.suit()) == trump,
        };
        trick.iter().copied().reduce(|best, next| if beats(next.1, best.1) { next } else { best })
    }

    /// The cards with which the seat in turn may lead or follow.
    pub fn playable(&self) -> Cards {
        let hand = self.hands[self.turn];
        let following = self.trick().first().map(|(_, led)| hand.of_suit(led.suit()));
        following.filter(|cards| !cards.is_empty()).unwrap_or(hand)
    }

    /// By this seat and its partner, in play or by a claim.
    pub fn tricks_won(&self, seat: Direction) -> u8 {
        match self.claim.zip(self.contract()) {
            Some((tricks, contract)) if contract.declarer.is_with(seat) => tricks,
            Some((tricks, _)) => TRICKS as u8 - tricks,
            None => self.takers.iter().flatten().filter(|taker| taker.is_with(seat)).count() as u8,
        }
    }

    /// With how many tricks this seat's side can still end.
    pub fn possible_tricks(&self, seat: Direction) -> RangeInclusive<u8> {
        self.tricks_won(seat)..=TRICKS as u8 - self.tricks_won(seat.left())
    }

    /// The tricks with which the side in turn would end, if the action is a claim.
    pub fn claimed_by_actor(&self, action: Action) -> Option<u8> {
        let Action::Claim(tricks) = action else { return None };
        let declares = self.contract()?.declarer.is_with(self.turn);
        Some(if declares { tricks } else { (TRICKS as u8).saturating_sub(tricks) })
    }

    /// The claim that the side in turn ends with so many tricks.
    pub fn claim_of(&self, tricks: u8) -> Action {
        Action::Claim(self.claimed_by_actor(Action::Claim(tricks)).unwrap_or(tricks))
    }

    pub fn tricks_lying(&self) -> usize {
        self.takers.iter().filter(|taker| taker.is_none()).count()
    }

    pub fn played_by(&self, seat: Direction) -> Cards {
        self.played.iter().filter(|(player, _)| *player == seat).map(|&(_, card)| card).collect()
    }

    /// The suits that a seat has failed to follow, once for each time.
    pub fn shown_voids(&self, seat: Direction) -> impl Iterator<Item = Suit> {
        self.played.chunks(4).filter_map(move |trick| {
            let led = trick[0].1.suit();
            trick.iter().any(|&(player, card)| player == seat && card.suit() != led).then_some(led)
        })
    }

    /// A seat's cards as play began.
    pub fn held_by(&self, seat: Direction) -> Cards {
        self.hands[seat] + self.played_by(seat)
    }

    pub fn gifts_from(&self, seat: Direction) -> impl Iterator<Item = &Gift> {
        self.gifts.iter().filter(move |gift| gift.from == seat)
    }

    pub fn has_chosen_pile(&self, seat: Direction) -> bool {
        seat.places_from(self.dealer()) + self.undecided < 4
    }
}
