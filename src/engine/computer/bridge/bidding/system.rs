//! Which part of the system applies to a situation.

use super::prelude::*;

impl Situation {
    pub fn meanings(&self) -> Meanings {
        let mut all = self.open_calls();
        if self.closed_choices(&mut all) {
            // The computer would not ask for aces so soon, but a person may.
            if !matches!(self.partner().kind, Quantitative | Artificial(Ask(..) | Answer(..))) {
                all.seal();
                self.slam_tries(&mut all);
            }
            return all;
        }
        all.narrow_to(self.own().shown);
        self.special_choices(&mut all);
        all.seal();
        self.continuations(&mut all);
        if self.is_forced() {
            self.last_resorts(&mut all);
        }
        all
    }

    /// A call that the computer would not make here is taken at face value.
    pub fn meanings_with(&self, made: Call) -> Meanings {
        let mut all = self.meanings();
        if all.kind(made).is_none() {
            all.admit(self.face_value(made));
        }
        all
    }

    /// Where the system lists every call that may be made. Returns whether it does here.
    fn closed_choices(&self, all: &mut Meanings) -> bool {
        let (own, partner) = (self.own(), self.partner());
        let is_ours = self.our_contract().is_some();
        match (partner.kind, self.their_contract()) {
            (_, None) if own.turns + partner.turns == 0 => self.openings(all),
            (_, Some(theirs)) if own.turns + partner.turns == 0 => self.overcalls(theirs.bid, all),
            (Takeout, Some(theirs)) if self.is_undisturbed() => self.to_takeout(theirs.bid, all),
            _ if !is_ours => return false,
            (Opening(suit), _) if self.is_undisturbed() => self.to_one_of_a_suit(suit, all),
            (Opening(suit), _) => self.over_double(suit, all),
            (Quantitative, _) => self.to_quantitative(all),
            (Relayed, _) => self.after_minor_relay(all),
            (Artificial(convention), _) => match convention {
                StrongTwo => self.to_strong_two(all),
                Waiting => self.after_waiting(all),
                Stayman => self.to_stayman(all),
                Transfer(major) => self.to_transfer(major, all),
                MinorRelay => self.to_minor_relay(all),
                Jacoby(trump) => self.to_jacoby(trump, all),
                FeatureAsk(suit) => self.to_feature_ask(suit, all),
                MinorAsk => self.to_minor_ask(all),
                Ask(honours, strain) => self.to_ask(honours, strain, all),
                Answer(honours, strain) => self.after_answer(honours, strain, all),
                TwoSuiter | FourthSuit(_) | Strong | Other => return false,
            },
            _ => return false,
        }
        true
    }

    /// Those that come before the calls of general judgement.
    fn special_choices(&self, all: &mut Meanings) {
        let (own, partner) = (self.own(), self.partner());
        match (partner.kind, own.first, partner.first) {
            (Opening(suit), ..) => self.over_overcall(suit, all),
            (NoTrump | NoTrumpOvercall, ..) => self.to_no_trump(all),
            (StaymanMajor, ..) => self.after_stayman(all),
            (Preempt(suit), ..) => self.to_preempt(suit, all),
            (Overcall(suit), ..) => self.to_overcall(suit, all),
            (Artificial(TwoSuiter), ..) => self.to_two_suiter(all),
            (Takeout, ..) => self.free_answers(all),
            (_, Some(Opening(suit)), Some(_)) if own.turns == 1 => self.openers_rebids(suit, all),
            (_, _, Some(Opening(_))) if own.turns == 1 => self.fourth_suit(all),
            _ => {}
        }
    }

    fn face_value(&self, made: Call) -> Case {
        let case = call(made, say!("bid-outside-system"));
        let is_placed = matches!(self.partner().kind, Artificial(Answer(..)));
        let Some(bid) = made.bid().filter(|_| !is_placed) else { return case.kind(SignOff) };
        let Some(suit) = bid.strain.trump() else { return case };
        let asks = self.partner().turns > 0 && !self.makes_game(bid);
        if self.is_theirs(suit) && !self.makes_game(bid) {
            return case.artificial(Other);
        }
        if self.partner().shown.least(suit) >= 4 {
            return case.length(suit, 3);
        }
        let is_new = self.unbid_suits().any(|unbid| unbid == suit);
        let length = match bid.level.saturating_sub(self.cheapest(suit).level) {
            0 if is_new && bid.level < 4 => 4,
            0 => 5,
            _ => 6,
        };
        let is_forcing = asks && is_new && self.is_undisturbed() && !self.own().has_passed;
        case.length(suit, length).kind(if is_forcing { Forcing } else { Natural })
    }
}
