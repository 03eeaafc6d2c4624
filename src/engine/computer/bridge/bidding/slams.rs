//! The ways to a slam: controls, the questions about aces and kings, and counting points.

use super::{hand::WITH_QUEEN, prelude::*};

impl Situation {
    pub(super) fn slam_tries(&self, all: &mut Meanings) {
        let (partner, agreed) = (self.partner(), self.agreed_suit());
        if partner.turns == 0 || self.cheapest(Clubs).level > 6 {
            return;
        }
        let is_no_trump = partner.last_bid.is_some_and(|bid| bid.strain == Strain::NoTrump)
            && !partner.kind.is_artificial();
        match agreed.or(partner.last_suit) {
            _ if agreed.is_none() && (is_no_trump || partner.shown.is_balanced) => {
                self.no_trump_slam_tries(all)
            }
            Some(trump) => self.suit_slam_tries(trump, all),
            None => {}
        }
        // While partner is unlimited and the auction low, there is time to hear more.
        if partner.shown.points[1] == MOST_POINTS && self.own().turns < 2 && !self.has_game() {
            return;
        }
        for suit in self.open_suits() {
            let slam = self.with_fit(suit_bid(6, suit), suit, say!("bid-small-slam"));
            all.add(slam.at_least(self.needs(suit_bid(6, suit))).kind(SignOff));
        }
        for (level, text) in [(7, say!("bid-grand-slam")), (6, say!("bid-small-slam"))] {
            let slam = self.in_no_trump(no_trump(level), text).kind(SignOff);
            all.add(slam.at_least(self.needs(no_trump(level))));
        }
    }

    fn no_trump_slam_tries(&self, all: &mut Meanings) {
        let (needs, [least, most]) = (self.needs(no_trump(6)), self.partner().shown.points);
        let is_low = self.our_contract().is_some_and(|it| [1, 2].map(no_trump).contains(&it.bid));
        if self.conventions.gerber && is_low {
            let gerber = bid(suit_bid(4, Clubs), say!("bid-gerber"));
            let gerber = gerber.artificial(Ask(Honours::Aces, Strain::NoTrump));
            // With 33 in high cards two aces cannot be missing, but with a long suit they can.
            for minor in [Clubs, Diamonds] {
                all.add(gerber.length(minor, 6).at_least(needs));
            }
            all.add(gerber.counting(Count::HighCards).at_least(needs + 2));
        }
        if self.our_contract().is_some() {
            let invitation = bid(no_trump(4), say!("bid-quantitative")).kind(Quantitative);
            let short = (most - least).clamp(1, 2);
            all.add(invitation.points(needs.saturating_sub(short), needs.saturating_sub(1)));
        }
    }

    fn suit_slam_tries(&self, trump: Suit, all: &mut Meanings) {
        let (needs, partner) = (self.needs(suit_bid(6, trump)), &self.partner().shown);
        if self.conventions.blackwood {
            let ask = |high, text, honours| {
                self.with_fit(high, trump, text).artificial(Ask(honours, trump.into()))
            };
            // In a minor, a poor answer may already be past game.
            let blackwood = match self.conventions.key_cards {
                true => ask(no_trump(4), say!("bid-key-card-ask"), Honours::KeyCards(trump)),
                false => ask(no_trump(4), say!("bid-blackwood"), Honours::Aces),
            };
            let aces = if trump.is_major() { 1 } else { 2 };
            all.add(blackwood.at_least(needs).holding_at_least(Honours::Aces, aces));
            for short in Suit::ALL.into_iter().filter(|&it| partner.most(it) <= 1 && it != trump) {
                let unwasted = blackwood.length(short, 3).holding(Honours::Wasted(short), 1);
                all.add(unwasted.at_least(needs.saturating_sub(2)));
            }
            let force = ask(no_trump(5), say!("bid-grand-slam-force"), Honours::Top(3, trump));
            let force = force.holding(Honours::Top(3, trump), 0b10);
            all.add(force.at_least(self.needs(suit_bid(7, trump)) + 1));
        }
        let has_tried = self.own().kind == Artificial(Strong) && self.own().turns > 1;
        if self.agreed_suit() != Some(trump) || !trump.is_major() || has_tried {
            return;
        }
        let is_useful = partner.points[1] > partner.points[0] && !self.has_game();
        for suit in Suit::ALL.into_iter().sorted_by_key(|&suit| self.cheapest(suit)) {
            let cheapest = self.cheapest(suit);
            if is_useful && (suit_bid(3, trump)..suit_bid(4, trump)).contains(&cheapest) {
                let control =
                    self.with_fit(cheapest, trump, say!("bid-control")).artificial(Strong);
                let control = control.holding_at_least(Honours::Top(1, suit), 1);
                if suit != trump {
                    all.add(control.at_least(needs.saturating_sub(3)));
                }
            }
        }
    }

    pub(super) fn to_quantitative(&self, all: &mut Meanings) {
        let needs = self.needs(no_trump(6)).min(self.own().shown.points[1]);
        for major in self.open_majors().filter(|&major| self.partner().shown.least(major) >= 4) {
            let slam = self.with_fit(suit_bid(6, major), major, say!("bid-small-slam"));
            all.add(slam.at_least(needs).kind(SignOff));
        }
        let slam = bid(no_trump(6), say!("bid-small-slam")).kind(SignOff);
        all.add(slam.at_least(needs));
        all.add(pass(say!("bid-slam-declined")).points(0, needs.saturating_sub(1)));
    }

    pub(super) fn to_ask(&self, honours: Honours, strain: Strain, all: &mut Meanings) {
        let either_way = |numbers: u16| numbers | numbers << WITH_QUEEN;
        let answers = match honours {
            Honours::Aces => [
                (0b10001, say!("bid-aces-zero-or-four")),
                (0b10, say!("bid-aces-one")),
                (0b100, say!("bid-aces-two")),
                (0b1000, say!("bid-aces-three")),
            ],
            Honours::Kings => [
                (0b10001, say!("bid-kings-zero-or-four")),
                (0b10, say!("bid-kings-one")),
                (0b100, say!("bid-kings-two")),
                (0b1000, say!("bid-kings-three")),
            ],
            Honours::KeyCards(_) => [
                (either_way(0b1001), say!("bid-key-cards-zero-or-three")),
                (either_way(0b10010), say!("bid-key-cards-one-or-four")),
                (0b100100, say!("bid-key-cards-two")),
                (0b100100 << WITH_QUEEN, say!("bid-key-cards-two-with-queen")),
            ],
            Honours::Top(..) | Honours::Wasted(_) => {
                let slam = |level, text| bid(Bid { level, strain }, text).kind(SignOff);
                all.add(slam(7, say!("bid-top-trumps")).holding_at_least(honours, 2));
                return all.add(slam(6, say!("bid-no-top-trumps")).holding(honours, 0b11));
            }
        };
        let steps = Bid::all().filter(|&step| Some(step) > self.partner().last_bid);
        for (step, (numbers, text)) in steps.zip(answers) {
            all.add(bid(step, text).holding(honours, numbers).artificial(Answer(honours, strain)));
        }
    }

    pub(super) fn after_answer(&self, honours: Honours, strain: Strain, all: &mut Meanings) {
        let place = |level, text| {
            let target = Bid { level, strain }.max(self.lowest_resting_place(strain));
            let is_there = self.our_contract().is_some_and(|ours| ours.bid == target);
            call(if is_there { Call::Pass } else { Call::Bid(target) }, text).kind(SignOff)
        };
        let missing = |most| self.own_numbers_with_at_most_missing(honours, most);
        let grand = place(7, say!("bid-grand-slam")).holding(honours, missing(0));
        if honours == Honours::Kings {
            all.add(grand);
            return all.add(place(6, say!("bid-small-slam")));
        }
        let needs = self.needs(Bid { level: 7, strain });
        all.add(grand.at_least(needs));
        let ask = if strain == Strain::NoTrump { suit_bid(5, Clubs) } else { no_trump(5) };
        let kings = bid(ask, say!("bid-king-ask")).artificial(Ask(Honours::Kings, strain));
        all.add(kings.holding(honours, missing(0)).at_least(needs.saturating_sub(2)));
        all.add(place(6, say!("bid-blackwood-small-slam")).holding(honours, missing(1)));
        all.add(place(1, say!("bid-blackwood-sign-off")));
    }

    /// The contract if it is in this strain, or else the cheapest bid in it, or 6NT before seven.
    fn lowest_resting_place(&self, strain: Strain) -> Bid {
        match self.our_contract().map(|ours| ours.bid) {
            Some(ours) if ours.strain == strain => ours,
            _ => self.cheapest(strain).min(no_trump(6)),
        }
    }

    /// A bit for each number that this hand may hold, for the two hands to lack no more than `most`.
    fn own_numbers_with_at_most_missing(&self, honours: Honours, most: u8) -> u16 {
        let (partner, is_key_cards) =
            (&self.partner().shown, matches!(honours, Honours::KeyCards(_)));
        let (total, answer) = (4 + u8::from(is_key_cards), partner.honours.map_or(1, |it| it.1));
        let numbers = (0..2 * WITH_QUEEN).filter(|number| answer >> number & 1 == 1);
        let numbers = numbers.map(|number| number % WITH_QUEEN);
        let is_enough = |own: &u8| {
            let own = own % WITH_QUEEN;
            let possible = numbers.clone().filter(|theirs| own + theirs <= total);
            // Of "none or three", a strong partner has the more.
            let theirs = if partner.points[0] >= 18 { possible.max() } else { possible.min() };
            own + theirs.unwrap_or(total) + most >= total
        };
        (0..2 * WITH_QUEEN).filter(is_enough).fold(0, |numbers, own| numbers | 1 << own)
    }
}
