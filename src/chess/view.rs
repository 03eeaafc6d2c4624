use rand::{Rng, seq::SliceRandom};

use super::{Place, Position, Side};

/// A position as one seat knows it. The cards that it cannot see all count as in the pile, and the
/// other side has no plans and remembers no secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub position: Position,
    /// An onlooker has none.
    pub seat: Option<Side>,
    counts: [usize; Place::ALL.len()],
}

impl View {
    pub fn new(position: &Position, seat: Option<Side>) -> Self {
        let counts = Place::ALL.map(|place| position.cards[place].len());
        let mut position = *position;
        for place in Place::ALL.into_iter().filter(|place| !place.is_open_to(seat)) {
            position.cards.shift_all(place, Place::Pile);
        }
        for side in Side::ALL.into_iter().filter(|&side| seat != Some(side)) {
            position.plans.forget(side);
            position.memory.forget_secrets(side);
        }
        Self { position, seat, counts }
    }

    /// How many cards lie in a place, which everyone can see.
    pub fn count(&self, place: Place) -> usize {
        self.counts[place.slot()]
    }

    pub fn hides_a_hand(&self) -> bool {
        self.count(Place::Pile) < self.position.cards[Place::Pile].len()
    }

    /// A position that would look the same from this seat, with the unseen cards dealt anew.
    pub fn redeal(&self, rng: &mut impl Rng) -> Position {
        let mut position = self.position;
        let mut unseen: Vec<_> = position.cards[Place::Pile].iter().collect();
        unseen.shuffle(rng);
        for hand in Side::ALL.map(Place::Hand) {
            for face in unseen.drain(..self.count(hand) - position.cards[hand].len()) {
                position.cards.shift(face, Place::Pile, hand);
            }
        }
        position
    }
}
