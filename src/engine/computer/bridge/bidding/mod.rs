//! A natural bidding system. One list of meanings serves to choose a call, to understand one, and
//! to explain it.

mod competing;
mod constraints;
mod conventions;
mod judgement;
mod meaning;
mod openings;
mod responses;
mod simulation;
mod situation;
mod tricks;

pub use constraints::Constraints;
use meaning::{Kind, Meaning};
pub use simulation::check_by_simulation;
use situation::Situation;

use super::stakes;
use crate::{
    engine::bridge::{ByDirection, Call, Position, Ruleset},
    language::Text,
};

/// The first call whose meaning fits the hand.
pub fn choose(rules: &Ruleset, position: &Position) -> Call {
    let (situation, hand) =
        (Situation::of(position, drop), position.deal.hands[position.deal.turn]);
    let is_wanted = |meaning: &Meaning| {
        meaning.fits(hand) && !hands_over_the_rubber(rules, position, meaning.call)
    };
    situation.meanings().find(is_wanted).map_or(Call::Pass, |meaning| meaning.call)
}

/// Whether making this bid would end the rubber with somebody else in the lead.
fn hands_over_the_rubber(rules: &Ruleset, position: &Position, call: Call) -> bool {
    let Some(bid) = call.bid().filter(|_| rules.setup.changes_partners) else { return false };
    let (player, mut position) = (position.rubber.seating[position.deal.turn], position.clone());
    position.deal.auction.close_with(call);
    stakes::is_lost(&rules.supposing(&position, bid.tricks().into()), player)
}

pub fn shown_constraints(position: &Position) -> ByDirection<Constraints> {
    Situation::of(position, drop).shown
}

/// What the player to call would mean by this.
pub fn explain(position: &Position, call: Call) -> Text {
    wording(Situation::of(position, drop).read(call))
}

/// What each call of the auction meant.
pub fn explain_all(position: &Position) -> Vec<Text> {
    let mut all = Vec::new();
    Situation::of(position, |meaning| all.push(wording(meaning)));
    all
}

fn wording(Meaning { text, constraints, .. }: Meaning) -> Text {
    match constraints.wording() {
        shown if shown.is_empty() => say!("call-explanation", meaning = text),
        shown => say!("call-explanation-with-hand", meaning = text, shown),
    }
}

fn meanings(situation: &Situation) -> Vec<Meaning> {
    let (us, partner) = (situation.us(), situation.us().partner());
    if !situation.has_spoken(us) && !situation.has_spoken(partner) {
        return match situation.their_contract() {
            None => openings::openings(),
            Some(theirs) => openings::overcalls(situation, theirs),
        };
    }
    let last_bid = situation.bids_of(partner).next_back();
    let special = match (situation.partner_asks(), last_bid) {
        (Kind::SuitOpening, Some(bid)) if let Some(suit) = bid.strain.trump() => {
            responses::to_suit(situation, suit)
        }
        (Kind::NoTrumpOpening, Some(bid)) => responses::to_no_trump(situation, bid),
        (Kind::Blackwood(trump), _) => conventions::to_blackwood(trump),
        (Kind::Aces(trump), _) => conventions::after_aces(situation, trump),
        (Kind::Takeout, _) if situation.is_undisturbed() => conventions::to_takeout(situation),
        _ if !situation.is_left_to_us() => Vec::new(),
        (Kind::Transfer(major), _) => conventions::to_transfer(situation, major),
        (Kind::CueRaise(trump), _) => conventions::to_cue_raise(situation, trump),
        (Kind::Control(trump), _) => conventions::to_control(situation, trump),
        (Kind::StrongOpening, _) => conventions::to_strong_opening(),
        (Kind::Waiting, _) => conventions::after_waiting(situation),
        (Kind::Stayman, _) => conventions::to_stayman(situation),
        _ => Vec::new(),
    };
    let mut all = [special, situation.continuations()].concat();
    all.retain(|meaning| {
        let [least, most] = meaning.constraints.points;
        least <= most && meaning.call.bid().is_none_or(|bid| bid.level <= 7)
    });
    all
}
