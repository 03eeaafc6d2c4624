//! Later calls over a bid of the opponents.

use super::prelude::*;

/// Two hands can afford to bid for as many tricks as they have trumps.
const BOOK: u8 = 6;

impl Situation {
    pub(super) fn competition(&self, all: &mut Meanings) {
        let Some(theirs) = self.their_contract().map(|theirs| theirs.bid) else { return };
        let (own, partner) = (self.own(), &self.partner().shown);
        let limited =
            |case: Case, least| case.at_least(least).usually_at_most(self.short_of_game());
        let borrowed = if self.is_last_chance() { 2 } else { 0 };
        let needs = |high| self.needs(high).saturating_sub(borrowed).max(6);
        for suit in self.open_suits().filter(|&suit| partner.least(suit) >= 3) {
            let cheapest = self.cheapest(suit);
            if cheapest.level <= 3 && self.agreed_suit() != Some(suit) {
                all.add(limited(
                    self.with_fit(cheapest, suit, say!("bid-competes")),
                    needs(cheapest),
                ));
            }
            if cheapest.level <= 3 || (cheapest.level == 4 && !own.is_vulnerable) {
                let trumps = (BOOK + cheapest.level).max(FIT).saturating_sub(partner.least(suit));
                all.add(limited(bid(cheapest, say!("bid-competes")).length(suit, trumps), 4));
            }
        }
        for suit in self.open_suits().filter(|&suit| self.cheapest(suit).level <= 3) {
            let (cheapest, shown) = (self.cheapest(suit), own.shown.least(suit));
            let long = bid(cheapest, say!("bid-competes"));
            if shown < 6 {
                all.add(limited(long.length(suit, 6), needs(cheapest).saturating_sub(2)));
            }
            if shown < 4 && partner.least(suit) < 3 {
                all.add(limited(
                    long.length(suit, 5 - u8::from(cheapest.level == 1)),
                    needs(cheapest),
                ));
            }
        }
        if self.unbid_suits().count() >= 2 {
            let least = (10 + 2 * theirs.level).max(own.shown.points[0] + 3);
            let borrowed = if theirs.level <= 2 { borrowed } else { 0 };
            self.takeout_double(theirs, least - borrowed, all);
        }
        all.add(limited(
            self.in_no_trump(no_trump(1), say!("bid-no-fit")),
            self.needs(no_trump(1)) + 2,
        ));
        if !self.stands_artificial() {
            let penalty = double(say!("bid-penalty-double")).kind(SignOff);
            let least = self.needs(no_trump(2)).max(8);
            let trumps = 6_u8.saturating_sub(theirs.level);
            let long = theirs.strain.trump().map_or(penalty, |trump| penalty.length(trump, trumps));
            all.add(long.at_least(least));
            if self.is_game_forced() && self.is_last_chance() {
                all.add(penalty);
            }
        }
    }

    /// The part scores, sacrifices and doubles that a simulation may find to pay.
    pub(super) fn judged_competition(&self, all: &mut Meanings) {
        if self.their_contract().is_none() {
            return;
        }
        for suit in self.open_suits().filter(|&suit| self.cheapest(suit).level <= 6) {
            let cheapest = self.cheapest(suit);
            let length = self.support_for(suit).min(if cheapest.level <= 2 { 5 } else { 6 });
            let text = match self.makes_game(cheapest) {
                true => say!("bid-sacrifice"),
                false => say!("bid-competes"),
            };
            all.add(bid(cheapest, text).length(suit, length).judged());
        }
        if !self.stands_artificial() {
            all.add(double(say!("bid-penalty-double")).kind(SignOff).judged());
        }
    }
}
