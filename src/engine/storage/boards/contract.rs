//! Makes up the calls that a file leaves out between its auction and its contract.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use crate::engine::bridge::{Auction, Bid, Call, Contract, Direction};

/// The fewest calls that end the auction in this contract, or in none.
pub fn calls_to_reach(auction: &Auction, goal: Option<Contract>) -> Option<Vec<Call>> {
    let bids = Bid::all().filter(|&bid| goal.is_some_and(|goal| bid <= goal.bid)).map(Call::Bid);
    let calls = [Call::Pass, Call::Double, Call::Redouble].into_iter().chain(bids).collect_vec();
    let (mut queue, mut seen) = (VecDeque::from([auction.clone()]), HashSet::new());
    while let Some(so_far) = queue.pop_front() {
        if so_far.is_over() && so_far.contract() == goal {
            let added = so_far.calls().skip(auction.calls().len());
            return Some(added.map(|(_, call)| call).collect());
        }
        for &call in calls.iter().filter(|&&call| !so_far.is_over() && so_far.allows(call)) {
            let mut next = so_far.clone();
            next.push(call);
            if seen.insert(prospects(&next, goal)) {
                queue.push_back(next);
            }
        }
    }
    None
}

/// All that decides whether an auction can still reach the goal, and how soon.
fn prospects(
    auction: &Auction,
    goal: Option<Contract>,
) -> (Direction, usize, Option<Contract>, Option<Direction>) {
    let passes = auction.calls().rev().take_while(|&(_, call)| call == Call::Pass).count();
    let names_strain = |&(seat, call): &(Direction, Call)| {
        let mut both = goal.zip(call.bid()).into_iter();
        both.any(|(goal, bid)| bid.strain == goal.bid.strain && seat.is_with(goal.declarer))
    };
    let declarer = auction.calls().find(names_strain).map(|(seat, _)| seat);
    (auction.turn(), passes, auction.contract(), declarer)
}
