//! A side's first word: an opening bid, or a call over the opponents'.

use super::{
    meaning::{Kind::*, Meaning},
    situation::{Situation, no_trump, suit_bid},
};
use crate::engine::bridge::{
    Contract, Strain,
    Suit::{self, *},
};

pub fn openings() -> Vec<Meaning> {
    let strong = Meaning::bid(suit_bid(2, Clubs), say!("bid-strong-two-clubs"));
    let balanced =
        |level, text| Meaning::bid(no_trump(level), text).balanced().kind(NoTrumpOpening);
    let mut all = vec![
        strong.at_least(22).kind(StrongOpening),
        balanced(2, say!("bid-strong-balanced")).points(20, 21),
        balanced(1, say!("bid-balanced")).points(15, 17),
    ];
    let open = |suit, length| {
        let opening = Meaning::bid(suit_bid(1, suit), say!("bid-opening"));
        opening.points(12, 21).length(suit, length).kind(SuitOpening)
    };
    for length in [7, 6, 5] {
        all.extend(Suit::FROM_SPADES.map(|suit| open(suit, length)));
    }
    for (suit, length) in [(Diamonds, 4), (Clubs, 3), (Diamonds, 3)] {
        all.push(open(suit, length).at_most(Hearts, 4).at_most(Spades, 4));
    }
    for suit in Suit::FROM_SPADES {
        let weak = |level| Meaning::bid(suit_bid(level, suit), say!("bid-preempt"));
        all.push(weak(3).points(7, 11).length(suit, 7));
        all.extend((suit != Clubs).then(|| weak(2).points(8, 11).length(suit, 6)));
    }
    all.push(Meaning::pass(say!("bid-pass-no-opening")).points(0, 11));
    all
}

pub fn overcalls(situation: &Situation, Contract { bid: theirs, .. }: Contract) -> Vec<Meaning> {
    let mut all = Vec::new();
    let notrump = situation.jump(Strain::NoTrump, 0);
    // If they stop so low, partner must have some points.
    let is_balancing =
        situation.is_last_chance() && theirs.level <= 3 && !situation.makes_game(theirs);
    let borrowed = if is_balancing { 3 } else { 0 };
    if theirs.strain == Strain::NoTrump {
        all.push(Meaning::double(say!("bid-penalty-double")).at_least(16).kind(Final));
    } else if notrump.level <= 2 {
        let overcall = Meaning::bid(notrump, say!("bid-no-trump-overcall")).kind(NoTrumpOpening);
        let stopped = overcall.balanced().stopping(situation.their_suits());
        all.push(stopped.points(14 + notrump.level, 18));
    }
    for length in [7, 6, 5] {
        for suit in situation.open_suits() {
            let bid = situation.cheapest(suit);
            let (points, needed) = match bid.level {
                1 => (8, 5),
                2 => (11 - u8::from(length > 5), 5),
                3 => (12, 6),
                4 => (13, 6),
                _ => continue,
            };
            let text = if is_balancing { say!("bid-balancing") } else { say!("bid-overcall") };
            let overcall = Meaning::bid(bid, text).points(points - borrowed, 17);
            all.push(overcall.length(suit, length.max(needed)));
        }
    }
    for suit in situation.open_suits().filter(|_| !is_balancing && theirs.strain != Strain::NoTrump)
    {
        let jump = situation.jump(Strain::Trump(suit), 1);
        let weak = Meaning::bid(jump, say!("bid-weak-jump-overcall")).points(5, 10);
        all.extend((jump.level <= 3).then(|| weak.length(suit, 4 + jump.level)));
    }
    if theirs.strain != Strain::NoTrump && theirs.level <= 3 {
        let double = Meaning::double(say!("bid-takeout-double")).kind(Takeout);
        let shaped = situation.open_suits().fold(double, |double, suit| double.length(suit, 3));
        let shaped = situation.their_suits().fold(shaped, |double, suit| double.at_most(suit, 2));
        all.push(shaped.at_least(10 + theirs.level - borrowed));
        all.push(double.at_least(18));
    }
    let most = if theirs.level <= 3 { 17 } else { 24 };
    all.push(Meaning::pass(say!("bid-pass-no-overcall")).points(0, most));
    all
}
