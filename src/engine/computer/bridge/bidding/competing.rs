//! Calls for when both sides are bidding.

use super::{
    meaning::{Kind::*, Meaning},
    situation::{Situation, suit_bid},
};
use crate::engine::bridge::{GAME, Strain, Suit};

/// Two hands can afford to bid for as many tricks as they have trumps.
const BOOK: u8 = 6;

/// The opponents' suit, to show support and all but enough for game.
pub fn cue_raise(situation: &Situation, major: Suit) -> Option<Meaning> {
    let cue = situation.cheapest(situation.their_suits().next()?);
    let game = situation.game_in(Strain::Trump(major));
    let needs = situation.needs(game);
    let meaning = Meaning::bid(cue, say!("bid-cue-raise"));
    let meaning = meaning.points(11, needs.saturating_sub(1)).length(major, 3).ruffing(major);
    (cue < suit_bid(3, major) && game.level == 4).then(|| meaning.kind(CueRaise(major)))
}

pub fn negative_double(situation: &Situation, opened: Suit) -> Option<Meaning> {
    let theirs =
        situation.their_contract().filter(|it| it.trump().is_some() && it.bid.level <= 2)?;
    let mut majors = situation.open_majors().filter(|&major| major != opened).peekable();
    majors.peek()?;
    let double = Meaning::double(say!("bid-negative-double")).at_least(5 + 2 * theirs.bid.level);
    Some(majors.fold(double, |double, major| double.length(major, 4)).kind(Forcing))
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
    let raise = Meaning::bid(suit_bid(2, suit), say!("bid-simple-raise")).points(6, 10);
    let raise = raise.length(suit, 3).at_most(suit, 3).ruffing(suit);
    cue_raise(situation, suit).filter(|_| suit.is_major()).into_iter().chain([raise]).collect()
}

/// With many trumps and few points: to the level of the fit, or one past their game.
pub fn raises_by_length(situation: &Situation) -> Vec<Meaning> {
    let Some(theirs) = situation.their_contract() else { return Vec::new() };
    let is_game = theirs.bid.value() >= GAME;
    let raise = |suit: Suit| {
        let (bid, shown) = (situation.cheapest(suit), situation.partner().least(suit));
        let text = if is_game { say!("bid-sacrifice") } else { say!("bid-competitive-raise") };
        let trumps = BOOK + bid.level - u8::from(bid.level == 5 && !situation.is_vulnerable());
        let is_affordable = bid.level <= 3 || (bid.level <= 5 && !situation.is_vulnerable());
        let raise = Meaning::bid(bid, text).at_least(3).kind(Final);
        (shown >= 3 && is_affordable)
            .then(|| raise.length(suit, trumps.max(8).saturating_sub(shown)))
    };
    situation.open_suits().filter_map(raise).collect()
}
