//! What follows a bid that shows a balanced hand: Stayman and the transfers.

use super::prelude::*;

const TRANSFERS: [(Suit, Suit); 2] = [(Spades, Hearts), (Hearts, Diamonds)];

impl Situation {
    pub(super) fn to_no_trump(&self, all: &mut Meanings) {
        let (for_game, for_slam) = (self.needs(no_trump(3)), self.needs(no_trump(6)));
        let Some(opened) = self.our_contract().map(|ours| ours.bid) else {
            return self.over_interference(all);
        };
        if self.makes_game(opened) {
            let enough = pass(say!("bid-pass-game-reached")).points(0, for_slam.saturating_sub(3));
            all.add(enough.at_most(Hearts, 4).at_most(Spades, 4));
        }
        // Over an overcall the Yellow Card keeps only Stayman.
        let is_opening = self.partner().kind == NoTrump;
        if is_opening {
            self.transfers(opened.level, all);
        }
        for major in self.open_majors().filter(|_| self.conventions.stayman) {
            let stayman = bid(self.cheapest(Clubs), say!("bid-stayman")).artificial(Stayman);
            let least = for_game.saturating_sub(if opened.level == 1 { 2 } else { 0 });
            let stayman = stayman.counting(Count::HighCards).at_least(least);
            all.add(stayman.length(major, 4).at_most(major, 4));
        }
        if opened.level > 1 {
            return;
        }
        for minor in [Diamonds, Clubs].into_iter().filter(|_| is_opening) {
            let long = |high, text| bid(high, text).length(minor, 6).counting(Count::HighCards);
            let invitation = long(suit_bid(3, minor), say!("bid-no-trump-invitation"));
            let [least, most] = [3, 1].map(|short| for_game.saturating_sub(short));
            all.add(invitation.points(least, most).kind(Invitation));
            if self.conventions.transfers {
                let relay = long(suit_bid(2, Spades), say!("bid-minor-relay"));
                all.add(relay.points(0, least.saturating_sub(1)).artificial(MinorRelay));
            }
        }
        for suit in self.open_suits() {
            let weak = bid(suit_bid(2, suit), say!("bid-to-play")).kind(SignOff);
            all.add(weak.length(suit, 5).points(0, for_game.saturating_sub(3)));
        }
    }

    fn transfers(&self, level: u8, all: &mut Meanings) {
        let (for_game, for_slam) =
            (self.needs(suit_bid(4, Spades)), self.needs(suit_bid(6, Spades)));
        for (major, below) in TRANSFERS.into_iter().filter(|&(major, _)| !self.is_theirs(major)) {
            if level == 1 {
                let slam_try = bid(suit_bid(3, major), say!("bid-slam-interest")).kind(GameForce);
                all.add(slam_try.length(major, 6).at_least(for_slam.saturating_sub(2)));
            }
            if self.conventions.texas && level < 3 {
                let texas = bid(suit_bid(4, below), say!("bid-texas")).artificial(Transfer(major));
                all.add(texas.length(major, 6).at_least(for_game));
            }
        }
        for length in [6, 5].into_iter().filter(|_| self.conventions.transfers) {
            for (major, below) in TRANSFERS {
                let transfer = bid(suit_bid(level + 1, below), say!("bid-transfer"));
                all.add(transfer.length(major, length).artificial(Transfer(major)));
            }
        }
    }

    /// After an overcall every suit is natural, but theirs takes the place of Stayman.
    fn over_interference(&self, all: &mut Meanings) {
        let for_game = self.needs(no_trump(3));
        for suit in self.open_suits().filter(|&suit| self.cheapest(suit).level <= 3) {
            if suit.is_major() {
                let game = bid(self.game_in(suit), say!("bid-game"));
                all.add(game.length(suit, 6).points(for_game, for_game + 6));
                let forcing = bid(suit_bid(3, suit), say!("bid-choice-of-games")).kind(GameForce);
                all.add(forcing.length(suit, 5).at_least(for_game));
            }
            let weak = bid(suit_bid(2, suit), say!("bid-to-play")).kind(SignOff);
            all.add(weak.length(suit, 5).points(4, for_game.saturating_sub(1)));
        }
        let cue = self.cue_bid().filter(|cue| cue.level <= 3 && self.conventions.stayman);
        for (cue, major) in cue.into_iter().cartesian_product(self.open_majors()) {
            let stayman = bid(cue, say!("bid-stayman")).artificial(Strong);
            all.add(stayman.length(major, 4).at_least(for_game));
        }
    }

    pub(super) fn to_stayman(&self, all: &mut Meanings) {
        let major = |suit| {
            bid(self.cheapest(suit), say!("bid-stayman-major")).length(suit, 4).kind(StaymanMajor)
        };
        self.open_majors().rev().for_each(|suit| match suit {
            Spades if !self.is_theirs(Hearts) => all.add(major(suit).at_most(Hearts, 3)),
            _ => all.add(major(suit)),
        });
        let denial = bid(self.cheapest(Diamonds), say!("bid-stayman-denial")).artificial(Other);
        all.add(self.open_majors().fold(denial, |denial, suit| denial.at_most(suit, 3)));
    }

    /// No-trump now shows the other major, in which partner may have four too.
    pub(super) fn after_stayman(&self, all: &mut Meanings) {
        if self.partner().last_suit != Some(Hearts) || self.is_theirs(Spades) {
            return;
        }
        let (for_game, for_slam) = (self.needs(no_trump(3)), self.needs(no_trump(6)));
        let other = |level, text| {
            self.in_no_trump(no_trump(level), text).at_most(Hearts, 3).length(Spades, 4)
        };
        all.add(other(3, say!("bid-game")).points(for_game, for_slam.saturating_sub(3)));
        let invitation = other(2, say!("bid-game-invitation")).kind(Invitation);
        all.add(invitation.points(for_game.saturating_sub(2), for_game.saturating_sub(1)));
    }

    pub(super) fn to_transfer(&self, major: Suit, all: &mut Meanings) {
        if self.cheapest(major).level == 2 {
            let jump = bid(suit_bid(3, major), say!("bid-super-accept")).kind(Invitation);
            all.add(jump.length(major, 4).at_least(self.own().shown.points[1]));
        }
        all.add(bid(self.cheapest(major), say!("bid-transfer-completed")));
    }

    pub(super) fn to_minor_relay(&self, all: &mut Meanings) {
        all.add(bid(self.cheapest(Clubs), say!("bid-relay-completed")).kind(Relayed));
    }

    pub(super) fn after_minor_relay(&self, all: &mut Meanings) {
        let diamonds = bid(self.cheapest(Diamonds), say!("bid-to-play")).kind(SignOff);
        all.add(diamonds.length(Diamonds, 6));
        all.add(pass(say!("bid-pass-content")));
    }
}
