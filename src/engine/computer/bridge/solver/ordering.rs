//! Move ordering for the double-dummy search.

use arrayvec::ArrayVec;

use super::{
    layout::{Layout, Played, Trick, above, highest, lowest},
    transpositions::Lead,
    weights::{self, LeadWeights},
};
use crate::engine::bridge::TRICKS;

pub type Moves = ArrayVec<(i32, Played), TRICKS>;

/// One card from each sequence of equivalent cards, with its ordering score. `hints` are the leads
/// that did well in the last ending of this length, and of this shape.
pub fn moves(layout: &Layout, trick: &Trick, hints: [Lead; 2]) -> Moves {
    let seat = (layout.leader + trick.count) % 4;
    let hands = [0, 1, 2, 3].map(|place| layout.hand((seat + place) % 4));
    let following = if trick.count == 0 { 0 } else { hands[0] & layout.suits[trick.cards[0].suit] };
    let legal = if following == 0 { hands[0] } else { following };
    let (candidates, mut moves) = (legal & !(layout.equivalents(hands[0]) << 1), Moves::new());
    if following != 0 && candidates.is_power_of_two() {
        moves.push((0, Played { bit: candidates, suit: trick.cards[0].suit }));
        return moves;
    }
    let strengths = (trick.count > 0).then(|| TrickStrengths::new(layout, trick, &hands));
    for suit in 0..4 {
        let own = candidates & layout.suits[suit];
        if own == 0 {
            continue;
        }
        let cards =
            std::iter::successors(Some(own), |&rest| Some(rest & (rest - 1)).filter(|&it| it != 0));
        let cards = cards.map(|rest| Played { bit: lowest(rest), suit });
        match &strengths {
            Some(strengths) => {
                moves.extend(cards.map(|card| (strengths.follow(layout, &hands, card), card)))
            }
            None => {
                let [low, middle, high] = lead_scores(layout, &hands, suit);
                moves.extend(cards.map(|card| {
                    let score = match card.bit {
                        bit if bit == own => low.max(high),
                        bit if bit == lowest(own) => low,
                        bit if bit == highest(own) => high,
                        _ => middle,
                    };
                    let lead = as_lead(layout, card);
                    (score + dot(hints.map(|hint| (hint == lead).into()), &weights::HINTS), card)
                }));
            }
        }
    }
    moves
}

/// Removes and returns the move with the highest score.
pub fn next(moves: &mut Moves) -> Option<Played> {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].0)?;
    Some(moves.swap_remove(best).1)
}

pub fn as_lead(layout: &Layout, card: Played) -> Lead {
    let place = card.bit.leading_zeros() - layout.suits[card.suit].leading_zeros() + 1;
    (card.suit as u8, place as u8)
}

/// For the lowest of the leader's cards in a suit, for one in the middle, and for the highest.
/// `hands` begins with the leader's.
fn lead_scores(layout: &Layout, hands: &[u64; 4], suit: usize) -> [i32; 3] {
    let (us, cards, trumps) = (layout.leader, layout.suits[suit], layout.trumps());
    let kind = if trumps == 0 { 0 } else { 1 + usize::from(suit == layout.trump) };
    let ruffs = |place: usize| hands[place] & cards == 0 && hands[place] & trumps != 0;
    let top = highest(cards);
    let holder = |below: u32| match top >> below & cards {
        0 => 0,
        bit => (layout.owner(bit) + 4 - us) % 4,
    };
    let holding = match (ruffs(1), ruffs(2), ruffs(3)) {
        (false, false, false) => 4 * holder(0) + holder(1),
        (false, true, false) => 16,
        (_, true, _) => 17,
        (true, ..) => 18,
        _ => 19,
    };
    let length = |place| i32::from(layout.length(us + place, suit));
    // A lead that leaves the opponents few replies has a small subtree.
    let replies = |place| if length(place) == 0 { 6 } else { length(place) };
    let features = [
        length(0),
        length(2),
        replies(1),
        replies(3),
        matches!(holder(2), 0 | 2).into(),
        (length(0) == 1).into(),
        (length(2) == 1).into(),
        (length(1) == 1 || length(3) == 1).into(),
        (length(1) + length(3) == 0).into(),
    ];
    let LeadWeights { holdings, shape, middle } = &weights::LEADS[kind];
    let [low, high] = holdings[holding].map(|score| score + dot(features, shape));
    [low, low.min(high) + middle, high]
}

fn dot<const N: usize>(features: [i32; N], weights: &[i32; N]) -> i32 {
    features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum()
}

/// How strong the other three cards of a trick are, or can be.
struct TrickStrengths {
    led: usize,
    place: usize,
    best_so_far: u64,
    partner: u64,
    opponents: u64,
}

impl TrickStrengths {
    /// `hands` begins with that of the seat in turn.
    fn new(layout: &Layout, trick: &Trick, hands: &[u64; 4]) -> Self {
        let (led, place) = (trick.cards[0].suit, trick.count);
        let mut strengths = Self { led, place, best_so_far: 0, partner: 0, opponents: 0 };
        for (after, &hand) in hands.iter().enumerate().skip(1) {
            let played = (place + after).checked_sub(4).map(|place| trick.cards[place].bit);
            let power = strengths.power(layout, played.unwrap_or(hand));
            if played.is_some() {
                strengths.best_so_far = strengths.best_so_far.max(power);
            }
            match after {
                2 => strengths.partner = power,
                _ => strengths.opponents = strengths.opponents.max(power),
            }
        }
        strengths
    }

    /// Of the strongest of these cards that may be played.
    fn power(&self, layout: &Layout, cards: u64) -> u64 {
        let strength = |cards: u64| u64::from(64 - cards.leading_zeros());
        match (cards & layout.suits[self.led], cards & layout.trumps()) {
            (0, 0) => 0,
            (0, trumps) => 64 + strength(trumps),
            (following, _) => strength(following),
        }
    }

    fn follow(&self, layout: &Layout, hands: &[u64; 4], card: Played) -> i32 {
        let (power, cards) = (self.power(layout, card.bit), layout.suits[card.suit]);
        let height = (card.bit.trailing_zeros() - cards.trailing_zeros()) as i32;
        if power == 0 {
            return self.discard(layout, hands, card, height);
        }
        let outcome = match power {
            _ if power > self.opponents && power > self.best_so_far => 0,
            _ if power > self.best_so_far => 1,
            _ => 2,
        };
        let case = 6 * usize::from(card.suit != self.led)
            + 3 * usize::from(self.partner > self.opponents)
            + outcome;
        let slope = weights::HEIGHTS[self.place - 1][case.min(2)];
        weights::FOLLOWS[self.place - 1][case] + slope * height / 4
    }

    fn discard(&self, layout: &Layout, hands: &[u64; 4], card: Played, height: i32) -> i32 {
        let (cards, seat) = (layout.suits[card.suit], layout.leader + self.place);
        let length = |place| i32::from(layout.length(seat + place, card.suit));
        let longest = length(1).max(length(3));
        let features = [
            height,
            length(0),
            length(2),
            longest,
            (cards & !hands[0] & above(card.bit) == 0).into(),
            (length(0) > longest).into(),
            (length(0) == longest).into(),
            (length(0) == 1).into(),
            (hands[0] & highest(cards) != 0).into(),
            (hands[0] & cards & highest(cards) >> 1 != 0).into(),
            (hands[2] & highest(cards) != 0).into(),
            (card.bit != lowest(hands[0] & cards)).into(),
        ];
        dot(features, &weights::DISCARDS[usize::from(hands[0] & layout.trumps() != 0)])
    }
}
