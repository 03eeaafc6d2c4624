//! The first answer to partner's opening bid.

use itertools::Itertools;

use super::{
    competing,
    meaning::{Kind::*, Meaning},
    situation::{FIT, Situation, no_trump, suit_bid},
};
use crate::engine::bridge::{
    Bid, Strain,
    Suit::{self, *},
};

pub fn to_suit(situation: &Situation, opened: Suit) -> Vec<Meaning> {
    let mut all = Vec::new();
    let support = FIT - situation.partner().least(opened);
    let game = situation.game_in(Strain::Trump(opened));
    let raise = |level: u8, text| {
        // With a part score there is no need to go so high.
        let bid = suit_bid(level.min(game.level), opened);
        Meaning::bid(bid, text).length(opened, support).ruffing(opened)
    };
    let raises = [
        raise(3, say!("bid-limit-raise")).points(11, 12).kind(Invitation),
        raise(2, say!("bid-simple-raise")).points(6, 10),
    ];
    if opened.is_major() {
        all.extend(competing::cue_raise(situation, opened));
        all.push(raise(4, say!("bid-game-raise")).points(13, 17));
        all.push(raise(4, say!("bid-preemptive-raise")).points(4, 9).length(opened, 5).kind(Final));
        all.extend(raises);
    }
    for length in [6, 5, 4] {
        // Of two long suits the higher comes first, and of two with four cards the cheaper.
        let suits = situation.open_suits().filter(|&suit| suit != opened);
        let bids =
            suits.map(|suit| (situation.cheapest(suit), suit)).sorted_by_key(|&(bid, suit)| {
                (bid.level, !suit.is_major(), if length > 4 { 3 - suit as u8 } else { suit as u8 })
            });
        for (bid, suit) in bids.filter(|(bid, _)| bid.level <= 2) {
            let (points, needed) =
                if bid.level == 1 { (6, 4) } else { (11, 4 + u8::from(suit.is_major())) };
            let new_suit = Meaning::bid(bid, say!("bid-new-suit-forcing")).kind(Forcing);
            all.push(new_suit.at_least(points).length(suit, length.max(needed)));
        }
    }
    all.extend(competing::negative_double(situation, opened));
    all.extend(raises);
    let notrump = |level, text| {
        let meaning = Meaning::bid(no_trump(level), text).stopping(situation.their_suits());
        meaning.at_most(opened, if opened.is_major() { 2 } else { 13 })
    };
    all.extend([
        notrump(1, say!("bid-one-no-trump-response")).points(6, 10),
        notrump(2, say!("bid-game-invitation")).points(11, 12).kind(Invitation),
        notrump(3, say!("bid-three-no-trump-response")).points(13, 17),
    ]);
    if situation.is_undisturbed() {
        all.push(Meaning::pass(say!("bid-pass-no-response")).points(0, 5));
    }
    all
}

pub fn to_no_trump(situation: &Situation, opened: Bid) -> Vec<Meaning> {
    let (mut all, level) = (Vec::new(), opened.level + 1);
    let for_game = situation.needs(no_trump(3));
    if situation.makes_game(opened) || !situation.is_undisturbed() {
        return all;
    }
    for length in [6, 5] {
        for (major, below) in [(Spades, Hearts), (Hearts, Diamonds)] {
            let transfer = Meaning::bid(suit_bid(level, below), say!("bid-transfer"));
            if !situation.is_theirs(major) {
                all.push(transfer.length(major, length).kind(Transfer(major)));
            }
        }
    }
    for major in [Spades, Hearts] {
        let stayman = Meaning::bid(suit_bid(level, Clubs), say!("bid-stayman"));
        let least = if level == 2 { for_game.saturating_sub(2) } else { for_game };
        all.push(stayman.at_least(least).length(major, 4).at_most(major, 4).kind(Stayman));
    }
    all
}
