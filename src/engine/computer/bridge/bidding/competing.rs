//! Calls for when both sides are bidding.

use super::{
    meaning::{Kind::*, Meaning},
    situation::{Situation, suit_bid},
};
use crate::engine::bridge::{Call, GAME, Strain, Suit};

/// Two hands can afford to bid for as many tricks as they have trumps.
const BOOK: u8 = 6;

/// The opponents' suit, to show support and all but enough for game.
pub fn cue_raise(situation: &Situation, major: Suit) -> Option<Meaning> {
    let (cue, game) = (
        situation.cheapest(situation.their_suits().next()?),
        situation.game_in(Strain::Trump(major)),
    );
    let needs = situation.needs(game);
    let meaning = Meaning::bid(cue, say!("bid-cue-raise"));
    let meaning = meaning.points(11, needs.saturating_sub(1)).length(major, 3).ruffing(major);
    (cue < suit_bid(3, major) && game.level == 4).then(|| meaning.kind(CueRaise(major)))
}

pub fn negative_doubles(situation: &Situation, opened: Suit) -> Vec<Meaning> {
    let Some(theirs) =
        situation.their_contract().filter(|it| it.trump().is_some() && it.bid.level <= 2)
    else {
        return Vec::new();
    };
    let majors: Vec<_> =
        situation.open_suits().filter(|&suit| suit.is_major() && suit != opened).collect();
    let double = Meaning::new(Call::Double, say!("bid-negative-double"));
    let double = majors.iter().fold(double, |double, &major| double.length(major, 4));
    Vec::from_iter(
        (!majors.is_empty()).then(|| double.at_least(5 + 2 * theirs.bid.level).kind(Forcing)),
    )
}

/// The first answer to partner's overcall.
pub fn advances(situation: &Situation) -> Vec<Meaning> {
    let overcall =
        situation.bids_of(situation.us().partner()).next().and_then(|bid| bid.strain.trump());
    let is_first = !situation.has_spoken(situation.us()) && situation.partner_asks() == Natural;
    let Some(suit) = overcall.filter(|&suit| is_first && situation.partner().least(suit) >= 5)
    else {
        return Vec::new();
    };
    let raise = Meaning::bid(suit_bid(2, suit), say!("bid-simple-raise"))
        .points(6, 10)
        .length(suit, 3)
        .at_most(suit, 3)
        .ruffing(suit);
    cue_raise(situation, suit).filter(|_| suit.is_major()).into_iter().chain([raise]).collect()
}

/// With many trumps and few points: to the level of the fit, or one past their game.
pub fn raises_by_length(situation: &Situation) -> Vec<Meaning> {
    let Some(theirs) = situation.their_contract() else { return Vec::new() };
    let is_game = theirs.bid.value() >= GAME;
    let raise = |suit: Suit| {
        let (bid, shown) = (situation.cheapest(suit), situation.partner().least(suit));
        let text = match is_game {
            true => say!("bid-sacrifice"),
            false => say!("bid-competitive-raise"),
        };
        let trumps = BOOK + bid.level - u8::from(bid.level == 5 && !situation.is_vulnerable());
        let is_affordable = bid.level <= 3 || (bid.level <= 5 && !situation.is_vulnerable());
        (shown >= 3 && is_affordable).then(|| {
            Meaning::bid(bid, text)
                .at_least(3)
                .length(suit, trumps.max(8).saturating_sub(shown))
                .kind(Final)
        })
    };
    situation.open_suits().filter_map(raise).collect()
}
