//! A side's first word: an opening bid, or a call over the opponents'.

use super::{
    meaning::{Kind::*, Meaning},
    situation::{Situation, no_trump, suit_bid},
};
use crate::engine::bridge::{Call, Contract, Strain, Suit};

pub fn openings() -> Vec<Meaning> {
    let mut all = vec![
        Meaning::bid(suit_bid(2, Suit::Clubs), say!("bid-strong-two-clubs"))
            .at_least(22)
            .kind(StrongOpening),
        Meaning::bid(no_trump(2), say!("bid-strong-balanced"))
            .points(20, 21)
            .balanced()
            .kind(NoTrumpOpening),
        Meaning::bid(no_trump(1), say!("bid-balanced"))
            .points(15, 17)
            .balanced()
            .kind(NoTrumpOpening),
    ];
    let open = |suit, length| {
        Meaning::bid(suit_bid(1, suit), say!("bid-opening"))
            .points(12, 21)
            .length(suit, length)
            .kind(SuitOpening)
    };
    for length in [7, 6, 5] {
        all.extend(Suit::FROM_SPADES.map(|suit| open(suit, length)));
    }
    let minors = [(Suit::Diamonds, 4), (Suit::Clubs, 3), (Suit::Diamonds, 3)];
    all.extend(minors.map(|(suit, length)| {
        open(suit, length).at_most(Suit::Hearts, 4).at_most(Suit::Spades, 4)
    }));
    for suit in Suit::FROM_SPADES {
        let weak = |level| Meaning::bid(suit_bid(level, suit), say!("bid-preempt"));
        all.push(weak(3).points(7, 11).length(suit, 7));
        all.extend((suit != Suit::Clubs).then(|| weak(2).points(8, 11).length(suit, 6)));
    }
    all.push(Meaning::new(Call::Pass, say!("bid-pass-no-opening")).points(0, 11));
    all
}

pub fn overcalls(situation: &Situation, Contract { bid: theirs, .. }: Contract) -> Vec<Meaning> {
    let mut all = Vec::new();
    let their_suits = || situation.their_suits();
    let notrump = situation.jump(Strain::NoTrump, 0);
    // If they stop so low, partner must have some points.
    let is_balancing =
        situation.is_last_chance() && theirs.level <= 3 && !situation.makes_game(theirs);
    let borrowed = if is_balancing { 3 } else { 0 };
    if theirs.strain == Strain::NoTrump {
        all.push(Meaning::new(Call::Double, say!("bid-penalty-double")).at_least(16).kind(Final));
    } else if notrump.level <= 2 {
        let overcall = Meaning::bid(notrump, say!("bid-no-trump-overcall")).balanced();
        all.push(
            overcall.points(14 + notrump.level, 18).stopping(their_suits()).kind(NoTrumpOpening),
        );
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
            all.push(
                Meaning::bid(
                    bid,
                    if is_balancing { say!("bid-balancing") } else { say!("bid-overcall") },
                )
                .points(points - borrowed, 17)
                .length(suit, length.max(needed)),
            );
        }
    }
    for suit in situation.open_suits().filter(|_| !is_balancing && theirs.strain != Strain::NoTrump)
    {
        let jump = situation.jump(Strain::Trump(suit), 1);
        let weak = Meaning::bid(jump, say!("bid-weak-jump-overcall")).points(5, 10);
        all.extend((jump.level <= 3).then(|| weak.length(suit, 4 + jump.level)));
    }
    if theirs.strain != Strain::NoTrump && theirs.level <= 3 {
        let double = Meaning::new(Call::Double, say!("bid-takeout-double")).kind(Takeout);
        let shaped = situation.open_suits().fold(double, |double, suit| double.length(suit, 3));
        all.push(
            their_suits()
                .fold(shaped, |double, suit| double.at_most(suit, 2))
                .at_least(10 + theirs.level - borrowed),
        );
        all.push(double.at_least(18));
    }
    all.push(
        Meaning::new(Call::Pass, say!("bid-pass-no-overcall"))
            .points(0, if theirs.level <= 3 { 17 } else { 24 }),
    );
    all
}
