//! The first answer to an opening bid of one in a suit.

use super::prelude::*;

impl Situation {
    pub(super) fn to_one_of_a_suit(&self, opened: Suit, all: &mut Meanings) {
        let is_passed = self.own().has_passed;
        if self.game_in(opened).level < 4 && opened.is_major() {
            self.raises(opened, all);
        }
        self.strong_raises(opened, all);
        for suit in self.unbid_suits().filter(|_| !is_passed) {
            let shift = bid(self.jump(suit, 1), say!("bid-jump-shift")).kind(GameForce);
            all.add(shift.at_least(17).length(suit, 5).holding_at_least(Honours::Top(5, suit), 3));
        }
        let flat = |level, text| bid(no_trump(level), text).balanced().without_majors();
        if opened.is_major() {
            self.raises(opened, all);
            all.add(flat(3, say!("bid-balanced")).at_most(opened, 2).points(15, 17));
        } else if !is_passed {
            all.add(flat(2, say!("bid-balanced")).points(13, 15).kind(GameForce));
            all.add(flat(3, say!("bid-balanced")).points(16, 18));
        }
        self.new_suits(opened, all);
        if !opened.is_major() {
            self.raises(opened, all);
        }
        if is_passed {
            all.add(flat(2, say!("bid-game-invitation")).points(11, 12).kind(Invitation));
        }
        let modest = bid(no_trump(1), say!("bid-one-no-trump-response")).points(6, 10);
        let higher = self.open_majors().filter(|&major| major > opened);
        let modest = higher.fold(modest, |modest, major| modest.at_most(major, 3));
        all.add(if opened.is_major() { modest.at_most(opened, 2) } else { modest });
        all.add(pass(say!("bid-pass-no-response")).points(0, 5));

        // There is no forcing raise of a minor, or of a major with three cards.
        for minor in [Clubs, Diamonds].into_iter().filter(|&minor| minor != opened) {
            let short = bid(self.cheapest(minor), say!("bid-new-suit")).counting(Count::Support);
            all.add_last_resort(short.length(minor, 3).at_least(11));
        }
        let nothing_else = |high| bid(high, say!("bid-nothing-better")).counting(Count::Support);
        all.add_last_resort(nothing_else(no_trump(1)).points(6, 12));
        all.add_last_resort(nothing_else(self.game_in(opened)).length(opened, 5).at_least(13));
        all.add_last_resort(nothing_else(no_trump(3)).at_least(13));
    }

    fn strong_raises(&self, opened: Suit, all: &mut Meanings) {
        let trumps = if opened.is_major() { 4 } else { 5 };
        for suit in self.unbid_suits().filter(|_| self.conventions.splinters) {
            let splinter = bid(self.jump(suit, 2), say!("bid-splinter")).artificial(Strong);
            let splinter = if opened.is_major() { splinter } else { splinter.without_majors() };
            all.add(splinter.support(opened, trumps).at_most(suit, 1).points(13, 16));
        }
        if opened.is_major() && self.conventions.jacoby && !self.own().has_passed {
            let jacoby = bid(no_trump(2), say!("bid-jacoby")).artificial(Jacoby(opened));
            all.add(jacoby.support(opened, 4).at_least(13));
        }
    }

    fn raises(&self, opened: Suit, all: &mut Meanings) {
        let (game, support) = (self.game_in(opened), self.support_for(opened));
        let support = if opened == Diamonds { 4 } else { support };
        // With a part score there is no need to go so high.
        let raise = |level: u8, text| {
            bid(suit_bid(level.min(game.level), opened), text).support(opened, support)
        };
        if opened.is_major() {
            all.add(raise(4, say!("bid-preemptive-raise")).points(6, 11).length(opened, 5));
            if game.level < 4 || self.own().has_passed {
                all.add(raise(4, say!("bid-game-raise")).points(13, 17));
            }
        }
        let kind = if game.level > 3 { Invitation } else { Natural };
        let least = if self.cheapest(opened).level == 3 { 9 } else { 11 };
        all.add(raise(3, say!("bid-limit-raise")).points(least, 12).kind(kind));
        all.add(raise(2, say!("bid-simple-raise")).points(6, 10));
    }

    fn new_suits(&self, opened: Suit, all: &mut Meanings) {
        let kind = if self.own().has_passed { Natural } else { Forcing };
        let is_overcalled = self.their_contract().is_some();
        for length in [6, 5, 4] {
            // Of two long suits the higher comes first, and of two with four cards the cheaper.
            let order = |&suit: &Suit| {
                let rank = if length > 4 { 3 - suit as u8 } else { suit as u8 };
                (self.cheapest(suit).level, !suit.is_major(), rank)
            };
            for suit in self.unbid_suits().sorted_by_key(order) {
                let could_double = is_overcalled && self.conventions.negative_doubles;
                let (points, needed) = match self.cheapest(suit).level {
                    1 => (6, 4 + u8::from(could_double && self.is_theirs(Hearts))),
                    2 => (11, 4 + u8::from(suit.is_major())),
                    3 => (13, 5),
                    _ => continue,
                };
                let new_suit = bid(self.cheapest(suit), say!("bid-new-suit")).kind(kind);
                let new_suit = new_suit.length(suit, length.max(needed));
                all.add(new_suit.at_least(points));
                if opened.is_major() && !is_overcalled {
                    all.add(new_suit.support(opened, 3).at_least(13));
                }
            }
        }
    }

    pub(super) fn over_overcall(&self, opened: Suit, all: &mut Meanings) {
        let Some(theirs) = self.their_contract().map(|theirs| theirs.bid) else { return };
        let cue = self.cue_bid().filter(|cue| cue.level <= 3).map(|cue| {
            let raise = bid(cue, say!("bid-cue-raise")).artificial(Strong);
            raise.support(opened, self.support_for(opened)).at_least(13)
        });
        let raises = |all: &mut Meanings| {
            cue.into_iter().for_each(|cue| all.add(cue));
            self.raises(opened, all);
        };
        if opened.is_major() {
            raises(all);
        }
        if theirs.strain == Strain::NoTrump {
            return all.add(double(say!("bid-penalty-double")).at_least(10).kind(SignOff));
        }
        let majors = Vec::from_iter(self.unbid_suits().filter(|suit| suit.is_major()));
        if self.conventions.negative_doubles && theirs <= suit_bid(2, Spades) {
            let negative = double(say!("bid-negative-double")).kind(Negative);
            let negative = negative.at_least(4 + 2 * theirs.level);
            let suits = if majors.is_empty() { self.unbid_suits().collect() } else { majors };
            let shaped = suits.iter().fold(negative, |it, &suit| it.length(suit, 4));
            all.add(suits.iter().fold(shaped, |it, &suit| it.at_most(suit, 4)));
            self.new_suits(opened, all);
            all.add(shaped);
        } else {
            self.new_suits(opened, all);
        }
        let stopped = |level, text| self.in_no_trump(no_trump(level), text);
        all.add(stopped(3, say!("bid-game")).points(13, 18));
        all.add(stopped(2, say!("bid-game-invitation")).points(11, 12).kind(Invitation));
        if !opened.is_major() {
            raises(all);
        }
        all.add(stopped(1, say!("bid-one-no-trump-response")).points(7, 10));
    }

    pub(super) fn over_double(&self, opened: Suit, all: &mut Meanings) {
        let support = self.support_for(opened);
        if self.conventions.jordan {
            let jordan = bid(no_trump(2), say!("bid-jordan")).artificial(Other);
            all.add(jordan.support(opened, support).at_least(11));
        }
        let raise =
            |level, more, text| bid(suit_bid(level, opened), text).support(opened, support + more);
        if opened.is_major() {
            all.add(raise(4, 2, say!("bid-preemptive-raise")).points(4, 10));
        }
        all.add(raise(3, 1, say!("bid-preemptive-raise")).points(4, 9));
        let simple = raise(2, 0, say!("bid-simple-raise")).points(6, 10);
        if opened.is_major() {
            all.add(simple);
        }
        for length in [6, 5, 4] {
            for suit in self.unbid_suits().rev().filter(|&suit| suit > opened) {
                let new_suit = bid(suit_bid(1, suit), say!("bid-new-suit")).kind(Forcing);
                all.add(new_suit.length(suit, length).at_least(6));
            }
        }
        all.add(call(Call::Redouble, say!("bid-redouble")).at_least(10));
        all.add(simple);
        for suit in self.unbid_suits() {
            all.add(self.preempt(self.jump(suit, 1), suit, say!("bid-preempt")));
            all.add(bid(suit_bid(2, suit), say!("bid-long-suit")).length(suit, 6).points(6, 10));
        }
        all.add(bid(no_trump(1), say!("bid-one-no-trump-response")).points(7, 9));
        all.add(pass(say!("bid-pass-nothing-more")).points(0, 9));
    }

    pub(super) fn to_jacoby(&self, trump: Suit, all: &mut Meanings) {
        for suit in self.unbid_suits().rev() {
            let second = bid(suit_bid(4, suit), say!("bid-second-suit")).artificial(Strong);
            all.add(second.length(suit, 5).holding_at_least(Honours::Top(3, suit), 2));
        }
        for suit in self.unbid_suits().rev() {
            let short = bid(suit_bid(3, suit), say!("bid-shortness")).artificial(Strong);
            all.add(short.at_most(suit, 1));
        }
        let rebid = |high, text| bid(high, text).counting(Count::Length);
        all.add(rebid(suit_bid(3, trump), say!("bid-maximum")).at_least(18).kind(GameForce));
        all.add(rebid(no_trump(3), say!("bid-extra-values")).points(15, 17).artificial(Strong));
        all.add(rebid(suit_bid(4, trump), say!("bid-minimum")).points(0, 14));
    }
}
