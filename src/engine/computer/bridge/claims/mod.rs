//! Whether to agree to an opponent's claim. It must hold single dummy: one plan, which goes only by
//! the cards that the claimer sees, makes it against every layout that the claimer cannot rule out.
//!
//! The search never picks a layout. Whenever a hidden hand is to play, it may play any card that it
//! could hold, given all that has been played before. So the claimer's choices cannot depend on more.

mod ending;
#[cfg(test)]
mod tests;
mod top_tricks;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ending::{Ending, Holder, Play, Trick};
use foldhash::HashMap;

use super::stakes::is_lost;
use crate::engine::bridge::{Action, Ruleset, Step, View};

/// For each of the two searches. A claim that neither proves is played out.
const MOST_NODES: u32 = 1_500_000;

/// Whether the side in turn is sure to end with so many tricks. `view` is an opponent's, with the
/// claimer's cards faced.
pub fn grants_claim(rules: &Ruleset, view: &View, tricks: u8, stop: &AtomicBool) -> bool {
    let deal = &view.position.deal;
    let (ending, trick) = Ending::known_to_claimer(&rules.setup, view);
    let target = tricks.saturating_sub(deal.tricks_won(deal.turn));
    [true, false].into_iter().any(|ignores_discards| {
        let mut search = Search { proved: HashMap::default(), nodes: 0, ignores_discards, stop };
        search.makes(&ending, &trick, target) == Some(true)
    })
}

/// The declarer's claim of all the rest, once they are top tricks. It is made at the first chance
/// only, so that opponents who would rather play on are not asked at every trick.
pub fn plain_claim(rules: &Ruleset, view: &View) -> Option<Action> {
    let deal = &view.position.deal;
    let declarer = deal.contract()?.declarer;
    let is_plain = |view: &View| {
        let deal = &view.position.deal;
        let all = (view.sizes[deal.turn] + deal.tricks_lying()) as u8;
        let cashes =
            || top_tricks::are_enough(&Ending::known_to_claimer(&rules.setup, view).0, all, &mut 0);
        deal.dummy().is_some() && deal.turn.is_with(declarer) && cashes()
    };
    let is_on_lead =
        deal.step == Step::Play && deal.trick().is_empty() && view.sizes[deal.turn] > 1;
    let is_new = is_on_lead && is_plain(view) && !is_plain(&before_last_trick(view));
    let (all, player) =
        (*deal.possible_tricks(declarer).end(), view.position.rubber.seating[declarer]);
    // Where partners change, making the contract may hand the rubber to somebody else.
    let is_unwise = || {
        rules.setup.changes_partners
            && is_lost(&rules.supposing(&view.position, all.into()), player)
    };
    (is_new && !is_unwise()).then_some(Action::Claim(all))
}

fn before_last_trick(view: &View) -> View {
    let mut view = view.clone();
    let deal = &mut view.position.deal;
    deal.takers.pop();
    for (seat, card) in deal.played.drain(4 * deal.takers.len()..).rev() {
        (deal.turn, view.sizes[seat]) = (seat, view.sizes[seat] + 1);
        if view.shown[seat] {
            deal.hands[seat].add_card(card);
        }
    }
    view
}

struct Search<'a> {
    /// For endings at the start of a trick, and a target.
    proved: HashMap<(Ending, u8), bool>,
    nodes: u32,
    /// Supposes that a hidden hand keeps whatever it discards. That only helps the opponents, and
    /// makes all their discards one, so it proves a long claim quickly but misses a squeeze.
    ignores_discards: bool,
    stop: &'a AtomicBool,
}

impl Search<'_> {
    /// Whether the claimer's side takes `target` more tricks. `None` if the search was aborted.
    fn makes(&mut self, ending: &Ending, trick: &Trick, target: u8) -> Option<bool> {
        self.nodes += 1;
        if self.nodes > MOST_NODES || self.stop.load(Relaxed) {
            return None;
        }
        if trick.is_full() {
            let (next, won) = ending.after(trick);
            return self.makes(&next, &Trick::new(), target.saturating_sub(won));
        }
        if target == 0 || target > ending.tricks_left + ending.lying {
            return Some(target == 0);
        }
        if !trick.is_empty() {
            return self.try_cards(ending, trick, target);
        }
        let key = (ending.clone(), target);
        if let Some(&makes) = self.proved.get(&key) {
            return Some(makes);
        }
        let makes = top_tricks::are_enough(ending, target, &mut self.nodes)
            || self.try_cards(ending, trick, target)?;
        self.proved.insert(key, makes);
        Some(makes)
    }

    fn try_cards(&mut self, ending: &Ending, trick: &Trick, target: u8) -> Option<bool> {
        let seat = ending.leader.after(trick.len());
        let is_claimers_choice = ending.is_controlled[seat as usize];
        let mut plays = ending.plays(seat, trick);
        plays.sort_by_key(|&play| order(ending, trick, play));
        let mut has_discarded = false;
        for play in plays {
            let is_kept = self.ignores_discards && ending.is_hidden_discard(play, trick);
            if is_kept && std::mem::replace(&mut has_discarded, true) {
                continue;
            }
            let Some(next) = ending.with(play, trick, is_kept) else { continue };
            let longer = Trick::from_iter(trick.iter().copied().chain([play]));
            if self.makes(&next, &longer, target)? == is_claimers_choice {
                return Some(is_claimers_choice);
            }
        }
        Some(!is_claimers_choice)
    }
}

/// The likeliest to decide comes first. A lead draws trumps, or else drives out a high card while the
/// other suits are still stopped. Later comes the cheapest card that takes the trick from the other
/// side, or else the lowest.
fn order(ending: &Ending, trick: &Trick, play: Play) -> (bool, bool, isize) {
    let (is_trump, place) = (Some(play.suit) == ending.trump, play.place as isize);
    let Some(best) = ending.best_of(trick) else {
        let cards = &ending.suits[play.suit];
        let is_out = cards.iter().any(|card| card.holder == Holder::Unknown);
        let is_sequence = cards.get(play.place + 1).is_some_and(|it| it.holder != Holder::Unknown);
        let drives_out =
            is_sequence && (1..=2).contains(&place) && cards[0].holder == Holder::Unknown;
        return (!(is_trump && is_out && place == 0), !drives_out, place);
    };
    let is_last_word = |place: usize| {
        let higher = &ending.suits[play.suit][..place];
        trick.len() == 3 || higher.iter().all(|card| card.holder != Holder::Unknown)
    };
    let takes_over = ending.beats(play, best) && !best.seat.is_with(play.seat);
    (!(takes_over && is_last_word(play.place)), is_trump, -place)
}
