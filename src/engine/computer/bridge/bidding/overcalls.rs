//! A side's first word over the opponents' bid, and partner's answer to it.

use super::prelude::*;

impl Situation {
    pub(super) fn overcalls(&self, theirs: Bid, all: &mut Meanings) {
        // If they stop so low, partner must have some points.
        let is_balancing = self.is_last_chance() && theirs.level <= 3 && !self.makes_game(theirs);
        let borrowed = if is_balancing && theirs.strain != Strain::NoTrump { 3 } else { 0 };
        if self.may_double_for_takeout(theirs) {
            let strong = double(say!("bid-strong-double")).kind(Takeout).at_least(19 - borrowed);
            all.add(strong.rare());
        } else if !self.stands_artificial() {
            let least = if theirs.level == 1 { 15 } else { 17 };
            all.add(double(say!("bid-penalty-double")).at_least(least).kind(SignOff));
        }
        if theirs.strain != Strain::NoTrump {
            self.two_suiters(theirs, is_balancing, all);
            self.no_trump_overcalls(is_balancing, all);
        }
        for length in [7, 6, 5] {
            for suit in self.unbid_suits() {
                let cheapest = self.cheapest(suit);
                let (points, needed) = match cheapest.level {
                    1 => (8, 5),
                    2 if theirs.strain == Strain::NoTrump => (12, 5),
                    2 => (12 - u8::from(length > 5), 5),
                    3 => (14, 5 + u8::from(!suit.is_major())),
                    4 => (15, 6),
                    5 => (17, 7),
                    _ => continue,
                };
                let text = if is_balancing { say!("bid-balancing") } else { say!("bid-overcall") };
                let overcall = bid(cheapest, text).length(suit, length.max(needed));
                let overcall =
                    overcall.at_least(points - borrowed).usually_at_most(points.max(14) + 3);
                let honours = u8::from(cheapest.level > 1) + 1;
                let overcall = overcall.kind(Overcall(suit));
                all.add(overcall.holding_at_least(Honours::Top(5, suit), honours));
            }
        }
        for (suit, levels) in self.unbid_suits().cartesian_product([3, 2, 1]) {
            let jump = self.jump(suit, levels);
            if !is_balancing && jump.level <= 4 {
                all.add(self.preempt(jump, suit, say!("bid-weak-jump-overcall")));
            }
        }
        self.takeout_double(theirs, (11 + theirs.level).saturating_sub(borrowed), all);
        all.add(pass(say!("bid-pass-no-overcall")).usually_at_most(16));
        self.judged_competition(all);
    }

    fn may_double_for_takeout(&self, theirs: Bid) -> bool {
        let is_natural = theirs.strain != Strain::NoTrump && !self.stands_artificial();
        is_natural && theirs <= suit_bid(4, Diamonds) && self.partner().turns == 0
    }

    pub(super) fn takeout_double(&self, theirs: Bid, least: u8, all: &mut Meanings) {
        let Some(short) = theirs.strain.trump().filter(|_| self.may_double_for_takeout(theirs))
        else {
            return;
        };
        let takeout = double(say!("bid-takeout-double")).kind(Takeout).counting(Count::Support);
        let shaped = self.unbid_suits().fold(takeout, |double, suit| double.length(suit, 3));
        all.add(shaped.at_most(short, 2).at_least(least));
        if self.own().turns == 0 {
            all.add(shaped.at_most(short, 3).at_least(least + 2));
        }
    }

    fn no_trump_overcalls(&self, is_balancing: bool, all: &mut Meanings) {
        let cheapest = self.cheapest(Strain::NoTrump);
        let stopped = self.in_no_trump(cheapest, say!("bid-no-trump-overcall"));
        all.add(match cheapest.level {
            1 if is_balancing => stopped.balanced().points(11, 15).kind(NoTrumpOvercall),
            1 | 2 => stopped.balanced().points(15, 18).kind(NoTrumpOvercall),
            3 => stopped.points(16, 21),
            _ => return,
        });
    }

    /// Michaels and the unusual no-trump.
    fn two_suiters(&self, theirs: Bid, is_balancing: bool, all: &mut Meanings) {
        let Some(opened) = self.their_suits().exactly_one().ok().filter(|_| theirs.level == 1)
        else {
            return;
        };
        let both = |high, text, [one, other]: [Suit; 2]| {
            bid(high, text).length(one, 5).length(other, 5).counting(Count::Length)
        };
        let pairs: &[_] = match opened {
            _ if !self.conventions.michaels => &[],
            Clubs | Diamonds => &[[Hearts, Spades]],
            Hearts => &[[Spades, Clubs], [Spades, Diamonds]],
            Spades => &[[Hearts, Clubs], [Hearts, Diamonds]],
        };
        let least = if self.own().is_vulnerable { 12 } else { 10 };
        for &pair in pairs {
            let michaels = both(self.cheapest(opened), say!("bid-michaels"), pair);
            all.add(michaels.at_least(least).artificial(TwoSuiter));
        }
        if let Some(lowest) = self.unbid_suits().rev().next_array()
            && self.conventions.unusual_no_trump
            && !is_balancing
        {
            let unusual = both(no_trump(2), say!("bid-unusual-no-trump"), lowest);
            all.add(unusual.at_least(least).artificial(TwoSuiter));
        }
    }

    pub(super) fn to_two_suiter(&self, all: &mut Meanings) {
        if self.our_contract().is_none() {
            return;
        }
        self.major_games(all);
        let suits = self.open_suits().filter(|&suit| self.partner().shown.least(suit) >= 5);
        let prefer = |all: &mut Meanings, length| {
            for suit in suits.clone().rev() {
                all.add(bid(self.cheapest(suit), say!("bid-preference")).length(suit, length));
            }
        };
        [4, 3].into_iter().for_each(|length| prefer(all, length));
        if let Ok(major) = suits.clone().exactly_one() {
            let ask = bid(no_trump(2), say!("bid-minor-ask")).artificial(MinorAsk);
            all.add(ask.at_most(major, 2).length(Clubs, 3).length(Diamonds, 3));
        }
        [2, 0].into_iter().for_each(|length| prefer(all, length));
    }

    pub(super) fn to_minor_ask(&self, all: &mut Meanings) {
        for minor in [Clubs, Diamonds] {
            all.add(bid(self.cheapest(minor), say!("bid-second-suit")).length(minor, 5));
        }
        all.add_last_resort(bid(self.cheapest(Clubs), say!("bid-nothing-better")));
    }

    /// Only a cue bid is forcing.
    pub(super) fn to_overcall(&self, suit: Suit, all: &mut Meanings) {
        let support = self.support_for(suit);
        let raises = |all: &mut Meanings| {
            if let Some(cue) = self.cue_bid().filter(|&cue| cue < suit_bid(3, suit)) {
                let cue = bid(cue, say!("bid-cue-raise")).artificial(Other);
                all.add(cue.support(suit, support).at_least(11));
            }
            self.major_games(all);
            if self.cheapest(suit).level == 2 {
                let jump = bid(suit_bid(3, suit), say!("bid-preemptive-raise"));
                all.add(jump.support(suit, support + 1).points(4, 8));
            }
            let (cheapest, most) = (self.cheapest(suit), self.needs(suit_bid(4, suit)));
            if cheapest.level <= 3 {
                let raise = bid(cheapest, say!("bid-simple-raise")).support(suit, support);
                let least = if cheapest.level == 2 { 6 } else { 9 };
                all.add(raise.points(least, most.saturating_sub(1)).usually_at_most(least + 4));
            }
        };
        if suit.is_major() {
            raises(all);
        }
        for other in self.unbid_suits().filter(|&other| self.cheapest(other).level <= 2) {
            let level = self.cheapest(other).level;
            let new_suit = bid(self.cheapest(other), say!("bid-new-suit")).length(other, 5);
            all.add(new_suit.points(5 + 3 * level, 16).holding_at_least(Honours::Top(5, other), 2));
        }
        let for_game = self.needs(no_trump(3)).min(16);
        all.add(self.in_no_trump(no_trump(3), say!("bid-game")).points(for_game, 20));
        if !suit.is_major() {
            raises(all);
        }
        let invitation = self.in_no_trump(no_trump(2), say!("bid-game-invitation"));
        all.add(invitation.points(for_game.saturating_sub(3), for_game).kind(Invitation));
        all.add(self.in_no_trump(no_trump(1), say!("bid-no-fit")).points(8, 12));
    }

    pub(super) fn to_takeout(&self, theirs: Bid, all: &mut Meanings) {
        let for_game = self.needs(no_trump(3));
        let leave_in = pass(say!("bid-penalty-pass")).kind(SignOff);
        if let Some(trump) = theirs.strain.trump() {
            all.add(leave_in.length(trump, 5).holding_at_least(Honours::Top(5, trump), 3));
            if theirs.level >= 3 {
                all.add(leave_in.length(trump, 4));
            }
            all.add(leave_in.length(trump, if theirs.level < 3 { 4 } else { 2 }).judged());
        }
        for major in self.open_majors() {
            let game = bid(self.game_in(major), say!("bid-game"));
            all.add(game.at_least(for_game).support(major, 4));
        }
        if self.game_in(Strain::NoTrump).level <= 3 {
            let game = self.in_no_trump(self.game_in(Strain::NoTrump), say!("bid-game"));
            all.add(game.at_least(for_game));
        }
        if let Some(cue) = self.cue_bid().filter(|cue| cue.level <= 3) {
            all.add(bid(cue, say!("bid-cue")).artificial(Strong).at_least(for_game + 1));
        }
        let natural = |all: &mut Meanings, suit, length| {
            let (jump, mut most) = (self.jump(suit, 1), for_game);
            if jump.level <= 3 {
                most = for_game.saturating_sub(4);
                let invitation = bid(jump, say!("bid-takeout-jump")).kind(Invitation);
                all.add(invitation.points(most + 1, for_game).length(suit, length));
            }
            let best = bid(self.cheapest(suit), say!("bid-takeout-best-suit"));
            all.add(best.length(suit, length).points(0, most));
        };
        for length in [6, 5, 4] {
            self.open_majors().for_each(|major| natural(all, major, length));
        }
        let stopped = |level| self.in_no_trump(no_trump(level), say!("bid-takeout-no-trump"));
        all.add(stopped(1).points(7, 10));
        all.add(stopped(2).points(for_game.saturating_sub(2), for_game).kind(Invitation));
        for (length, minor) in [6, 5, 4].into_iter().cartesian_product([Diamonds, Clubs]) {
            if !self.is_theirs(minor) {
                natural(all, minor, length);
            }
        }
        for length in [5, 4, 3, 2] {
            for suit in self.open_suits().sorted_by_key(|&suit| self.cheapest(suit)) {
                let best = bid(self.cheapest(suit), say!("bid-nothing-better"));
                all.add_last_resort(best.length(suit, length));
            }
        }
        all.add(leave_in.rare());
        self.judged_games(all);
    }

    /// The opponents have bid over partner's double, so a bid now shows some values.
    pub(super) fn free_answers(&self, all: &mut Meanings) {
        let (for_game, is_free) = (self.needs(no_trump(3)), !self.is_redoubled());
        for (length, suit) in [5, 4].into_iter().cartesian_product(self.open_suits()) {
            if suit.is_major() && self.game_in(suit).level <= 4 {
                let game = bid(self.game_in(suit), say!("bid-game"));
                all.add(game.support(suit, length).at_least(for_game));
            }
            let cheapest = self.cheapest(suit);
            if cheapest.level <= 3 {
                let least = if is_free { 2 + 2 * cheapest.level } else { 0 };
                let best = bid(cheapest, say!("bid-takeout-best-suit")).length(suit, length);
                all.add(best.points(least, for_game.saturating_sub(1)));
            }
        }
    }

    fn is_redoubled(&self) -> bool {
        self.auction.calls().next_back().is_some_and(|(_, call)| call == Call::Redouble)
    }

    /// The cheapest bid in a suit of the opponents.
    pub(super) fn cue_bid(&self) -> Option<Bid> {
        self.their_suits().map(|suit| self.cheapest(suit)).min()
    }
}
