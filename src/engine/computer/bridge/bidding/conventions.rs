//! Answers to calls that ask a question.

use super::{
    meaning::{Kind::*, Meaning},
    situation::{Situation, no_trump, suit_bid},
};
use crate::engine::bridge::{
    Call, Strain,
    Suit::{self, *},
};

pub fn to_stayman(situation: &Situation) -> Vec<Meaning> {
    let answer = |suit, text| Meaning::bid(situation.cheapest(suit), text).kind(Forcing);
    vec![
        answer(Hearts, say!("bid-stayman-major")).length(Hearts, 4),
        answer(Spades, say!("bid-stayman-major")).length(Spades, 4).at_most(Hearts, 3),
        answer(Diamonds, say!("bid-stayman-denial")).at_most(Hearts, 3).at_most(Spades, 3),
    ]
}

pub fn to_transfer(situation: &Situation, major: Suit) -> Vec<Meaning> {
    vec![Meaning::bid(situation.cheapest(major), say!("bid-transfer-completed"))]
}

pub fn to_cue_raise(situation: &Situation, trump: Suit) -> Vec<Meaning> {
    let game = situation.game_in(Strain::Trump(trump));
    let needs = situation.needs(game);
    let accept = Meaning::bid(game, say!("bid-cue-raise-accepted"));
    let decline = Meaning::bid(situation.cheapest(trump), say!("bid-cue-raise-declined"));
    vec![accept.at_least(needs).ruffing(trump), decline.points(0, needs.saturating_sub(1))]
}

pub fn to_control(situation: &Situation, trump: Suit) -> Vec<Meaning> {
    let needs = situation.needs(suit_bid(6, trump));
    let ask = Meaning::bid(no_trump(4), say!("bid-blackwood")).kind(Blackwood(trump));
    let decline = Meaning::bid(situation.cheapest(trump), say!("bid-slam-declined"));
    vec![ask.at_least(needs).ruffing(trump), decline.kind(Final)]
}

pub fn to_strong_opening() -> Vec<Meaning> {
    vec![Meaning::bid(suit_bid(2, Diamonds), say!("bid-waiting")).kind(Waiting)]
}

pub fn after_waiting(situation: &Situation) -> Vec<Meaning> {
    let balanced = Meaning::bid(no_trump(2), say!("bid-balanced")).balanced();
    let mut all = vec![balanced.points(22, 24).kind(NoTrumpOpening)];
    let own_suit = |suit| Meaning::bid(situation.cheapest(suit), say!("bid-strong-rebid-suit"));
    for length in [6, 5] {
        all.extend(Suit::FROM_SPADES.map(|suit| own_suit(suit).length(suit, length).kind(Forcing)));
    }
    all.push(Meaning::bid(no_trump(3), say!("bid-strong-rebid-no-trump")).at_least(23));
    all.push(Meaning::bid(no_trump(2), say!("bid-strong-rebid-no-trump")).kind(NoTrumpOpening));
    all
}

pub fn to_takeout(situation: &Situation) -> Vec<Meaning> {
    let (mut all, for_game) = (Vec::new(), situation.needs(no_trump(3)));
    for major in situation.open_majors() {
        let game = Meaning::bid(situation.game_in(Strain::Trump(major)), say!("bid-takeout-game"));
        all.push(game.at_least(for_game).length(major, 4).ruffing(major));
    }
    let game = Meaning::bid(situation.game_in(Strain::NoTrump), say!("bid-takeout-no-trump-game"));
    all.push(game.at_least(for_game).stopping(situation.their_suits()));
    for length in [6, 5, 4, 3] {
        for suit in situation.open_suits() {
            let jump = situation.jump(Strain::Trump(suit), 1);
            if jump.level <= 3 && length > 3 {
                let invite = Meaning::bid(jump, say!("bid-takeout-jump")).kind(Invitation);
                all.push(invite.at_least(for_game.saturating_sub(3)).length(suit, length));
            }
            let most = for_game.saturating_sub(if jump.level <= 3 { 4 } else { 1 });
            let forced = Meaning::bid(situation.cheapest(suit), say!("bid-takeout-best-suit"));
            all.push(forced.points(0, most).length(suit, length.max(4)));
        }
    }
    let stopped = Meaning::bid(situation.jump(Strain::NoTrump, 0), say!("bid-takeout-no-trump"));
    all.push(stopped.points(6, 12).stopping(situation.their_suits()));
    let short = |suit| Meaning::bid(situation.cheapest(suit), say!("bid-takeout-short-suit"));
    all.extend(situation.open_suits().rev().map(|suit| short(suit).length(suit, 3)));
    all.push(Meaning::pass(say!("bid-penalty-pass")).kind(Final));
    all
}

pub fn to_blackwood(trump: Suit) -> Vec<Meaning> {
    let answers = [
        (0b10001, say!("bid-blackwood-zero-or-four")),
        (0b10, say!("bid-blackwood-one")),
        (0b100, say!("bid-blackwood-two")),
        (0b1000, say!("bid-blackwood-three")),
    ];
    let answer =
        |(suit, (aces, text))| Meaning::bid(suit_bid(5, suit), text).aces(aces).kind(Aces(trump));
    Suit::ALL.into_iter().zip(answers).map(answer).collect()
}

pub fn after_aces(situation: &Situation, trump: Suit) -> Vec<Meaning> {
    let theirs = situation.partner().aces.trailing_zeros() as u8;
    let with_aces = |together: u8| 0b11111 << together.saturating_sub(theirs) & 0b11111;
    let grand = Meaning::bid(suit_bid(7, trump), say!("bid-blackwood-grand-slam"));
    let is_there = situation.our_contract().is_some_and(|contract| contract.trump() == Some(trump));
    let stop = if is_there { Call::Pass } else { Call::Bid(situation.cheapest(trump)) };
    let all = [
        grand.aces(with_aces(4)).at_least(situation.needs(suit_bid(7, trump))),
        Meaning::bid(suit_bid(6, trump), say!("bid-blackwood-small-slam")).aces(with_aces(3)),
        Meaning::new(stop, say!("bid-blackwood-sign-off")),
    ];
    all.map(|meaning| meaning.kind(Final)).into()
}
