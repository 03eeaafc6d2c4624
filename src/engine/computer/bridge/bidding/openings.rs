//! The opening bids, and what follows a strong 2♣ or a preempt.

use super::prelude::*;

impl Situation {
    pub(super) fn openings(&self, all: &mut Meanings) {
        let balanced = |level, text| bid(no_trump(level), text).balanced().kind(NoTrump);
        let [least, most] = self.conventions.no_trump_range();
        all.add(balanced(3, say!("bid-strong-balanced")).points(25, 27));
        let strong = bid(suit_bid(2, Clubs), say!("bid-strong-two-clubs"));
        all.add(strong.at_least(22).artificial(StrongTwo));
        all.add(balanced(2, say!("bid-strong-balanced")).points(20, 21));
        all.add(balanced(1, say!("bid-balanced")).points(least, most));

        let open = |suit, length| {
            let opening = bid(suit_bid(1, suit), say!("bid-opening")).kind(Opening(suit));
            opening.points(12, 21).length(suit, length)
        };
        for length in [7, 6, 5] {
            Suit::FROM_SPADES.into_iter().for_each(|suit| all.add(open(suit, length)));
        }
        for (suit, length) in [(Diamonds, 4), (Clubs, 3), (Diamonds, 3)] {
            all.add(open(suit, length).at_most(Hearts, 4).at_most(Spades, 4));
        }
        // In the fourth seat there is nobody left to crowd.
        for suit in Suit::FROM_SPADES.into_iter().filter(|_| self.auction.calls().len() < 3) {
            for level in [4, 3, 2] {
                if level > 2 || (suit != Clubs && self.conventions.weak_twos) {
                    all.add(self.preempt(suit_bid(level, suit), suit, say!("bid-preempt")));
                }
            }
        }
        all.add(pass(say!("bid-pass-no-opening")).points(0, 11));
    }

    /// Six cards at the two level, and one more for each level above.
    pub(super) fn preempt(&self, high: Bid, suit: Suit, text: Message) -> Case {
        let least = if self.own().is_vulnerable { 7 } else { 5 };
        let weak = bid(high, text).counting(Count::HighCards).points(least, 11);
        let long = weak.length(suit, 4 + high.level).holding_at_least(Honours::Top(5, suit), 2);
        long.kind(Preempt(suit))
    }

    pub(super) fn to_preempt(&self, suit: Suit, all: &mut Meanings) {
        let (support, game) = (self.support_for(suit), self.game_in(suit));
        if suit.is_major() && game.level <= 4 {
            let raise = bid(game, say!("bid-game"));
            all.add(raise.support(suit, support).points(17, 22));
        }
        if self.our_contract().is_none() || self.has_game() {
            return;
        }
        if self.cheapest(Strain::NoTrump).level == 2 {
            let ask = bid(no_trump(2), say!("bid-feature-ask")).artificial(FeatureAsk(suit));
            all.add(ask.support(suit, support).at_least(15));
        }
        for other in self.unbid_suits().filter(|&other| self.cheapest(other).level <= 3) {
            let new_suit = bid(self.cheapest(other), say!("bid-new-suit")).kind(Forcing);
            all.add(new_suit.at_least(17).length(other, 5));
        }
        all.add(bid(no_trump(3), say!("bid-game")).points(18, 23).stopping(self.their_suits()));
        for level in [4, 3].into_iter().filter(|&level| level == 3 || suit.is_major()) {
            let raise = bid(suit_bid(level, suit), say!("bid-preemptive-raise"));
            let trumps = (6 + level).saturating_sub(self.partner().shown.least(suit));
            all.add(raise.length(suit, trumps).points(5, 16));
        }
    }

    pub(super) fn to_feature_ask(&self, suit: Suit, all: &mut Meanings) {
        let answer =
            |strain: Strain, text| bid(self.cheapest(strain), text).counting(Count::HighCards);
        all.add(answer(suit.into(), say!("bid-minimum")).points(0, 8));
        for other in self.unbid_suits().rev() {
            let feature = answer(other.into(), say!("bid-feature")).artificial(Strong);
            all.add(feature.at_least(9).holding_at_least(Honours::Top(2, other), 1));
        }
        all.add(answer(Strain::NoTrump, say!("bid-no-feature")).at_least(9));
    }

    pub(super) fn to_strong_two(&self, all: &mut Meanings) {
        for suit in Suit::FROM_SPADES {
            let level = if suit.is_major() { 2 } else { 3 };
            let positive = bid(suit_bid(level, suit), say!("bid-positive")).kind(GameForce);
            all.add(
                positive.at_least(8).length(suit, 5).holding_at_least(Honours::Top(3, suit), 2),
            );
        }
        let balanced = bid(no_trump(2), say!("bid-balanced")).balanced().kind(GameForce);
        all.add(balanced.at_least(8));
        all.add(bid(suit_bid(2, Diamonds), say!("bid-waiting")).artificial(Waiting));
    }

    pub(super) fn after_waiting(&self, all: &mut Meanings) {
        let flat = |level, text| bid(no_trump(level), text).kind(NoTrump);
        all.add(flat(2, say!("bid-balanced")).balanced().points(22, 24));
        all.add(flat(3, say!("bid-balanced")).balanced().at_least(25));
        for length in [6, 5] {
            for suit in self.open_suits() {
                let own = bid(self.cheapest(suit), say!("bid-strong-rebid-suit"));
                all.add(own.length(suit, length).kind(Forcing));
            }
        }
        all.add(flat(2, say!("bid-strong-rebid-no-trump")).points(0, 24).rare());
        all.add(flat(3, say!("bid-strong-rebid-no-trump")).at_least(25).rare());
    }
}
