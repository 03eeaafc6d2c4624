//! How likely each side is to be let move each piece, as far as one player can know.

use std::ops::{BitOr, BitOrAssign};

use crate::engine::chess::{
    Face, Piece, Position, Routine, Ruleset, Setup, Side, Tells, View, Zone,
};

/// That a piece which both sides order at once finds its prey still there.
const PREY_STAYS: f32 = 0.25;

/// A set of the faces of cards or dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Faces(u32);

impl Faces {
    pub const NONE: Self = Self(0);
    pub const JOKER: Self = Self(1 << (Face::COUNT - 1));
    /// For a move that needs no face.
    pub const FREE: Self = Self(1 << Face::COUNT);

    pub fn of(face: Face) -> Self {
        Self(1 << face.index())
    }

    /// Those that call on this piece, but for the joker.
    #[inline]
    pub fn naming(setup: &Setup, piece: Piece) -> Self {
        if !setup.is_plain {
            return Self::of(Face::Piece(piece.identity));
        }
        let faces = Face::all().filter(|&face| face != Face::Joker && setup.names(face, piece));
        faces.fold(Self::NONE, |all, face| all | Self::of(face))
    }

    fn sum(self, by_face: &[f32; Face::COUNT]) -> f32 {
        let (mut left, mut sum) = (self.0 & (Self::FREE.0 - 1), 0.0);
        while left != 0 {
            sum += by_face[left.trailing_zeros() as usize];
            left &= left - 1;
        }
        sum
    }
}

impl BitOr for Faces {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Faces {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The odds of each face, for one die or one card.
type Lot = [f32; Face::COUNT];

fn lot(ways: impl Fn(Face) -> f32) -> Lot {
    let (total, mut lot) = (Face::all().map(&ways).sum::<f32>().max(0.01), [0.0; _]);
    Face::all().for_each(|face| lot[face.index()] = ways(face) / total);
    lot
}

#[derive(Clone)]
pub struct Beliefs {
    dice: Vec<Lot>,
    /// The next card from the pile.
    pile: Lot,
    /// Any one card of each hand, to somebody who cannot see it.
    hands: [Lot; Side::NUM],
    hand_sizes: [usize; Side::NUM],
    /// The side whose hand is known.
    pub seat: Option<Side>,
}

impl Beliefs {
    pub fn new(rules: &Ruleset, view: &View, tells: &Tells) -> Self {
        let cards = &view.position.cards;
        let hand = |side| {
            let unseen = |face| cards[Zone::Pile].count(face) + cards[Zone::Hand(side)].count(face);
            lot(|face| f32::from(unseen(face)) * tells.of(side, face))
        };
        let die = |faces: &Vec<Face>| {
            lot(|face| faces.iter().filter(|&&other| other == face).count() as f32)
        };
        Self {
            dice: rules.setup.dice.iter().map(die).collect(),
            pile: lot(|face| cards.drawable().count(face).into()),
            hands: Side::ALL.map(hand),
            hand_sizes: Side::ALL
                .map(|side| view.count(Zone::Hand(side)) + usize::from(cards.owed[side as usize])),
            seat: view.seat,
        }
    }

    /// As those of somebody who sees neither hand.
    pub fn in_public(&self) -> Self {
        Self { seat: None, ..self.clone() }
    }

    /// A hand that has run out will be a new one, which nobody knows.
    pub fn knows_hand(&self, position: &Position, side: Side) -> bool {
        self.seat == Some(side) && !position.cards[Zone::Hand(side)].is_empty()
    }

    /// For a side's next turn.
    pub fn picker(&self, rules: &Ruleset, position: &Position, side: Side) -> Picker<'_> {
        let setup = &rules.setup;
        let mut picker = self.ruled_picker(setup, position, side, [setup.has_cards(), true]);
        picker.free = match () {
            _ if setup.is_simultaneous => PREY_STAYS,
            _ if setup.has_plain_die => 0.5,
            _ => f32::from(rules.is_waived(position, Routine::Ruling)),
        };
        picker
    }

    /// For a turn that is ruled by cards, by dice, or by the better of the two.
    pub fn ruled_picker(
        &self,
        setup: &Setup,
        position: &Position,
        side: Side,
        [by_cards, by_dice]: [bool; 2],
    ) -> Picker<'_> {
        let dice = if by_dice { &self.dice[..] } else { &[] };
        let mut picker = Picker {
            held: [0.0; _],
            sure: Faces::FREE,
            card: &self.pile,
            cards: by_cards.into(),
            dice,
            free: 0.0,
        };
        if !setup.has_hands || !by_cards {
            return picker;
        }
        let (hand, size) = (&position.cards[Zone::Hand(side)], self.hand_sizes[side as usize]);
        let (is_known, half_used) =
            (self.knows_hand(position, side), &position.cards[Zone::HalfUsed(side)]);
        for face in Face::all().filter(|_| is_known || !half_used.is_empty()) {
            let count = half_used.count(face) + if is_known { hand.count(face) } else { 0 };
            picker.held[face.index()] = count.into();
            picker.sure |= if count > 0 { Faces::of(face) } else { Faces::NONE };
        }
        // The search draws no cards, so those that are missing from a known hand could be any.
        (picker.card, picker.cards) = match is_known {
            true => (&self.pile, size.saturating_sub(hand.len()) as i32),
            false => (&self.hands[side as usize], size.max(1) as i32),
        };
        picker
    }
}

/// What decides which of a side's pieces may move in one turn.
pub struct Picker<'a> {
    /// How many of each card are known to be held.
    held: Lot,
    sure: Faces,
    /// The odds for each card that is not known, and how many of those there are.
    card: &'a Lot,
    cards: i32,
    dice: &'a [Lot],
    /// The odds that the turn needs no face.
    free: f32,
}

impl Picker<'_> {
    /// That at least one of these faces is to be had.
    #[inline]
    pub fn odds(&self, faces: Faces) -> f32 {
        if faces.0 & self.sure.0 != 0 {
            return 1.0;
        }
        let missed_by = |lot| (1.0 - faces.sum(lot)).max(0.0);
        let by_cards = if self.cards == 0 { 1.0 } else { missed_by(self.card).powi(self.cards) };
        1.0 - (1.0 - self.free) * by_cards * self.dice.iter().map(missed_by).product::<f32>()
    }

    /// That any piece which these faces name may move.
    pub fn odds_with_joker(&self, faces: Faces) -> f32 {
        if faces == Faces::NONE { 0.0 } else { self.odds(faces | Faces::JOKER) }
    }

    /// How many such cards are held, on average.
    pub fn expected(&self, faces: Faces) -> f32 {
        faces.sum(&self.held) + self.cards as f32 * faces.sum(self.card)
    }
}
