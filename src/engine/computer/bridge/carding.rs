//! The usual leads and signals: which card of a suit a defender plays, and what that says.

use super::bidding::Inferences;
use crate::{
    engine::bridge::{Card, Cards, Deal, Direction, Position, Rank, Setup, Suit},
    language::Message,
};

/// From the highest.
fn ranked(cards: Cards) -> Vec<Card> {
    let mut cards: Vec<_> = cards.iter().collect();
    cards.reverse();
    cards
}

fn touch(higher: Card, lower: Card) -> bool {
    higher.rank() >= Rank::TEN && higher.rank().0 - lower.rank().0 <= 1
}

fn defends(deal: &Deal, seat: Direction) -> bool {
    deal.contract().is_some_and(|contract| !contract.declarer.is_with(seat))
}

/// The card with which a defender opens this suit.
fn lead_from(deal: &Deal, suit: Suit) -> Option<Card> {
    let (cards, has_trumps) = (ranked(deal.hands[deal.turn].of_suit(suit)), deal.trump().is_some());
    Some(match cards[..] {
        [] => return None,
        [top] => top,
        [top, second, ..] if deal.trump() == Some(suit) && !touch(top, second) => *cards.last()?,
        [top, _] => top,
        [top, second, ..] if touch(top, second) && (has_trumps || cards.len() == 3) => top,
        // Against no-trump, two honours alone are not enough to lead one from a long suit.
        [top, second, third, ..] if touch(top, second) && second.rank().0 - third.rank().0 <= 2 => {
            top
        }
        [top, ..] if has_trumps && top.rank() == Rank::ACE => top,
        [_, second, third, ..] if touch(second, third) && second.rank() <= Rank::QUEEN => second,
        [top, _, _] if top.rank() < Rank::TEN => top,
        [_, _, lowest] => lowest,
        [_, _, _, fourth, ..] => fourth,
    })
}

/// The standard lead in each suit, with a heuristic bonus in tricks.
pub fn opening_leads(setup: &Setup, position: &Position) -> Vec<(Card, f32)> {
    let (deal, shown) = (&position.deal, Inferences::new(setup, position));
    let lead = |suit: Suit| {
        let (card, cards) = (lead_from(deal, suit)?, ranked(deal.hands[deal.turn].of_suit(suit)));
        let is_sequence =
            cards.len() > 2 && touch(cards[0], cards[1]) && cards[0].rank() >= Rank::JACK;
        let has_bare_honour = !is_sequence && cards[0].rank() >= Rank::QUEEN;
        let shows = |seat: Direction| shown.least(seat, suit) >= 4;
        let holding = match deal.trump() {
            _ if is_sequence => 0.3,
            Some(trump) if trump == suit && has_bare_honour => -0.4,
            Some(trump) if trump == suit => -0.1,
            Some(_) if cards[0].rank() == Rank::ACE => -0.3,
            Some(_) if cards.len() == 1 && cards[0].rank() < Rank::KING => 0.25,
            _ if cards.len() <= 2 && has_bare_honour => -0.25,
            Some(_) => 0.0,
            None => 0.08 * (cards.len() as f32 - 3.0),
        };
        let is_theirs =
            deal.turn.left().side().into_iter().any(shows) && deal.trump() != Some(suit);
        let is_partners = shows(deal.turn.partner());
        Some((card, holding + 0.25 * f32::from(is_partners) - 0.15 * f32::from(is_theirs)))
    };
    Suit::ALL.into_iter().filter_map(lead).collect()
}

/// Of `equals`, which are of one suit and do equally well, the one that tells partner the most.
pub fn signal(deal: &Deal, equals: Cards) -> Option<Card> {
    let suit = equals.iter().next().filter(|_| defends(deal, deal.turn))?.suit();
    let Some(&(leader, led)) = deal.trick().first() else {
        return lead_from(deal, suit).filter(|&card| equals.has(card));
    };
    if deal.trump() == Some(suit) || !deal.played_by(deal.turn).of_suit(suit).is_empty() {
        return None;
    }
    let held = deal.hands[deal.turn].of_suit(suit);
    let plays_high = match leader.is_with(deal.turn) || led.suit() != suit {
        true => held.iter().any(|card| card.rank() >= Rank::QUEEN),
        false => held.len().is_multiple_of(2),
    };
    equals.iter().filter(|card| card.rank() < Rank::TEN).last().filter(|_| plays_high)
}

/// What a card that has been played says, if the computer played it. It goes by the table alone.
pub fn explain_card(deal: &Deal, index: usize) -> Option<Message> {
    let (&(seat, card), &(leader, led)) =
        deal.played.get(index).zip(deal.played.get(index / 4 * 4))?;
    let is_first_in_suit = !deal.played[..index]
        .iter()
        .any(|&(player, other)| player == seat && other.suit() == card.suit());
    if !defends(deal, seat) || !is_first_in_suit || deal.trump() == Some(card.suit()) {
        return None;
    }
    let is_high = card.rank() >= Rank(6);
    Some(match card.rank() {
        Rank::ACE if seat == leader => say!("lead-ace"),
        Rank(10..) if seat == leader => say!("lead-honour"),
        Rank(7..) if seat == leader => say!("lead-high-spot-card"),
        _ if seat == leader => say!("lead-low-card"),
        Rank(10..) => return None,
        _ if card.suit() != led.suit() && is_high => say!("signal-discard-high"),
        _ if card.suit() != led.suit() => say!("signal-discard-low"),
        _ if leader.is_with(seat) && is_high => say!("signal-attitude-high"),
        _ if leader.is_with(seat) => say!("signal-attitude-low"),
        _ if is_high => say!("signal-count-even"),
        _ => say!("signal-count-odd"),
    })
}
