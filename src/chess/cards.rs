use std::{
    iter::repeat_n,
    ops::{Index, IndexMut},
};

use super::{Face, Side};

/// Some cards in no order. A pile needs none, since chance picks each card as it is drawn.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Pile,
    Discards,
    TurnedUp,
    Hand(Side),
}

impl Place {
    pub const ALL: [Self; 5] = [
        Self::Pile,
        Self::Discards,
        Self::TurnedUp,
        Self::Hand(Side::White),
        Self::Hand(Side::Black),
    ];

    /// Whether `seat` may know the cards here. An onlooker has no seat.
    pub fn is_open_to(self, seat: Option<Side>) -> bool {
        match self {
            Self::Pile => false,
            Self::Discards | Self::TurnedUp => true,
            Self::Hand(owner) => seat == Some(owner),
        }
    }

    fn slot(self) -> usize {
        match self {
            Self::Pile => 0,
            Self::Discards => 1,
            Self::TurnedUp => 2,
            Self::Hand(side) => 3 + side as usize,
        }
    }
}

/// Every card of the game, by its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards([Tally; Place::ALL.len()]);

impl Cards {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What the next card comes from: the pile, or the discards that will replace an empty one.
    pub fn drawable(&self) -> &Tally {
        &self[if self[Place::Pile].is_empty() { Place::Discards } else { Place::Pile }]
    }

    /// Moves one card, if it is there.
    pub fn shift(&mut self, face: Face, from: Place, to: Place) {
        if self[from].has(face) {
            self[from].0[face.index()] -= 1;
            self[to].add(face, 1);
        }
    }

    pub fn shift_all(&mut self, from: Place, to: Place) {
        let moved = std::mem::take(&mut self[from]);
        for face in moved.faces() {
            self[to].add(face, moved.count(face));
        }
    }
}

impl Index<Place> for Cards {
    type Output = Tally;

    fn index(&self, place: Place) -> &Tally {
        &self.0[place.slot()]
    }
}

impl IndexMut<Place> for Cards {
    fn index_mut(&mut self, place: Place) -> &mut Tally {
        &mut self.0[place.slot()]
    }
}
