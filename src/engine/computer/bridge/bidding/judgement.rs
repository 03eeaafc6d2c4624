//! Every later call: adds the hand to what partner has shown, and looks for a suit and a level.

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

struct Judgement<'a> {
    situation: &'a Situation,
    is_forced: bool,
    all: Vec<Meaning>,
}

pub fn continuations(situation: &Situation) -> Vec<Meaning> {
    let is_forced = situation.partner_asks() == Forcing && situation.is_undisturbed();
    let mut judgement = Judgement { situation, is_forced, all: Vec::new() };
    let ours = situation.our_contract();
    let has_game = ours.is_some_and(|contract| situation.makes_game(contract.bid)) && !is_forced;
    if situation.partner_asks() == Final && situation.is_undisturbed() {
        return vec![Meaning::new(Call::Pass, say!("bid-pass-after-sign-off"))];
    }
    if ours.is_none_or(|contract| contract.bid.level < 6) {
        judgement.slams();
    }
    if has_game {
        judgement.better_game();
        judgement.all.push(Meaning::new(Call::Pass, say!("bid-pass-game-reached")));
        return judgement.all;
    }
    judgement.all.extend(competing::advances(situation));
    judgement.games();
    judgement.invitations();
    judgement.all.extend(competing::raises_by_length(situation));
    judgement.part_scores();
    judgement.last_resorts();
    judgement.all
}

impl Judgement<'_> {
    /// The most that a hand can have which is not worth game in no-trump.
    fn short_of_game(&self) -> u8 {
        self.situation.needs(self.situation.game_in(Strain::NoTrump)).saturating_sub(1)
    }

    /// A bid in a suit of which the two hands have eight between them.
    fn with_fit(&self, bid: Bid, suit: Suit, text: Message) -> Meaning {
        let length = FIT.saturating_sub(self.situation.partner().least(suit).max(1));
        Meaning::bid(bid, text).length(suit, length).ruffing(suit)
    }

    fn in_no_trump(&self, bid: Bid, text: Message) -> Meaning {
        Meaning::bid(bid, text).stopping(self.situation.their_suits())
    }

    fn majors(&self) -> Vec<Suit> {
        self.situation.open_suits().filter(|suit| suit.is_major()).collect()
    }

    fn minors(&self) -> Vec<Suit> {
        self.situation.open_suits().filter(|suit| !suit.is_major()).collect()
    }

    fn slams(&mut self) {
        let needs = self.situation.needs(no_trump(6));
        let mut suits = self.majors();
        suits.sort_by_key(|&suit| std::cmp::Reverse(self.situation.partner().least(suit)));
        // All who hear the question must take the same suit for trumps.
        if let Some(&trump) =
            suits.first().filter(|&&suit| self.situation.partner().least(suit) >= 3)
        {
            let ask = self.with_fit(no_trump(4), trump, say!("bid-blackwood"));
            self.all.push(ask.at_least(needs).kind(Blackwood(trump)));
            let [least, most] = self.situation.partner().points;
            let is_agreed = self
                .situation
                .our_contract()
                .is_some_and(|contract| contract.bid == suit_bid(3, trump));
            for suit in
                Suit::ALL.into_iter().filter(|&suit| suit < trump && is_agreed && most - least >= 2)
            {
                let cue = self.with_fit(suit_bid(4, suit), trump, say!("bid-control"));
                self.all.push(
                    cue.points(needs.saturating_sub(2), needs.saturating_sub(1))
                        .with_ace(suit)
                        .kind(Control(trump)),
                );
            }
        }
        let has_heard_enough = self.situation.partner().points[1] < MOST_POINTS;
        if has_heard_enough {
            for suit in self.situation.open_suits() {
                self.all.push(
                    self.with_fit(suit_bid(6, suit), suit, say!("bid-small-slam"))
                        .at_least(needs)
                        .kind(Final),
                );
            }
            self.all.push(
                self.in_no_trump(no_trump(7), say!("bid-grand-slam"))
                    .at_least(self.situation.needs(no_trump(7)))
                    .kind(Final),
            );
            self.all.push(
                self.in_no_trump(no_trump(6), say!("bid-small-slam")).at_least(needs).kind(Final),
            );
        }
    }

    fn better_game(&mut self) {
        let is_no_trump =
            self.situation.our_contract().is_some_and(|contract| contract.bid == no_trump(3));
        for major in self.majors().into_iter().filter(|_| is_no_trump) {
            self.all
                .push(self.with_fit(suit_bid(4, major), major, say!("bid-safer-game")).kind(Final));
        }
    }

    fn games(&mut self) {
        let situation = self.situation;
        // Partner has usually more than the least of an invitation.
        let leeway =
            u8::from(situation.partner_asks() == Invitation && situation.partner().points[0] < 15);
        let slam = self.situation.needs(no_trump(6)).saturating_sub(1);
        let game_in = |suit| {
            let bid = situation.game_in(Strain::Trump(suit));
            self.with_fit(bid, suit, say!("bid-game"))
                .points(self.situation.needs(bid), slam.max(self.situation.needs(bid)))
        };
        let (majors, minors): (Vec<_>, Vec<_>) = (
            self.majors().into_iter().map(game_in).collect(),
            self.minors().into_iter().map(game_in).collect(),
        );
        self.all.extend(majors);

        let bid = situation.game_in(Strain::NoTrump);
        let needs = self.situation.needs(bid).saturating_sub(leeway * u8::from(bid.level < 3));
        for major in self.majors() {
            let (cheapest, shown) = (situation.cheapest(major), situation.own().least(major));
            let partner = situation.partner();
            // Partner would have shown four cards at the first chance, but not three.
            let length = (shown + 1).max(
                if cheapest.level == 1 || situation.bids_of(situation.us()).count() < 2 {
                    4
                } else {
                    5
                },
            );
            let level = cheapest.level.max(if shown >= 4 { 3 } else { 2 });
            if level <= 3
                && partner.most(major) + length >= FIT
                && situation.bids_of(situation.us()).count() < 3
            {
                let jump =
                    suit_bid((level + u8::from(cheapest.level == 2 && shown < 4)).min(3), major);
                let probe = Meaning::bid(jump, say!("bid-choice-of-games"));
                self.all.push(probe.at_least(needs).length(major, length).kind(Forcing));
            }
        }
        if bid.level <= 3 {
            self.all.push(self.in_no_trump(bid, say!("bid-game")).points(needs, slam.max(needs)));
        }
        self.all.extend(minors);
        if bid.level <= 3 {
            self.all.push(
                Meaning::bid(bid, say!("bid-game-last-resort"))
                    .at_least(needs + u8::from(situation.their_suits().next().is_some())),
            );
        }
    }

    fn invitations(&mut self) {
        let situation = self.situation;
        let [least, most] = situation.partner().points;
        if situation.partner_asks() == Invitation || most - least < INVITATION {
            return;
        }
        let span = |needs: u8| (needs.saturating_sub(INVITATION), needs.saturating_sub(1));
        for major in self.majors() {
            let game = situation.game_in(Strain::Trump(major));
            let (least, most) = span(self.situation.needs(game));
            let bid = suit_bid(game.level.saturating_sub(1).max(1), major);
            self.all.push(
                self.with_fit(bid, major, say!("bid-game-invitation"))
                    .points(least, most)
                    .kind(Invitation),
            );
            self.all.push(
                Meaning::bid(bid, say!("bid-game-invitation"))
                    .length(major, 6)
                    .points(least, most)
                    .kind(Invitation),
            );
        }
        if situation.game_in(Strain::NoTrump).level == 3 {
            let (least, most) = span(self.situation.needs(no_trump(3)));
            self.all.push(
                self.in_no_trump(no_trump(2), say!("bid-game-invitation"))
                    .points(least, most)
                    .kind(Invitation),
            );
        }
    }

    fn part_scores(&mut self) {
        let (situation, most) = (self.situation, self.ceiling());
        let standing = situation
            .our_contract()
            .and_then(|contract| contract.trump())
            .filter(|_| !self.is_forced);
        if let Some(suit) = standing {
            let length = (FIT - 1).saturating_sub(situation.partner().least(suit));
            let has_said_enough = situation.has_spoken(situation.us());
            let content = Meaning::new(Call::Pass, say!("bid-pass-content")).length(suit, length);
            self.all.extend(has_said_enough.then_some(content.points(0, most)));
        }
        let affords = |bid: Bid| match self.is_forced && bid.level <= 2 {
            true => 0,
            false => self.situation.needs(bid).max(if situation.has_spoken(situation.us()) {
                0
            } else {
                6
            }),
        };
        let (mut raises, mut others) = (Vec::new(), Vec::new());
        for suit in situation.open_suits() {
            let (bid, shown) = (situation.cheapest(suit), situation.own().least(suit));
            let is_known_fit = shown + situation.partner().least(suit) >= FIT;
            let offer = |text, length: u8| {
                Meaning::bid(bid, text).points(affords(bid), most).length(suit, length)
            };
            if bid.level <= 3
                && situation.partner().least(suit) >= 3
                && !(is_known_fit && standing == Some(suit))
            {
                let raise =
                    self.with_fit(bid, suit, say!("bid-support")).points(affords(bid), most);
                if suit.is_major() { &mut raises } else { &mut others }.push(raise);
            } else if bid.level == 1 && shown < 4 {
                raises.push(offer(say!("bid-second-suit"), 4));
            } else if bid.level == 2 && shown < 6 {
                others.push(offer(say!("bid-long-suit"), 6));
            }
        }
        self.all.extend(raises.into_iter().chain(others));
        let least = if self.is_forced { 0 } else { self.situation.needs(no_trump(1)).max(6) };
        self.all.push(self.in_no_trump(no_trump(1), say!("bid-no-fit")).points(least, most));
    }

    /// The most that a hand can have which neither bids game nor invites it.
    fn ceiling(&self) -> u8 {
        let could_invite = self.situation.partner_asks() != Invitation
            && self.situation.auction.allows(Call::Bid(no_trump(2)));
        self.short_of_game().saturating_sub(if could_invite { INVITATION } else { 0 })
    }

    fn last_resorts(&mut self) {
        let (situation, most) = (self.situation, self.short_of_game());
        if self.is_forced {
            for length in [5, 4] {
                for suit in situation
                    .open_suits()
                    .rev()
                    .filter(|&suit| situation.own().least(suit) < length)
                {
                    let bid = situation.cheapest(suit);
                    let text = say!("bid-second-suit-minimum");
                    self.all.extend(
                        (bid.level <= 2)
                            .then(|| Meaning::bid(bid, text).points(0, most).length(suit, length)),
                    );
                }
            }
            let notrump = situation.jump(Strain::NoTrump, 0);
            self.all.extend(
                (notrump.level <= 3)
                    .then(|| Meaning::bid(notrump, say!("bid-forced-no-trump")).points(0, most)),
            );
        } else if let Some(theirs) =
            situation.their_contract().filter(|contract| contract.bid.level >= 3)
        {
            let double = Meaning::new(Call::Double, say!("bid-penalty-double"))
                .at_least(self.situation.needs(no_trump(2)).max(8))
                .kind(Final);
            self.all.push(theirs.trump().map_or(double, |trump| double.length(trump, 3)));
        } else if let Some(ours) =
            situation.our_contract().filter(|contract| contract.bid.level <= 2)
        {
            // Partner offered two suits, and the first is the better.
            for suit in situation
                .open_suits()
                .filter(|&suit| situation.partner().least(suit) >= 5 && Some(suit) != ours.trump())
            {
                let bid = situation.cheapest(suit);
                let back = Meaning::bid(bid, say!("bid-preference"))
                    .points(0, most)
                    .length(suit, 2)
                    .kind(Final);
                self.all.extend((bid.level <= 2 && ours.trump().is_some()).then_some(back));
            }
        }
        let most = if situation.their_contract().is_some() { most + 3 } else { self.ceiling() };
        self.all.push(Meaning::new(Call::Pass, say!("bid-pass-nothing-more")).points(0, most));
    }
}
