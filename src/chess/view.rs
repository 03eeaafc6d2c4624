use super::{Place, Position, Side};

/// A position as one seat knows it. The cards that it cannot see all count as in the pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub position: Position,
    counts: [usize; Place::ALL.len()],
}

impl View {
    /// What `seat` knows. An onlooker has no seat.
    pub fn new(position: &Position, seat: Option<Side>) -> Self {
        let counts = Place::ALL.map(|place| position.cards[place].len());
        let mut position = *position;
        for place in Place::ALL.into_iter().filter(|place| !place.is_open_to(seat)) {
            position.cards.shift_all(place, Place::Pile);
        }
        Self { position, counts }
    }

    /// How many cards lie in a place, which everyone can see.
    pub fn count(&self, place: Place) -> usize {
        Place::ALL.iter().position(|&other| other == place).map_or(0, |slot| self.counts[slot])
    }

    /// A position that would look the same from this seat, with the unseen cards dealt anew.
    #[cfg(test)]
    pub fn redeal(&self, rng: &mut impl rand::Rng) -> Position {
        use rand::seq::SliceRandom;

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
