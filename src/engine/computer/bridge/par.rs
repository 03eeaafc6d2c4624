//! The tricks that each seat can take in each strain with all cards open, and the par that follows.

use std::{sync::atomic::AtomicBool, time::Instant};

use rayon::prelude::*;

use super::solver::Solver;
use crate::engine::bridge::{
    Bid, BoardResult, ByDirection, Contract, Direction, Doubling, Hands, Strain,
};

/// For each strain from clubs up, the tricks of each declarer.
#[derive(Clone, Debug, PartialEq)]
pub struct TrickTable(Vec<ByDirection<u8>>);

/// What the auction comes to if both sides know every card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    /// For North and South, at duplicate.
    pub score: i32,
    pub result: BoardResult,
}

impl TrickTable {
    /// `None` if time ran out.
    pub fn solve(hands: Hands, deadline: Option<Instant>, stop: &AtomicBool) -> Option<Self> {
        let row = |strain| Solver::new(deadline, stop).declarers_tricks(hands, strain);
        Vec::from_iter(Strain::all()).into_par_iter().map(row).collect::<Option<_>>().map(Self)
    }

    pub fn tricks(&self, declarer: Direction, strain: Strain) -> u8 {
        self.0[strain.trump().map_or(4, |suit| suit as usize)][declarer]
    }

    /// The sides outbid each other for as long as that pays, and a contract that fails is doubled.
    pub fn par(&self, dealer: Direction, vulnerable: ByDirection<bool>) -> Par {
        let played = |side: Direction, bid: Bid| {
            let declarer =
                side.side().into_iter().rev().max_by_key(|&it| self.tricks(it, bid.strain));
            let declarer = declarer.unwrap_or(side);
            let tricks = self.tricks(declarer, bid.strain);
            let doubling =
                if tricks < bid.tricks() { Doubling::Doubled } else { Doubling::Undoubled };
            let contract = Contract { bid, doubling, declarer };
            let is_vulnerable = side.side().into_iter().any(|seat| vulnerable[seat]);
            let score = contract.duplicate_score(tricks, is_vulnerable);
            Par { score, result: BoardResult(Some((contract, tricks))) }
        };
        // The first, unless the second is better for this side.
        let better = |side: Direction, first: Par, second: Option<Par>| {
            let sign = if side.is_with(Direction::North) { 1 } else { -1 };
            second.filter(|second| sign * second.score > sign * first.score).unwrap_or(first)
        };
        // For each side, what comes of its best bid above the one being looked at.
        let (sides, mut best) = ([dealer, dealer.left()], [None; 2]);
        for bid in Vec::from_iter(Bid::all()).into_iter().rev() {
            best = [0, 1].map(|own| {
                let after_reply = better(sides[1 - own], played(sides[own], bid), best[1 - own]);
                Some(better(sides[own], after_reply, best[own]))
            });
        }
        let passed_out = Par { score: 0, result: BoardResult(None) };
        [0, 1, 0, 1].into_iter().rfold(passed_out, |par, own| better(sides[own], par, best[own]))
    }
}

#[test]
fn par_allows_for_a_sacrifice_and_for_who_bids_first() {
    let par = |rows: [[u8; 4]; 5], dealer, vulnerable: &str| {
        let vulnerable = crate::engine::bridge::Start::read_vulnerable(vulnerable).unwrap();
        let par = TrickTable(rows.map(ByDirection).into()).par(dealer, vulnerable);
        format!("{} {}", par.score, par.result)
    };
    let (even, hearts, spades) = ([6; 4], [10, 3, 10, 3], [4, 8, 4, 8]);
    assert_eq!(par([even, even, hearts, spades, even], Direction::North, "None"), "300 4Sx:E:8");
    assert_eq!(par([even, even, hearts, spades, even], Direction::North, "EW"), "420 4H:N:10");
    assert_eq!(par([even, even, even, even, [7; 4]], Direction::East, "None"), "-90 1N:E:7");
    assert_eq!(par([even; 5], Direction::East, "All"), "0 pass");
}
