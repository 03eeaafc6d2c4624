//! Which card to pass on.

use crate::engine::bridge::{Card, Deal, Direction, Rank};

/// `to` is nobody for a card that goes to the middle.
pub fn choose(deal: &Deal, to: Option<Direction>) -> Option<Card> {
    let (us, contract) = (deal.turn, deal.contract()?);
    let hand = deal.hands[us];
    let is_trump = |card: Card| Some(card.suit()) == contract.trump();
    // The strong hand makes the best use of a high trump.
    if to == Some(contract.declarer) && us == contract.declarer.partner() {
        let trumps = hand.iter().filter(|&card| is_trump(card));
        if trumps.clone().count() > 3 {
            return trumps.max();
        }
    }
    let loss = |&card: &Card| {
        let suit = hand.of_suit(card.suit());
        let (length, honour) = (suit.len() as u8, card.rank().0.saturating_sub(Rank::TEN.0 - 1));
        // A low card beside few others keeps a king or a queen from falling.
        let guards =
            suit.iter().any(|high| high.rank() >= Rank::JACK && high.rank().0 + length == 15);
        let shape = if contract.trump().is_some() { length } else { length.abs_diff(3) };
        (is_trump(card), 8 * honour + 6 * u8::from(guards) + shape, card.rank())
    };
    hand.iter().min_by_key(loss)
}
