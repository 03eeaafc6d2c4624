//! Move ordering heuristics for the double-dummy search.

use arrayvec::ArrayVec;

use super::layout::{Layout, Played, Trick, above, highest, lowest};
use crate::engine::bridge::TRICKS;

pub type Moves = ArrayVec<(i32, Played), TRICKS>;

/// One card from each sequence of equivalent cards, with its ordering score.
pub fn moves(layout: &Layout, trick: &Trick) -> Moves {
    let seat = (layout.leader + trick.count) % 4;
    let hand = layout.hand(seat);
    let following = if trick.count == 0 { 0 } else { hand & layout.suits[trick.cards[0].suit] };
    let (equivalents, mut moves) = (layout.equivalents(hand), Moves::new());
    let candidates = if following == 0 { hand } else { following } & !(equivalents << 1);
    let strengths = (trick.count > 0).then(|| TrickStrengths::new(layout, trick));
    for suit in 0..4 {
        let mut cards = candidates & layout.suits[suit];
        while cards != 0 {
            let card = Played { bit: lowest(cards), suit };
            let order_score = match &strengths {
                None => lead(layout, card),
                Some(strengths) => strengths.follow(layout, seat, card),
            };
            moves.push((order_score, card));
            cards &= cards - 1;
        }
    }
    moves
}

/// Removes and returns the move with the highest score.
pub fn next(moves: &mut Moves) -> Option<Played> {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].0)?;
    Some(moves.swap_remove(best).1)
}

/// How many cards of its suit are lower.
fn height(layout: &Layout, card: Played) -> i32 {
    (card.bit.trailing_zeros() - layout.suits[card.suit].trailing_zeros()) as i32
}

fn lead(layout: &Layout, card: Played) -> i32 {
    let (us, suit, cards) = (layout.leader, card.suit, layout.suits[card.suit]);
    let [own, left, partner, right] = [0, 1, 2, 3].map(|place| layout.hand((us + place) % 4));
    let ruffs = |hand: u64| hand & cards == 0 && hand & layout.trumps() != 0;
    let (top, theirs) = (highest(cards), (left | right) & cards);
    let second = highest(cards & !top);
    let is_top = (cards & !own) & above(card.bit) == 0;
    // A lead that leaves the opponents few replies has a small subtree.
    let replies = |place| match layout.length(us + place, suit) {
        0 => 6,
        length => i32::from(length),
    };
    let low = -height(layout, card);
    let score = if ruffs(partner) && !ruffs(right) {
        60 + low
    } else if ruffs(left) || ruffs(right) {
        -30 + low
    } else if is_top {
        45
    } else if partner & top != 0 {
        40 + 2 * low
    } else if left & top != 0 && partner & second != 0 {
        22 + low
    } else if highest(theirs) == highest(theirs & above(card.bit))
        && (theirs & above(card.bit)).count_ones() == 1
        && own & card.bit << 1 != 0
    {
        20
    } else if right & top != 0 && own & second != 0 {
        -12 + low
    } else {
        low
    };
    score - 3 * (replies(1) + replies(3))
}

/// How strong the other three cards of a trick are, or can be.
struct TrickStrengths {
    led: usize,
    best_so_far: u64,
    partner: u64,
    opponents: u64,
}

impl TrickStrengths {
    fn new(layout: &Layout, trick: &Trick) -> Self {
        let led = trick.cards[0].suit;
        let mut strengths = Self { led, best_so_far: 0, partner: 0, opponents: 0 };
        for place in (0..4).filter(|&place| place != trick.count) {
            let is_played = place < trick.count;
            let seat = (layout.leader + place) % 4;
            let cards = if is_played { trick.cards[place].bit } else { layout.hand(seat) };
            let power = strengths.power(layout, cards);
            if is_played {
                strengths.best_so_far = strengths.best_so_far.max(power);
            }
            match place % 2 == trick.count % 2 {
                true => strengths.partner = strengths.partner.max(power),
                false => strengths.opponents = strengths.opponents.max(power),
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

    fn follow(&self, layout: &Layout, seat: usize, card: Played) -> i32 {
        let (power, height) = (self.power(layout, card.bit), height(layout, card));
        let is_ours = self.partner > self.opponents;
        if !is_ours && power > self.opponents {
            100 - height
        } else if power == 0 {
            let own = layout.hand(seat);
            let is_winner = layout.suits[card.suit] & !own & above(card.bit) == 0;
            3 * i32::from(layout.length(seat, card.suit)) - height - 10 * i32::from(is_winner)
        } else if card.suit != self.led {
            -height + if !is_ours && power > self.best_so_far { 5 } else { -40 }
        } else if !is_ours
            && power > self.best_so_far
            && self.best_so_far != self.opponents
            && self.opponents < 64
            && layout.leader % 2 == seat % 2
        {
            // Third hand high, to draw a high card from the fourth.
            20 + height
        } else {
            -height
        }
    }
}
