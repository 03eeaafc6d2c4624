//! The second bids of the opener, which give the strength of the hand, and the fourth suit.

use super::prelude::*;

impl Situation {
    pub(super) fn openers_rebids(&self, opened: Suit, all: &mut Meanings) {
        let partner = self.partner();
        let is_unlimited = matches!(partner.kind, Forcing | Negative);
        let has_shown_suit = partner.kind == Natural && partner.last_suit != Some(opened);
        let is_low = self.cheapest(opened).level <= 3 && !self.has_game();
        if partner.turns != 1 || !(is_unlimited || has_shown_suit) || !is_low {
            return;
        }
        // A new suit at the two level promises another bid.
        let is_two_over_one = partner.kind == Forcing && partner.shown.points[0] >= 11;
        let is_uncontested = self.their_suits().next().is_none();
        let kind = if is_two_over_one && is_uncontested { Forcing } else { Natural };
        let partners = |suit: &Suit| *suit != opened && partner.shown.least(*suit) >= 4;
        for major in self.open_majors().filter(partners) {
            self.openers_splinters(major, all);
            self.slam_tries(all);
            self.openers_raises(major, kind, all);
        }
        self.balanced_rebids(kind, all);
        self.second_suits(opened, kind, all);
        for minor in self.open_suits().filter(|suit| !suit.is_major()).filter(partners) {
            self.openers_raises(minor, kind, all);
        }
        self.long_suit_rebids(opened, kind, all);
        if self.is_forced() || (partner.kind == Negative && self.is_undisturbed()) {
            let stuck = |strain: Strain| bid(self.cheapest(strain), say!("bid-nothing-better"));
            if self.cheapest(Strain::NoTrump).level == 1 && !opened.is_major() {
                all.add_last_resort(stuck(Strain::NoTrump).at_most(opened, 4).points(0, 16));
            }
            all.add_last_resort(stuck(opened.into()).length(opened, 5).points(0, 18));
            all.add_last_resort(stuck(Strain::NoTrump).points(0, 18));
        }
    }

    fn openers_splinters(&self, major: Suit, all: &mut Meanings) {
        let is_on = self.conventions.splinters && self.their_suits().next().is_none();
        for suit in self.unbid_suits().filter(|&suit| is_on && suit != major) {
            let splinter = bid(self.jump(suit, 2), say!("bid-splinter")).artificial(Strong);
            if self.jump(suit, 2) < suit_bid(4, major) {
                all.add(splinter.support(major, 4).at_most(suit, 1).at_least(19));
            }
        }
    }

    fn openers_raises(&self, suit: Suit, kind: Kind, all: &mut Meanings) {
        let (cheapest, game) = (self.cheapest(suit), self.game_in(suit));
        let raise = |high, text| self.with_fit(high, suit, text);
        let for_game = self.needs(suit_bid(4, suit)).min(19);
        if suit.is_major() {
            all.add(raise(game, say!("bid-game-raise")).at_least(for_game.min(self.needs(game))));
        }
        let mut most = for_game.saturating_sub(1);
        if cheapest.level <= 2 && self.jump(suit, 1) < game {
            let jump = raise(self.jump(suit, 1), say!("bid-limit-raise")).kind(Invitation);
            all.add(jump.points(most.saturating_sub(2), most));
            most = most.saturating_sub(3);
        }
        if cheapest.level <= 3 {
            let least = if self.is_undisturbed() || cheapest.level < 3 { 0 } else { 14 };
            all.add(raise(cheapest, say!("bid-simple-raise")).points(least, most).kind(kind));
        }
    }

    fn balanced_rebids(&self, kind: Kind, all: &mut Meanings) {
        let (cheapest, [least, most]) =
            (self.cheapest(Strain::NoTrump), self.conventions.no_trump_range());
        let flat = |high| self.in_no_trump(high, say!("bid-balanced")).balanced();
        let has_answered_in_no_trump = self.partner().last_bid == Some(no_trump(1));
        if has_answered_in_no_trump && self.is_undisturbed() {
            let content = pass(say!("bid-pass-content")).balanced();
            return all.add(content.points(0, 16));
        }
        // The balanced hands that did not open 1NT are weaker or stronger than that.
        let ([low, high], strong) =
            if least > 13 { ([12, least - 1], most + 1) } else { ([most + 1, 17], 18) };
        if cheapest.level <= 2 {
            let level = if self.is_undisturbed() { cheapest.level + 1 } else { 2 };
            all.add(flat(no_trump(level)).points(strong, 19));
        }
        for suit in self.unbid_suits().rev().filter(|&suit| self.cheapest(suit).level == 1) {
            if suit.is_major() {
                let second = bid(self.cheapest(suit), say!("bid-second-suit"));
                all.add(second.length(suit, 4).points(12, 18));
            }
        }
        if cheapest.level == 1 || (cheapest.level == 2 && self.is_undisturbed()) {
            all.add(flat(cheapest).points(low, high).kind(kind));
        }
    }

    fn second_suits(&self, opened: Suit, kind: Kind, all: &mut Meanings) {
        let shown_by_partner = |suit| self.partner().shown.least(suit) >= 4;
        for suit in self.unbid_suits().filter(|&suit| !shown_by_partner(suit)) {
            let cheapest = self.cheapest(suit);
            let second = |high, text| bid(high, text).length(suit, 4).length(opened, 5);
            if cheapest.level == 2 && suit > opened {
                all.add(second(cheapest, say!("bid-reverse")).at_least(17).kind(Forcing));
            } else if cheapest.level == 3 && self.is_undisturbed() {
                all.add(second(cheapest, say!("bid-second-suit")).at_least(16).kind(GameForce));
            } else if cheapest.level <= 2 {
                let shift = second(self.jump(suit, 1), say!("bid-jump-shift")).kind(GameForce);
                all.add(shift.length(opened, 4).at_least(19));
                let plain = second(cheapest, say!("bid-second-suit")).points(12, 18).kind(kind);
                // With six and four in a minimum hand, a major is bid again instead.
                all.add(if opened.is_major() { plain.at_most(opened, 5) } else { plain });
                all.add(plain.length(suit, 5));
            }
        }
    }

    fn long_suit_rebids(&self, opened: Suit, kind: Kind, all: &mut Meanings) {
        let long = |high, text| bid(high, text).length(opened, 6);
        let game = match opened.is_major() {
            true => long(self.game_in(opened), say!("bid-game")),
            false => long(no_trump(3), say!("bid-game")).stopping(self.their_suits()),
        };
        all.add(game.counting(Count::Length).at_least(19));
        let invites = if kind == Forcing { GameForce } else { Invitation };
        all.add(long(suit_bid(3, opened), say!("bid-long-suit")).points(16, 18).kind(invites));
        all.add(long(suit_bid(2, opened), say!("bid-long-suit")).points(12, 15).kind(kind));
    }

    /// With the values for game, and no telling yet which.
    pub(super) fn fourth_suit(&self, all: &mut Meanings) {
        let Ok(suit) = self.unbid_suits().exactly_one() else { return };
        let is_on = self.conventions.fourth_suit && self.their_suits().next().is_none();
        let cheapest = self.cheapest(suit);
        if !is_on || !(2..=3).contains(&cheapest.level) || self.own().has_passed {
            return;
        }
        self.slam_tries(all);
        self.major_games(all);
        let fourth = bid(cheapest, say!("bid-fourth-suit")).artificial(FourthSuit(suit));
        let (for_game, for_slam) = (self.needs(no_trump(3)), self.needs(no_trump(6)));
        let fourth = fourth.at_least(for_game);
        if let Some(own) = self.own().last_suit.filter(|own| own.is_major()) {
            all.add(fourth.length(own, 5));
        }
        let stopped = bid(self.game_in(Strain::NoTrump), say!("bid-game")).stopping([suit]);
        all.add(stopped.points(for_game, for_slam.saturating_sub(4)));
        all.add(fourth);
    }
}
