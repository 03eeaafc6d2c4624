use rand::{Rng, seq::SliceRandom};

use super::{Position, Side, Zone};

/// A position as one seat knows it. The cards that it cannot see all count as in the pile, and the
/// other side has no plans and remembers no secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub position: Position,
    /// An onlooker has none.
    pub seat: Option<Side>,
    counts: [usize; Zone::ALL.len()],
    open_hands: [bool; Side::NUM],
}

impl View {
    pub fn new(position: &Position, seat: Option<Side>) -> Self {
        Self::with_hands(position, seat, Side::ALL.map(|side| seat == Some(side)))
    }

    pub fn with_hands(
        position: &Position,
        seat: Option<Side>,
        open_hands: [bool; Side::NUM],
    ) -> Self {
        let counts = Zone::ALL.map(|place| position.cards[place].len());
        let mut position = *position;
        for side in Side::ALL.into_iter().filter(|&side| !open_hands[side as usize]) {
            position.cards.shift_all(Zone::Hand(side), Zone::Pile);
        }
        for side in Side::ALL.into_iter().filter(|&side| seat != Some(side)) {
            position.plans.forget(side);
            position.memory.forget_secrets(side);
        }
        Self { position, seat, counts, open_hands }
    }

    /// Whether the faces of the cards in a zone are known.
    pub fn shows(&self, zone: Zone) -> bool {
        match zone {
            Zone::Hand(owner) => self.open_hands[owner as usize],
            _ => zone != Zone::Pile,
        }
    }

    /// How many cards lie in a place, which everyone can see.
    pub fn count(&self, place: Zone) -> usize {
        self.counts[place.slot()]
    }

    pub fn hides_a_hand(&self) -> bool {
        self.count(Zone::Pile) < self.position.cards[Zone::Pile].len()
    }

    /// A position that would look the same from this seat, with the unseen cards dealt anew.
    pub fn redeal(&self, rng: &mut impl Rng) -> Position {
        let mut position = self.position;
        let mut unseen: Vec<_> = position.cards[Zone::Pile].iter().collect();
        unseen.shuffle(rng);
        for hand in Side::ALL.map(Zone::Hand) {
            for face in unseen.drain(..self.count(hand) - position.cards[hand].len()) {
                position.cards.shift(face, Zone::Pile, hand);
            }
        }
        position
    }
}
