//! The Standard American Yellow Card. One table of meanings serves to choose a call, to understand
//! one, and to explain it.

mod case;
mod competing;
mod constraints;
mod hand;
mod inference;
mod judgement;
mod meanings;
mod no_trump;
mod openings;
mod overcalls;
mod rebids;
mod responses;
mod simulation;
mod situation;
mod slams;
mod system;
#[cfg(test)]
mod tests;
mod tricks;

/// What each part of the system needs.
mod prelude {
    pub use itertools::Itertools;

    pub use super::{
        case::{Case, Convention::*, Kind, Kind::*, bid, call, double, pass},
        constraints::{Constraints, MOST_POINTS},
        hand::{Count, Honours},
        meanings::Meanings,
        situation::{FIT, Situation, no_trump, suit_bid},
    };
    pub use crate::{
        engine::bridge::{Bid, Call, Strain, Suit, Suit::*},
        language::Message,
    };
}

use hand::Hand;
pub use inference::Inferences;
use situation::Situation;

use super::stakes;
use crate::{
    engine::{
        bridge::{Call, Position, Ruleset, Scoring, Setup, Strain, View},
        game::GameRng,
    },
    language::Text,
};

/// The system's call, unless another does clearly better in so many simulated deals.
pub fn choose(rules: &Ruleset, view: &View, deals: usize, rng: &mut GameRng) -> Call {
    let position = &view.position;
    let situation = Situation::of(rules.setup.conventions, position, |_, _, _| {});
    let (meanings, hand) =
        (situation.meanings(), Hand::new(position.deal.hands[position.deal.turn]));
    let is_wanted = |&call: &Call| {
        let forces_to_game = meanings.kind(call).is_some_and(case::Kind::forces_to_game);
        let game = Call::Bid(situation.game_in(Strain::NoTrump));
        !hands_over_the_rubber(rules, position, if forces_to_game { game } else { call })
    };
    let call = match meanings.calls_for(&hand).find(is_wanted) {
        Some(call) => call,
        None if situation.is_forced() => meanings.choose(&hand),
        None => Call::Pass,
    };
    let mut others = simulation::alternatives(&situation, &meanings, &hand, call);
    others.retain(is_wanted);
    if deals == 0 || others.is_empty() {
        return call;
    }
    simulation::Simulation::new(rules, view, deals, rng).best(&situation, &meanings, call, others)
}

/// Whether making this bid would end the rubber with somebody else in the lead.
fn hands_over_the_rubber(rules: &Ruleset, position: &Position, call: Call) -> bool {
    let may_happen = rules.setup.changes_partners && rules.setup.scoring == Scoring::Rubber;
    let Some(bid) = call.bid().filter(|bid| bid.level <= 7 && may_happen) else {
        return false;
    };
    let (player, mut position) = (position.rubber.seating[position.deal.turn], position.clone());
    position.deal.auction.close_with(call);
    stakes::is_lost(&rules.supposing(&position, bid.tricks().into()), player)
}

/// What the player to call would mean by this.
pub fn explain(setup: &Setup, position: &Position, call: Call) -> Text {
    Situation::of(setup.conventions, position, |_, _, _| {}).meanings_with(call).explain(call)
}

/// What each call of the auction meant.
pub fn explain_all(setup: &Setup, position: &Position) -> Vec<Text> {
    let mut all = Vec::new();
    Situation::of(setup.conventions, position, |_, call, meanings| {
        all.push(meanings.explain(call))
    });
    all
}
