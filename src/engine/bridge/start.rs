//! How a rubber opens, and a deal as PBN writes it.

use std::{fmt, str::FromStr};

use super::{
    ByDirection, Card, Cards, Direction, Hands, Rank, Suit, TRICKS, errors::NotationError,
};
use crate::engine::game::Named;

/// Written as the dealer, who is vulnerable, the number of the hand and the deal, like
/// `E NS 2 N:AK.… … … …`. The first three may stop short, and the deal may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub dealer: Direction,
    pub vulnerable: ByDirection<bool>,
    /// From 0, though it is written from 1.
    pub hand: usize,
    /// None if chance is to deal.
    pub hands: Option<Hands>,
}

impl Start {
    /// The hands, if so many packs could have been dealt so.
    pub fn checked_hands(&self, packs: u8) -> Result<Option<Hands>, NotationError> {
        let Some(hands) = self.hands else { return Ok(None) };
        for card in Cards::packs(1).iter() {
            let copies = |seat: Direction| vec![seat.name(); hands[seat].count(card).into()];
            let holders = Direction::ALL.map(copies).concat();
            if holders.len() > packs.into() {
                return Err(NotationError::DealtTooOften(card, holders));
            }
        }
        let Some(seat) = Direction::ALL.into_iter().find(|&seat| hands[seat].len() != TRICKS)
        else {
            return Ok(Some(hands));
        };
        let missing = rest_of_pack(hands).iter().last().filter(|_| packs == 1);
        Err(NotationError::HandSize { seat, size: hands[seat].len(), missing })
    }

    /// Who is vulnerable on a board of duplicate, counted from 0.
    pub fn vulnerable_on_board(board: usize) -> ByDirection<bool> {
        ByDirection::from_fn(|seat| (board + board / 4) >> (seat as usize % 2) & 1 == 1)
    }

    /// From PBN's words, or the letters of the seats.
    pub fn read_vulnerable(text: &str) -> Result<ByDirection<bool>, NotationError> {
        let seats = match text.to_uppercase().as_str() {
            "NONE" | "LOVE" | "-" | "0" => String::new(),
            "ALL" | "BOTH" => "NESW".into(),
            seats => seats.replace(['-', '/'], ""),
        };
        if !seats.chars().all(|letter| "NESW".contains(letter)) {
            return Err(NotationError::Vulnerable(text.into()));
        }
        Ok(ByDirection::from_fn(|seat| seats.contains(seat.letter())))
    }

    pub fn vulnerable_label(&self) -> String {
        let seats = [Direction::North, Direction::East].into_iter().flat_map(Direction::side);
        let letters = seats.filter(|&seat| self.vulnerable[seat]).map(Direction::letter);
        match letters.collect::<String>().as_str() {
            "" => "None".into(),
            "NSEW" => "All".into(),
            seats => seats.into(),
        }
    }
}

impl FromStr for Start {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let words: Vec<_> = text.split_whitespace().collect();
        let (terms, deal) =
            words.split_at(words.iter().position(|word| word.contains(':')).unwrap_or(words.len()));
        let hands = (!deal.is_empty()).then(|| read_hands(&deal.join(" "))).transpose()?;
        let dealer = terms.first().unwrap_or(&"N").parse()?;
        let vulnerable = Self::read_vulnerable(terms.get(1).unwrap_or(&"None"))?;
        let hand = match terms.get(2..).unwrap_or_default() {
            [] => Some(0),
            [number] => number.parse::<u16>().ok().and_then(|number| number.checked_sub(1)),
            _ => None,
        };
        let hand = hand.ok_or(NotationError::HandNumber)?;
        Ok(Self { dealer, vulnerable, hand: hand.into(), hands })
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.dealer.letter(), self.vulnerable_label(), self.hand + 1)?;
        self.hands.map_or(Ok(()), |hands| write!(f, " {}", write_hands(hands, Direction::North)))
    }
}

/// Reads `N:AKQ.J2.… … … …`. One hand may be `-`, and gets the rest of the pack.
pub fn read_hands(text: &str) -> Result<Hands, NotationError> {
    let (first, written) = text.split_once(':').ok_or(NotationError::NoFirstSeat)?;
    let (first, written): (Direction, Vec<_>) =
        (first.trim().parse()?, written.split_whitespace().collect());
    if written.len() != 4 {
        return Err(NotationError::HandCount(written.len()));
    }
    let (mut hands, mut unknown) = (Hands::default(), None);
    for (seat, hand) in first.clockwise().into_iter().zip(written) {
        if hand != "-" {
            hands[seat] =
                read_hand(hand).map_err(|cause| NotationError::InHand(seat, cause.into()))?;
        } else if let Some(other) = unknown.replace(seat) {
            return Err(NotationError::UnknownHands(other, seat));
        }
    }
    if let Some(seat) = unknown {
        hands[seat] = rest_of_pack(hands);
    }
    Ok(hands)
}

fn rest_of_pack(hands: Hands) -> Cards {
    hands.0.into_iter().fold(Cards::packs(1), |left, hand| left - hand)
}

fn read_hand(text: &str) -> Result<Cards, NotationError> {
    let suits: Vec<_> = text.split('.').collect();
    if suits.len() != 4 {
        return Err(NotationError::SuitCount(suits.len()));
    }
    let mut hand = Cards::NONE;
    for (suit, ranks) in Suit::FROM_SPADES.into_iter().zip(suits) {
        for letter in ranks.replace("10", "T").chars().filter(|&letter| letter != '-') {
            let no_rank = || NotationError::Rank(letter, suit);
            let card = Card::new(suit, Rank::from_letter(letter).ok_or_else(no_rank)?);
            if hand.count(card) == 2 {
                return Err(NotationError::Thrice(card));
            }
            hand.add_card(card);
        }
    }
    Ok(hand)
}

pub fn write_hands(hands: Hands, first: Direction) -> String {
    let write_hand = |seat| {
        let ranks = |suit| {
            hands[seat].of_suit(suit).iter().map(|card| card.rank().letter()).collect::<String>()
        };
        Suit::FROM_SPADES.map(|suit| ranks(suit).chars().rev().collect::<String>()).join(".")
    };
    format!("{}:{}", first.letter(), first.clockwise().map(write_hand).join(" "))
}
