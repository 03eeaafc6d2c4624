//! The first answer to partner's opening bid.

use super::{
    competing,
    meaning::{Kind::*, Meaning},
    situation::{FIT, Situation, no_trump, suit_bid},
};
use crate::engine::bridge::{Bid, Call, Strain, Suit};

pub fn to_suit(situation: &Situation, opened: Suit) -> Vec<Meaning> {
    let mut all = Vec::new();
    let support = FIT - situation.partner().least(opened);
    let game = situation.game_in(Strain::Trump(opened));
    let raise = |level: u8, text, least, most| {
        // With a part score there is no need to go so high.
        Meaning::bid(suit_bid(level.min(game.level), opened), text)
            .points(least, most)
            .length(opened, support)
            .ruffing(opened)
    };
    let raises = [
        raise(3, say!("bid-limit-raise"), 11, 12).kind(Invitation),
        raise(2, say!("bid-simple-raise"), 6, 10),
    ];
    if opened.is_major() {
        all.extend(competing::cue_raise(situation, opened));
        all.push(raise(4, say!("bid-game-raise"), 13, 17));
        all.push(raise(4, say!("bid-preemptive-raise"), 4, 9).length(opened, 5).kind(Final));
        all.extend(raises);
    }
    for length in [6, 5, 4] {
        // Of two long suits the higher comes first, and of two with four cards the cheaper.
        let mut bids: Vec<_> = situation
            .open_suits()
            .filter(|&suit| suit != opened)
            .map(|suit| (situation.cheapest(suit), suit))
            .collect();
        bids.sort_by_key(|&(bid, suit)| {
            (bid.level, !suit.is_major(), if length > 4 { 3 - suit as u8 } else { suit as u8 })
        });
        for (bid, suit) in bids.into_iter().filter(|(bid, _)| bid.level <= 2) {
            let (points, needed) =
                if bid.level == 1 { (6, 4) } else { (11, 4 + u8::from(suit.is_major())) };
            let new_suit = Meaning::bid(bid, say!("bid-new-suit-forcing")).kind(Forcing);
            all.push(new_suit.at_least(points).length(suit, length.max(needed)));
        }
    }
    all.extend(competing::negative_doubles(situation, opened));
    all.extend(raises);
    let notrump = |level, text, least, most| {
        let meaning = Meaning::bid(no_trump(level), text)
            .points(least, most)
            .stopping(situation.their_suits());
        meaning.at_most(opened, if opened.is_major() { 2 } else { 13 })
    };
    all.extend([
        notrump(1, say!("bid-one-no-trump-response"), 6, 10),
        notrump(2, say!("bid-game-invitation"), 11, 12).kind(Invitation),
        notrump(3, say!("bid-three-no-trump-response"), 13, 17),
    ]);
    if situation.is_undisturbed() {
        all.push(Meaning::new(Call::Pass, say!("bid-pass-no-response")).points(0, 5));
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
        for (major, below) in [(Suit::Spades, Suit::Hearts), (Suit::Hearts, Suit::Diamonds)] {
            let transfer = Meaning::bid(suit_bid(level, below), say!("bid-transfer"));
            all.extend(
                (!situation.is_theirs(major))
                    .then(|| transfer.length(major, length).kind(Transfer(major))),
            );
        }
    }
    for major in [Suit::Spades, Suit::Hearts] {
        let stayman = Meaning::bid(suit_bid(level, Suit::Clubs), say!("bid-stayman"));
        let least = if level == 2 { for_game.saturating_sub(2) } else { for_game };
        all.push(stayman.at_least(least).length(major, 4).at_most(major, 4).kind(Stayman));
    }
    all
}
