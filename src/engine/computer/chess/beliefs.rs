//! The probability that cards or dice will let each piece move, as far as one player can know.

use std::ops::{BitOr, BitOrAssign};

use crate::engine::chess::{
    Face, Mechanic, Piece, Position, Ruleset, Setup, Side, Tells, View, Zone,
};

/// With simultaneous moves, the probability that the target of a capture does not move away.
const TARGET_STAYS: f32 = 0.25;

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

    /// The faces that let this piece move, not counting the joker.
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

/// The probability of each face, for one die or one card.
type Distribution = [f32; Face::COUNT];

fn distribution(ways: impl Fn(Face) -> f32) -> Distribution {
    let (total, mut distribution) = (Face::all().map(&ways).sum::<f32>().max(0.01), [0.0; _]);
    Face::all().for_each(|face| distribution[face.index()] = ways(face) / total);
    distribution
}

#[derive(Clone)]
pub struct Beliefs {
    dice: Vec<Distribution>,
    /// The next card from the pile.
    pile: Distribution,
    /// Any one card of each hand, to somebody who cannot see it.
    hands: [Distribution; Side::NUM],
    hand_sizes: [usize; Side::NUM],
    /// The side whose hand is known.
    pub seat: Option<Side>,
}

impl Beliefs {
    pub fn new(rules: &Ruleset, view: &View, tells: &Tells) -> Self {
        let cards = &view.position.cards;
        let hand = |side| {
            let unseen = |face| cards[Zone::Pile].count(face) + cards[Zone::Hand(side)].count(face);
            distribution(|face| f32::from(unseen(face)) * tells.of(side, face))
        };
        let die = |faces: &Vec<Face>| {
            distribution(|face| faces.iter().filter(|&&other| other == face).count() as f32)
        };
        Self {
            dice: rules.setup.dice.iter().map(die).collect(),
            pile: distribution(|face| cards.drawable().count(face).into()),
            hands: Side::ALL.map(hand),
            hand_sizes: Side::ALL
                .map(|side| view.count(Zone::Hand(side)) + usize::from(cards.owed[side as usize])),
            seat: view.seat,
        }
    }

    /// The beliefs of somebody who sees neither hand.
    pub fn in_public(&self) -> Self {
        Self { seat: None, ..self.clone() }
    }

    /// A hand that has run out will be a new one, which nobody knows.
    pub fn knows_hand(&self, position: &Position, side: Side) -> bool {
        self.seat == Some(side) && !position.cards[Zone::Hand(side)].is_empty()
    }

    /// The odds for a side's next turn.
    pub fn turn_odds(&self, rules: &Ruleset, position: &Position, side: Side) -> TurnOdds<'_> {
        let setup = &rules.setup;
        let mut turn_odds = self.turn_odds_by(setup, position, side, [setup.has_cards(), true]);
        turn_odds.free = match () {
            _ if setup.is_simultaneous => TARGET_STAYS,
            _ if setup.has_plain_die => 0.5,
            _ => f32::from(rules.is_suspended(position, Mechanic::Ruling)),
        };
        turn_odds
    }

    /// The odds for a turn in which cards, dice, or the better of the two decide what may move.
    pub fn turn_odds_by(
        &self,
        setup: &Setup,
        position: &Position,
        side: Side,
        [by_cards, by_dice]: [bool; 2],
    ) -> TurnOdds<'_> {
        let dice = if by_dice { &self.dice[..] } else { &[] };
        let (card, cards) = (&self.pile, by_cards.into());
        let mut turn_odds =
            TurnOdds { held: [0.0; _], sure: Faces::FREE, card, cards, dice, free: 0.0 };
        if !setup.has_hands || !by_cards {
            return turn_odds;
        }
        let (hand, size) = (&position.cards[Zone::Hand(side)], self.hand_sizes[side as usize]);
        let (is_known, half_used) =
            (self.knows_hand(position, side), &position.cards[Zone::HalfUsed(side)]);
        for face in Face::all().filter(|_| is_known || !half_used.is_empty()) {
            let count = half_used.count(face) + if is_known { hand.count(face) } else { 0 };
            turn_odds.held[face.index()] = count.into();
            turn_odds.sure |= if count > 0 { Faces::of(face) } else { Faces::NONE };
        }
        // The search draws no cards, so those that are missing from a known hand could be any.
        (turn_odds.card, turn_odds.cards) = match is_known {
            true => (&self.pile, size.saturating_sub(hand.len()) as i32),
            false => (&self.hands[side as usize], size.max(1) as i32),
        };
        turn_odds
    }
}

/// The cards and dice that decide which of a side's pieces may move in one turn.
pub struct TurnOdds<'a> {
    /// How many of each card are known to be held.
    held: Distribution,
    sure: Faces,
    /// The odds for each card that is not known, and how many of those there are.
    card: &'a Distribution,
    cards: i32,
    dice: &'a [Distribution],
    /// The odds that the turn needs no face.
    free: f32,
}

impl TurnOdds<'_> {
    /// The probability that at least one of these faces is available.
    #[inline]
    pub fn odds(&self, faces: Faces) -> f32 {
        if faces.0 & self.sure.0 != 0 {
            return 1.0;
        }
        let missed_by = |distribution| (1.0 - faces.sum(distribution)).max(0.0);
        let by_cards = if self.cards == 0 { 1.0 } else { missed_by(self.card).powi(self.cards) };
        1.0 - (1.0 - self.free) * by_cards * self.dice.iter().map(missed_by).product::<f32>()
    }

    /// As [`Self::odds`], but a joker may stand in for any of the faces.
    pub fn odds_with_joker(&self, faces: Faces) -> f32 {
        if faces == Faces::NONE { 0.0 } else { self.odds(faces | Faces::JOKER) }
    }

    /// How many such cards are held, on average.
    pub fn expected(&self, faces: Faces) -> f32 {
        faces.sum(&self.held) + self.cards as f32 * faces.sum(self.card)
    }
}
