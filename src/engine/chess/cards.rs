use std::{
    iter::repeat_n,
    ops::{Index, IndexMut},
};

use serde::Serialize;

use super::{Face, Side};
use crate::engine::game::as_text;

/// A multiset of cards. A pile needs no order, since chance picks each card as it is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally([u8; Face::COUNT]);

impl Tally {
    pub fn count(&self, face: Face) -> u8 {
        self.0[face.index()]
    }

    pub fn has(&self, face: Face) -> bool {
        self.count(face) > 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Each face that is here, once.
    pub fn faces(&self) -> impl Iterator<Item = Face> {
        Face::all().filter(|&face| self.has(face))
    }

    /// Each card.
    pub fn iter(&self) -> impl Iterator<Item = Face> {
        Face::all().flat_map(|face| repeat_n(face, self.count(face).into()))
    }

    pub fn add(&mut self, face: Face, count: u8) {
        self.0[face.index()] += count;
    }
}

/// Where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Zone {
    Pile,
    Discards,
    TurnedUp,
    Hand(#[serde(serialize_with = "as_text")] Side),
    /// Face up before a player, and good for one more move.
    HalfUsed(#[serde(serialize_with = "as_text")] Side),
}

impl Zone {
    pub const ALL: [Self; 7] = [
        Self::Pile,
        Self::Discards,
        Self::TurnedUp,
        Self::Hand(Side::White),
        Self::Hand(Side::Black),
        Self::HalfUsed(Side::White),
        Self::HalfUsed(Side::Black),
    ];

    /// Whether `seat` may know the cards here. An onlooker has no seat.
    pub fn is_open_to(self, seat: Option<Side>) -> bool {
        match self {
            Self::Pile => false,
            Self::Discards | Self::TurnedUp | Self::HalfUsed(_) => true,
            Self::Hand(owner) => seat == Some(owner),
        }
    }

    pub(super) fn slot(self) -> usize {
        match self {
            Self::Pile => 0,
            Self::Discards => 1,
            Self::TurnedUp => 2,
            Self::Hand(side) => 3 + side as usize,
            Self::HalfUsed(side) => 5 + side as usize,
        }
    }
}

/// A card that a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HeldCard {
    pub face: Face,
    pub is_half_used: bool,
}

impl HeldCard {
    pub fn place(self, owner: Side) -> Zone {
        if self.is_half_used { Zone::HalfUsed(owner) } else { Zone::Hand(owner) }
    }
}

/// Every card of the game, by its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    tallies: [Tally; Zone::ALL.len()],
    /// How many each player is still to draw.
    pub owed: [u8; Side::NUM],
}

impl Cards {
    /// Each kind of card that a player has, once.
    pub fn holdings(&self, owner: Side) -> impl Iterator<Item = HeldCard> {
        let both = |face| [false, true].map(|is_half_used| HeldCard { face, is_half_used });
        Face::all().flat_map(both).filter(move |card| self[card.place(owner)].has(card.face))
    }

    /// What the next card comes from: the pile, or the discards that will replace an empty one.
    pub fn drawable(&self) -> &Tally {
        &self[if self[Zone::Pile].is_empty() { Zone::Discards } else { Zone::Pile }]
    }

    /// Moves one card, if it is there.
    pub fn shift(&mut self, face: Face, from: Zone, to: Zone) {
        if self[from].has(face) {
            self[from].0[face.index()] -= 1;
            self[to].add(face, 1);
        }
    }

    pub fn shift_all(&mut self, from: Zone, to: Zone) {
        let moved = std::mem::take(&mut self[from]);
        for face in moved.faces() {
            self[to].add(face, moved.count(face));
        }
    }
}

impl Index<Zone> for Cards {
    type Output = Tally;

    fn index(&self, place: Zone) -> &Tally {
        &self.tallies[place.slot()]
    }
}

impl IndexMut<Zone> for Cards {
    fn index_mut(&mut self, place: Zone) -> &mut Tally {
        &mut self.tallies[place.slot()]
    }
}
