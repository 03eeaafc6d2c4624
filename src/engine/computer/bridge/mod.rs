//! The computer at the card table. It knows a deal only by its own seat's view.

mod bidding;
mod board;
mod bot;
mod card_odds;
mod card_play;
mod carding;
mod claims;
mod gifts;
pub mod par;
pub mod postmortem;
mod sampling;
mod solver;
mod stakes;
#[cfg(test)]
mod tests;
mod trial;

use std::sync::atomic::AtomicBool;

pub use bidding::{explain, explain_all};
pub use board::play_board;
pub use card_odds::card_odds;
pub use card_play::Effort;
pub use carding::explain_card;

use crate::engine::{
    bridge::{Action, Position, Ruleset, Scoring, Step, View},
    game::PlayerSeed,
};

/// The points of an average hand.
const AVERAGE: u8 = 10;

/// The choice of the seat whose view this is. The same seed and view give the same choice, unless
/// the search is limited by time.
pub fn decide(
    rules: &Ruleset,
    view: &View,
    effort: Effort,
    seed: PlayerSeed,
    stop: &AtomicBool,
) -> Option<Action> {
    let Position { rubber, deal } = &view.position;
    match deal.step {
        _ if rubber.end.is_some() => None,
        Step::OtherTable => {
            let Scoring::Imps(level) = rules.setup.scoring else { return None };
            let end = play_board(rules, &view.position, deal.board?, level, seed, stop)?;
            Some(Action::OtherTable(end.result()))
        }
        _ if view.seat != Some(deal.actor()) => None,
        Step::Deal => None,
        // Both piles will be played, but the rubber may end on the first.
        Step::ChoosePile if deal.hands[deal.turn].points() < AVERAGE => Some(Action::Swap),
        Step::ChoosePile => Some(Action::Keep),
        Step::Bid => {
            let mut rng = seed.stream(!((rubber.hand * 512 + deal.auction.calls().len()) as u64));
            Some(Action::Call(bidding::choose(rules, view, effort.auctions, &mut rng)))
        }
        Step::Give => gifts::choose(deal, rules.recipient(&view.position)).map(Action::Give),
        Step::Play => {
            let mut rng = seed.stream((rubber.hand * 64 + deal.played.len()) as u64);
            card_play::choose(rules, view, effort, &mut rng, stop).map(Action::Play)
        }
    }
}
