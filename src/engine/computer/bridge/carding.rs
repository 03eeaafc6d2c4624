//! The usual leads and signals: which card of a suit a defender plays, and what that says.

use arrayvec::ArrayVec;

use super::bidding::Inferences;
use crate::{
    engine::bridge::{Card, Cards, Deal, Direction, Position, Rank, Setup, Suit, TRICKS},
    language::Message,
};

/// The bonus of a lead that no partner would forgive.
const UNTHINKABLE: f32 = -3.0;

/// From the highest.
fn ranked(cards: Cards) -> ArrayVec<Card, { 2 * TRICKS }> {
    let mut cards: ArrayVec<_, _> = cards.iter().collect();
    cards.reverse();
    cards
}

fn touch(higher: Card, lower: Card) -> bool {
    higher.rank() >= Rank::TEN && higher.rank().0 - lower.rank().0 <= 1
}

fn defends(deal: &Deal, seat: Direction) -> bool {
    deal.contract().is_some_and(|contract| !contract.declarer.is_with(seat))
}

/// The card with which a defender opens a suit.
fn lead_from(holding: Cards, trump: Option<Suit>) -> Option<Card> {
    let (cards, has_trumps) = (ranked(holding), trump.is_some());
    Some(match cards[..] {
        [] => return None,
        [top] => top,
        [top, second, ..] if trump == Some(top.suit()) && !touch(top, second) => *cards.last()?,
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
    let holding = |suit| deal.hands[deal.turn].of_suit(suit);
    let shows = |seat: Direction, suit| shown.least(seat, suit) >= 4;
    let is_theirs = |suit| deal.turn.left().side().into_iter().any(|seat| shows(seat, suit));
    let has_long_suit = Suit::ALL
        .into_iter()
        .any(|suit| holding(suit).len() >= 5 && holding(suit).points() >= 3 && !is_theirs(suit));
    let lead = |suit: Suit| {
        let (card, cards) = (lead_from(holding(suit), deal.trump())?, ranked(holding(suit)));
        let is_sequence =
            cards.len() > 2 && touch(cards[0], cards[1]) && cards[0].rank() >= Rank::JACK;
        let has_bare_honour = !is_sequence && cards[0].rank() >= Rank::QUEEN;
        let is_partners = shows(deal.turn.partner(), suit);
        let bonus = match deal.trump() {
            _ if is_sequence => 0.3,
            Some(trump) if trump == suit && has_bare_honour => UNTHINKABLE,
            Some(trump) if trump == suit => -0.1,
            Some(_) if cards[0].rank() == Rank::ACE => -0.3,
            Some(_) if cards.len() == 1 && cards[0].rank() < Rank::KING => 0.25,
            None if has_long_suit && cards.len() < 5 && !is_partners => UNTHINKABLE,
            _ if cards.len() <= 2 && has_bare_honour => -0.25,
            Some(_) => 0.0,
            None => 0.08 * (cards.len() as f32 - 3.0),
        };
        let is_theirs = is_theirs(suit) && deal.trump() != Some(suit);
        Some((card, bonus + 0.25 * f32::from(is_partners) - 0.15 * f32::from(is_theirs)))
    };
    let mut leads = Vec::from_iter(Suit::ALL.into_iter().filter_map(lead));
    // A few samples can favour any lead by chance.
    let best = leads.iter().map(|&(_, bonus)| bonus).fold(f32::MIN, f32::max);
    leads.retain(|&(_, bonus)| bonus > best + UNTHINKABLE / 2.0);
    leads
}

/// Whether a defender who cannot win the trick plays high from this holding: to ask for the suit, or
/// on the declarer's lead to show an even number.
fn plays_high(holding: Cards, is_count: bool) -> bool {
    match is_count {
        true => holding.len().is_multiple_of(2),
        false => holding.iter().any(|card| card.rank() >= Rank::QUEEN),
    }
}

/// Of `equals`, which are of one suit and do equally well, the one that tells partner the most.
pub fn signal(deal: &Deal, equals: Cards) -> Option<Card> {
    let suit = equals.iter().next().filter(|_| defends(deal, deal.turn))?.suit();
    let held = deal.hands[deal.turn].of_suit(suit);
    let Some(&(leader, led)) = deal.trick().first() else {
        return lead_from(held, deal.trump()).filter(|&card| equals.has(card));
    };
    if deal.trump() == Some(suit) || !deal.played_by(deal.turn).of_suit(suit).is_empty() {
        return None;
    }
    let is_high = plays_high(held, !leader.is_with(deal.turn) && led.suit() == suit);
    equals.iter().filter(|card| card.rank() < Rank::TEN).last().filter(|_| is_high)
}

/// A defender's first card in a suit, which says something of the rest.
pub struct Signal {
    card: Card,
    says: Says,
    /// The penalty to the logarithm of a holding's likelihood, if the card is wrong from it.
    weight: f32,
}

enum Says {
    Lead { trump: Option<Suit> },
    Spot { is_count: bool },
}

impl Signal {
    /// All that a seat has given. The declarer believes less of them than a partner does.
    pub fn all_of(deal: &Deal, seat: Direction, reader: Direction) -> Vec<Self> {
        let trust = if reader.is_with(seat) { 1.0 } else { 0.25 };
        let read = |(index, &(player, card)): (usize, &(Direction, Card))| {
            let trick = &deal.played[index / 4 * 4..=index];
            let (leader, led) = trick[0];
            let is_spot = card.rank() < Rank::TEN && deal.best_of(trick) != Some((seat, card));
            let (says, weight) = match index {
                _ if player != seat || !is_first_in_suit(deal, index) => return None,
                0 => (Says::Lead { trump: deal.trump() }, 4.0),
                _ if leader == seat => (Says::Lead { trump: deal.trump() }, 0.7),
                _ if !is_spot || deal.trump() == Some(card.suit()) => return None,
                _ => (
                    Says::Spot { is_count: !leader.is_with(seat) && led.suit() == card.suit() },
                    1.5,
                ),
            };
            Some(Self { card, says, weight: trust * weight })
        };
        deal.played.iter().enumerate().filter(|_| defends(deal, seat)).filter_map(read).collect()
    }

    /// `hand` is as play began.
    pub fn misfit(&self, hand: Cards) -> f32 {
        let holding = hand.of_suit(self.card.suit());
        let is_wrong = match self.says {
            Says::Lead { trump } => lead_from(holding, trump) != Some(self.card),
            Says::Spot { is_count } => {
                let mut spots = holding.iter().filter(|card| card.rank() < Rank::TEN);
                match (spots.next() == Some(self.card), plays_high(holding, is_count)) {
                    // A higher one may have been too good to spare.
                    (true, true) => return self.weight * 0.5 * f32::from(spots.next().is_some()),
                    (is_lowest, is_high) => !is_lowest && !is_high,
                }
            }
        };
        self.weight * f32::from(is_wrong)
    }
}

fn is_first_in_suit(deal: &Deal, index: usize) -> bool {
    let (seat, card) = deal.played[index];
    !deal.played[..index]
        .iter()
        .any(|&(player, other)| player == seat && other.suit() == card.suit())
}

/// What a card that has been played says, if the computer played it. It goes by the table alone.
pub fn explain_card(deal: &Deal, index: usize) -> Option<Message> {
    let (&(seat, card), &(leader, led)) =
        deal.played.get(index).zip(deal.played.get(index / 4 * 4))?;
    if !defends(deal, seat) || !is_first_in_suit(deal, index) || deal.trump() == Some(card.suit()) {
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
