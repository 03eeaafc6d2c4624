//! Every later call: adds the hand to what partner has shown, and looks for a suit and a level.

use std::cmp::Reverse;

use super::{
    competing,
    constraints::MOST_POINTS,
    meaning::{Kind::*, Meaning},
    situation::{FIT, Situation, no_trump, suit_bid},
};
use crate::{
    engine::bridge::{Bid, Call, Strain, Suit},
    language::Message,
};

/// An invitation is this many points short of game at worst.
const INVITATION: u8 = 2;

impl Situation {
    pub fn continuations(&self) -> Vec<Meaning> {
        if self.partner_asks() == Final && self.is_undisturbed() {
            return vec![Meaning::pass(say!("bid-pass-after-sign-off"))];
        }
        let (ours, mut all) = (self.our_contract().map(|contract| contract.bid), Vec::new());
        if ours.is_none_or(|bid| bid.level < 6) {
            self.slam_tries(&mut all);
            self.slams(&mut all);
        }
        if ours.is_some_and(|bid| self.makes_game(bid)) && !self.is_forced() {
            for major in self.open_majors().filter(|_| ours == Some(no_trump(3))) {
                all.push(
                    self.with_fit(suit_bid(4, major), major, say!("bid-safer-game")).kind(Final),
                );
            }
            all.push(Meaning::pass(say!("bid-pass-game-reached")));
            return all;
        }
        all.extend(competing::advances(self));
        self.games(&mut all);
        self.invitations(&mut all);
        all.extend(competing::raises_by_length(self));
        self.part_scores(&mut all);
        self.last_resorts(&mut all);
        all
    }

    fn is_forced(&self) -> bool {
        self.partner_asks() == Forcing && self.is_undisturbed()
    }

    /// The most that a hand can have which is not worth game in no-trump.
    fn short_of_game(&self) -> u8 {
        self.needs(self.game_in(Strain::NoTrump)).saturating_sub(1)
    }

    /// The most that a hand can have which neither bids game nor invites it.
    fn ceiling(&self) -> u8 {
        let could_invite =
            self.partner_asks() != Invitation && self.auction.allows(Call::Bid(no_trump(2)));
        self.short_of_game().saturating_sub(if could_invite { INVITATION } else { 0 })
    }

    /// A bid in a suit of which the two hands have eight between them.
    fn with_fit(&self, bid: Bid, suit: Suit, text: Message) -> Meaning {
        let length = FIT.saturating_sub(self.partner().least(suit).max(1));
        Meaning::bid(bid, text).length(suit, length).ruffing(suit)
    }

    fn in_no_trump(&self, level: u8, text: Message) -> Meaning {
        Meaning::bid(no_trump(level), text).stopping(self.their_suits())
    }

    fn slam_tries(&self, all: &mut Vec<Meaning>) {
        let (needs, partner) = (self.needs(no_trump(6)), self.partner());
        // All who hear the question must take the same suit for trumps.
        let longest = self.open_majors().min_by_key(|&suit| Reverse(partner.least(suit)));
        let Some(trump) = longest.filter(|&suit| partner.least(suit) >= 3) else { return };
        let ask = self.with_fit(no_trump(4), trump, say!("bid-blackwood"));
        all.push(ask.at_least(needs).kind(Blackwood(trump)));
        let [least, most] = partner.points;
        let is_agreed = self.our_contract().is_some_and(|ours| ours.bid == suit_bid(3, trump));
        for suit in Suit::ALL.into_iter().filter(|&it| it < trump && is_agreed && most - least >= 2)
        {
            let cue = self.with_fit(suit_bid(4, suit), trump, say!("bid-control")).with_ace(suit);
            all.push(
                cue.points(needs.saturating_sub(2), needs.saturating_sub(1)).kind(Control(trump)),
            );
        }
    }

    /// Only once partner's points have a limit.
    fn slams(&self, all: &mut Vec<Meaning>) {
        if self.partner().points[1] >= MOST_POINTS {
            return;
        }
        let [small, grand] = [6, 7].map(|level| self.needs(no_trump(level)));
        for suit in self.open_suits() {
            let slam = self.with_fit(suit_bid(6, suit), suit, say!("bid-small-slam"));
            all.push(slam.at_least(small).kind(Final));
        }
        all.push(self.in_no_trump(7, say!("bid-grand-slam")).at_least(grand).kind(Final));
        all.push(self.in_no_trump(6, say!("bid-small-slam")).at_least(small).kind(Final));
    }

    fn games(&self, all: &mut Vec<Meaning>) {
        // Partner has usually more than the least of an invitation.
        let leeway = u8::from(self.partner_asks() == Invitation && self.partner().points[0] < 15);
        let slam = self.needs(no_trump(6)).saturating_sub(1);
        let suit_game = |suit| {
            let bid = self.game_in(Strain::Trump(suit));
            let needs = self.needs(bid);
            self.with_fit(bid, suit, say!("bid-game")).points(needs, slam.max(needs))
        };
        all.extend(self.open_majors().map(suit_game));

        let bid = self.game_in(Strain::NoTrump);
        let needs = self.needs(bid).saturating_sub(leeway * u8::from(bid.level < 3));
        let bids_made = self.bids_of(self.us()).count();
        for major in self.open_majors() {
            let (cheapest, shown) = (self.cheapest(major).level, self.own().least(major));
            // Partner would have shown four cards at the first chance, but not three.
            let length = (shown + 1).max(if cheapest == 1 || bids_made < 2 { 4 } else { 5 });
            let level = cheapest.max(if shown >= 4 { 3 } else { 2 });
            if level <= 3 && self.partner().most(major) + length >= FIT && bids_made < 3 {
                let jump = suit_bid((level + u8::from(cheapest == 2 && shown < 4)).min(3), major);
                let probe = Meaning::bid(jump, say!("bid-choice-of-games"));
                all.push(probe.at_least(needs).length(major, length).kind(Forcing));
            }
        }
        if bid.level <= 3 {
            all.push(self.in_no_trump(bid.level, say!("bid-game")).points(needs, slam.max(needs)));
        }
        all.extend(self.open_suits().filter(|suit| !suit.is_major()).map(suit_game));
        if bid.level <= 3 {
            let needs = needs + u8::from(self.their_suits().next().is_some());
            all.push(Meaning::bid(bid, say!("bid-game-last-resort")).at_least(needs));
        }
    }

    fn invitations(&self, all: &mut Vec<Meaning>) {
        let [least, most] = self.partner().points;
        if self.partner_asks() == Invitation || most - least < INVITATION {
            return;
        }
        let text = say!("bid-game-invitation");
        let invite = |game: Bid, meaning: Meaning| {
            let [least, most] = [INVITATION, 1].map(|short| self.needs(game).saturating_sub(short));
            meaning.points(least, most).kind(Invitation)
        };
        for major in self.open_majors() {
            let game = self.game_in(Strain::Trump(major));
            let bid = suit_bid(game.level.saturating_sub(1).max(1), major);
            all.push(invite(game, self.with_fit(bid, major, text)));
            all.push(invite(game, Meaning::bid(bid, text).length(major, 6)));
        }
        if self.game_in(Strain::NoTrump).level == 3 {
            all.push(invite(no_trump(3), self.in_no_trump(2, text)));
        }
    }

    fn part_scores(&self, all: &mut Vec<Meaning>) {
        let (most, is_forced) = (self.ceiling(), self.is_forced());
        let has_spoken = self.has_spoken(self.us());
        let standing = self.our_contract().and_then(|ours| ours.trump()).filter(|_| !is_forced);
        if let Some(suit) = standing.filter(|_| has_spoken) {
            let length = (FIT - 1).saturating_sub(self.partner().least(suit));
            all.push(Meaning::pass(say!("bid-pass-content")).length(suit, length).points(0, most));
        }
        let mut others = Vec::new();
        for suit in self.open_suits() {
            let bid = self.cheapest(suit);
            let (shown, partners) = (self.own().least(suit), self.partner().least(suit));
            let least = match is_forced && bid.level <= 2 {
                true => 0,
                false => self.needs(bid).max(if has_spoken { 0 } else { 6 }),
            };
            let offer = |text| Meaning::bid(bid, text).points(least, most);
            let is_settled = shown + partners >= FIT && standing == Some(suit);
            if bid.level <= 3 && partners >= 3 && !is_settled {
                let raise = self.with_fit(bid, suit, say!("bid-support")).points(least, most);
                if suit.is_major() { all.push(raise) } else { others.push(raise) }
            } else if bid.level == 1 && shown < 4 {
                all.push(offer(say!("bid-second-suit")).length(suit, 4));
            } else if bid.level == 2 && shown < 6 {
                others.push(offer(say!("bid-long-suit")).length(suit, 6));
            }
        }
        all.extend(others);
        let least = if is_forced { 0 } else { self.needs(no_trump(1)).max(6) };
        all.push(self.in_no_trump(1, say!("bid-no-fit")).points(least, most));
    }

    fn last_resorts(&self, all: &mut Vec<Meaning>) {
        let most = self.short_of_game();
        let weak = |bid, text| Meaning::bid(bid, text).points(0, most);
        let low_bid = |suit| Some((self.cheapest(suit), suit)).filter(|(bid, _)| bid.level <= 2);
        if self.is_forced() {
            for length in [5, 4] {
                let unshown = self.open_suits().rev().filter(|&it| self.own().least(it) < length);
                for (bid, suit) in unshown.filter_map(low_bid) {
                    all.push(weak(bid, say!("bid-second-suit-minimum")).length(suit, length));
                }
            }
            let notrump = self.jump(Strain::NoTrump, 0);
            all.extend((notrump.level <= 3).then(|| weak(notrump, say!("bid-forced-no-trump"))));
        } else if let Some(theirs) = self.their_contract().filter(|it| it.bid.level >= 3) {
            let least = self.needs(no_trump(2)).max(8);
            let double = Meaning::double(say!("bid-penalty-double")).at_least(least).kind(Final);
            all.push(theirs.trump().map_or(double, |trump| double.length(trump, 3)));
        } else if let Some(ours) = self.our_contract().filter(|it| it.bid.level <= 2)
            && let Some(second) = ours.trump()
        {
            // Partner offered two suits, and the first is the better.
            let is_first = |&suit: &Suit| self.partner().least(suit) >= 5 && suit != second;
            for (bid, suit) in self.open_suits().filter(is_first).filter_map(low_bid) {
                all.push(weak(bid, say!("bid-preference")).length(suit, 2).kind(Final));
            }
        }
        let most = if self.their_contract().is_some() { most + 3 } else { self.ceiling() };
        all.push(Meaning::pass(say!("bid-pass-nothing-more")).points(0, most));
    }
}
