//! The cards of one or two packs.

use std::{
    fmt,
    ops::{Add, Sub},
    str::FromStr,
};

use derive_more::Display;
use itertools::Itertools;

use super::NotationError;
use crate::{
    engine::game::Named,
    language::{Message, Text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// From the lowest.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    pub const FROM_SPADES: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// As a hand is held: trumps first, and the colours in turn.
    pub fn in_hand(trump: Option<Self>) -> [Self; 4] {
        let mut suits = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];
        let first = suits.iter().position(|&suit| Some(suit) == trump).unwrap_or(0);
        suits.rotate_left(first);
        suits
    }

    pub fn is_major(self) -> bool {
        self >= Self::Hearts
    }

    pub fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let is_it =
            |suit: &Self| [suit.letter(), suit.symbol()].contains(&letter.to_ascii_uppercase());
        Self::ALL.into_iter().find(is_it)
    }

    /// As the drawings' ids spell it.
    pub fn as_str(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

impl Named for Suit {
    fn name(self) -> Message {
        [say!("suit-clubs"), say!("suit-diamonds"), say!("suit-hearts"), say!("suit-spades")]
            [self as usize]
    }
}

/// From 2 to 14, which is the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rank(pub u8);

impl Rank {
    pub const TEN: Self = Self(10);
    pub const JACK: Self = Self(11);
    pub const QUEEN: Self = Self(12);
    pub const KING: Self = Self(13);
    pub const ACE: Self = Self(14);
    const LETTERS: &str = "23456789TJQKA";

    pub fn letter(self) -> char {
        Self::LETTERS.as_bytes()[usize::from(self.0 - 2)].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::LETTERS.find(letter.to_ascii_uppercase()).map(|index| Self(index as u8 + 2))
    }

    /// As a card prints it.
    pub fn index(self) -> String {
        if self == Self::TEN { "10".into() } else { self.letter().into() }
    }
}

impl Named for Rank {
    fn name(self) -> Message {
        [
            say!("card-rank-two"),
            say!("card-rank-three"),
            say!("card-rank-four"),
            say!("card-rank-five"),
            say!("card-rank-six"),
            say!("card-rank-seven"),
            say!("card-rank-eight"),
            say!("card-rank-nine"),
            say!("card-rank-ten"),
            say!("card-rank-jack"),
            say!("card-rank-queen"),
            say!("card-rank-king"),
            say!("card-rank-ace"),
        ][usize::from(self.0 - 2)]
    }
}

/// Ordered by suit, and then by rank.
#[derive(Clone, Copy, Display, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[display("{}{}", self.suit().letter(), self.rank().letter())]
pub struct Card(u8);

verbatim!(Card);

impl Card {
    /// As a player reads it, such as ♠10.
    pub fn label(self) -> String {
        format!("{}{}", self.suit().symbol(), self.rank().index())
    }

    pub fn new(suit: Suit, rank: Rank) -> Self {
        Self(suit as u8 * 16 + rank.0)
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 16)]
    }

    pub fn rank(self) -> Rank {
        Rank(self.0 % 16)
    }

    pub fn name(self) -> Text {
        say!("card-full-name", rank = self.rank().name(), suit = self.suit().name())
    }

    fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let letters = text.replace("10", "T").chars().collect_tuple();
        let read =
            |(suit, rank)| Some(Self::new(Suit::from_letter(suit)?, Rank::from_letter(rank)?));
        letters.and_then(read).ok_or_else(|| NotationError::Card(text.into()))
    }
}

/// Any cards of two packs, in no order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cards {
    once: u64,
    /// Those of `once` whose twin is here too.
    twice: u64,
}

impl Cards {
    pub const NONE: Self = Self { once: 0, twice: 0 };
    const TWOS: u64 = 0x0004_0004_0004_0004;
    const PACK: u64 = Self::TWOS * 0x1fff;

    pub fn packs(count: u8) -> Self {
        Self { once: Self::PACK, twice: if count > 1 { Self::PACK } else { 0 } }
    }

    pub fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    pub fn is_empty(self) -> bool {
        self.once == 0
    }

    pub fn has(self, card: Card) -> bool {
        self.once & card.bit() != 0
    }

    pub fn count(self, card: Card) -> u8 {
        u8::from(self.has(card)) + u8::from(self.twice & card.bit() != 0)
    }

    pub fn add_card(&mut self, card: Card) {
        self.twice |= self.once & card.bit();
        self.once |= card.bit();
    }

    pub fn remove_card(&mut self, card: Card) {
        self.once &= !card.bit() | self.twice;
        self.twice &= !card.bit();
    }

    pub fn of_suit(self, suit: Suit) -> Self {
        self.within(0xffff << (16 * suit as u8))
    }

    pub fn of_rank(self, rank: Rank) -> Self {
        self.within(Self::TWOS << (rank.0 - 2))
    }

    /// With twins counted once.
    pub fn distinct(self) -> Self {
        Self { twice: 0, ..self }
    }

    /// From the lowest club to the highest spade.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut left = self;
        std::iter::from_fn(move || {
            let card = (!left.is_empty()).then(|| Card(left.once.trailing_zeros() as u8))?;
            left.remove_card(card);
            Some(card)
        })
    }

    /// Four for an ace, three for a king, two for a queen and one for a jack.
    pub fn points(self) -> u8 {
        (1..=4).map(|worth| worth * self.of_rank(Rank(10 + worth)).len() as u8).sum()
    }

    fn within(self, mask: u64) -> Self {
        Self { once: self.once & mask, twice: self.twice & mask }
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(all: I) -> Self {
        let mut cards = Self::NONE;
        all.into_iter().for_each(|card| cards.add_card(card));
        cards
    }
}

impl serde::Serialize for Cards {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl Add for Cards {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        let twice = self.twice | more.twice | (self.once & more.once);
        Self { once: self.once | more.once, twice }
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, gone: Self) -> Self {
        let once = (self.once & !gone.once) | (self.twice & !gone.twice);
        Self { once, twice: self.twice & !gone.once }
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cards(text: &str) -> Cards {
        text.split(' ').map(|card| card.parse().unwrap()).collect()
    }

    #[test]
    fn a_pack_has_fifty_two_cards_and_forty_points() {
        let measure = |packs| (Cards::packs(packs).iter().count(), Cards::packs(packs).points());
        assert_eq!([measure(1), measure(2)], [(52, 40), (104, 80)]);
    }

    #[test]
    fn twins_are_added_and_taken_one_at_a_time() {
        assert_eq!(cards("SA H2") + cards("SA"), cards("SA SA H2"));
        assert_eq!(cards("SA SA H2 D3 D3") - cards("SA H2 D3 D3 C4"), cards("SA"));
    }
}
