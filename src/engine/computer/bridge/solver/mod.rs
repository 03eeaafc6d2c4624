//! A double-dummy solver. The published ones handle one pack only, and cannot express a tie between
//! twins (the two copies of a card).

mod layout;
mod ordering;
mod sure_tricks;
#[cfg(test)]
mod tests;
mod transpositions;
mod weights;

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

pub use layout::Problem;
use layout::{Layout, Trick, lowest, restore_gaps};
use transpositions::{Lead, Probe, TranspositionTable};

use crate::engine::bridge::{
    Bid, ByDirection, Call, Card, Cards, Deal, Direction, Hands, Strain, TRICKS,
};

const CHECK_INTERVAL: u64 = 1024;

/// Whether North and South reach their target, and the lowest cards whose ranks decided that.
type SearchResult = (bool, u64);

/// All problems given to one solver must have the same trump suit, since they share its table.
pub struct Solver<'a> {
    table: TranspositionTable,
    /// For each number of tricks left, the last lead that caused a cutoff.
    killer_leads: [Lead; TRICKS + 1],
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
    /// How many tricks it has begun, and may begin.
    nodes: u64,
    most_nodes: u64,
}

impl<'a> Solver<'a> {
    pub fn new(deadline: Option<Instant>, stop: &'a AtomicBool) -> Self {
        let (table, killer_leads) = Default::default();
        Self { table, killer_leads, deadline, stop, nodes: 0, most_nodes: u64::MAX }
    }

    /// A limit on the work from here on, which unlike a deadline is the same on every machine.
    pub fn allow_nodes(&mut self, more: u64) {
        self.most_nodes = self.nodes.saturating_add(more);
    }

    /// For each card, the tricks that its player's side goes on to take. All but the last
    /// `exact_tricks` are played heuristically. `None` if time ran out.
    pub fn tricks_after(
        &mut self,
        problem: &Problem,
        cards: &[Card],
        exact_tricks: usize,
    ) -> Option<Vec<u8>> {
        let (Problem { layout, trick, .. }, seat) = (problem, problem.turn());
        let (equivalents, all) = (layout.equivalents(layout.hand(seat)), layout.at_stake());
        let (mut solved, mut guess) = (Vec::<(u64, u8)>::new(), None);
        let solve = |&card: &Card| {
            let mut card = problem.find(Direction::ALL[seat], card);
            while equivalents & card.bit >> 1 != 0 {
                card.bit >>= 1;
            }
            let known = solved.iter().find(|(bit, _)| *bit == card.bit).map(|&(_, tricks)| tricks);
            let tricks =
                known.or_else(|| self.value(*layout, trick.with(card), exact_tricks, guess))?;
            solved.push((card.bit, tricks));
            guess = Some(tricks);
            Some(if seat % 2 == 0 { tricks } else { all - tricks })
        };
        cards.iter().map(solve).collect()
    }

    /// The same for the best card of whoever is to play, with every trick solved.
    pub fn tricks(&mut self, problem: &Problem) -> Option<u8> {
        let tricks = self.value(problem.layout, problem.trick, TRICKS, None)?;
        let all = problem.layout.at_stake();
        Some(if problem.turn().is_multiple_of(2) { tricks } else { all - tricks })
    }

    /// For each declarer, before the opening lead.
    pub fn declarers_tricks(&mut self, hands: Hands, strain: Strain) -> Option<ByDirection<u8>> {
        let (mut all, mut guess) = (ByDirection::default(), None);
        for declarer in Direction::North.side().into_iter().chain(Direction::East.side()) {
            let Problem { layout, trick, .. } = opening(hands, declarer, strain);
            let tricks = *guess.insert(self.value(layout, trick, TRICKS, guess)?);
            let is_theirs = declarer.is_with(Direction::North);
            all[declarer] = if is_theirs { tricks } else { layout.tricks - tricks };
        }
        Some(all)
    }

    /// The tricks of North and South, found by repeated zero-window searches.
    fn value(
        &mut self,
        layout: Layout,
        trick: Trick,
        exact: usize,
        guess: Option<u8>,
    ) -> Option<u8> {
        let (taken, rest, its_trick) = play_heuristically(layout, trick, exact);
        let (mut least, mut most) = (0, rest.at_stake());
        let rough = || Some(play_heuristically(layout, trick, 0).0);
        let mut target = guess.or_else(rough)?.saturating_sub(taken);
        while least < most {
            target = target.clamp(least + 1, most);
            match self.search(&rest, &its_trick, target)?.0 {
                true => least = target,
                false => most = target - 1,
            }
        }
        Some(taken + least)
    }

    fn search(&mut self, layout: &Layout, trick: &Trick, target: u8) -> Option<SearchResult> {
        match trick.count {
            0 => self.begin_trick(layout, target),
            4 => self.end_trick(layout, trick, target),
            _ => self.try_cards(layout, trick, target, Lead::default()),
        }
    }

    fn end_trick(&mut self, layout: &Layout, trick: &Trick, target: u8) -> Option<SearchResult> {
        let outcome = layout.judge(trick);
        let (won, lost) = match outcome.taker {
            Some(seat) if seat % 2 == 0 => (layout.lying + 1, 0),
            Some(_) => (0, layout.lying + 1),
            None => (0, 0),
        };
        if won >= target || layout.at_stake() - lost < target {
            return Some((won >= target, layout.with_twins(outcome.winning_ranks)));
        }
        let (reaches, winning_ranks) =
            self.begin_trick(&layout.after(trick, &outcome), target - won)?;
        let winning_ranks = restore_gaps(winning_ranks, outcome.gone) | outcome.winning_ranks;
        Some((reaches, layout.with_twins(winning_ranks)))
    }

    /// The target is within reach, and not yet reached.
    fn begin_trick(&mut self, layout: &Layout, target: u8) -> Option<SearchResult> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_INTERVAL) && self.must_stop() {
            return None;
        }
        let needs = |seat: usize| {
            if seat.is_multiple_of(2) { target } else { layout.at_stake() + 1 - target }
        };
        if let Some((seat, count)) =
            sure_tricks::top_trumps(layout).filter(|(seat, count)| count.tricks >= needs(*seat))
        {
            return Some((seat % 2 == 0, layout.with_twins(count.winning_ranks)));
        }
        let enough = needs(layout.leader).saturating_sub(layout.lying).max(1);
        let quick = sure_tricks::quick(layout, enough);
        if quick.tricks >= enough {
            return Some((layout.leader.is_multiple_of(2), layout.with_twins(quick.winning_ranks)));
        }
        let (slot, best_lead) = match self.table.probe(layout, target) {
            Probe::Hit(reaches, winning_ranks) => return Some((reaches, winning_ranks)),
            Probe::Miss(slot, best_lead) => (slot, best_lead),
        };
        let result = self.try_cards(layout, &Trick::EMPTY, target, best_lead)?;
        let has_cut_off = result.0 == layout.leader.is_multiple_of(2);
        let lead = has_cut_off.then(|| self.killer_leads[usize::from(layout.tricks)]);
        self.table.store(slot, layout, target, result, lead);
        Some(result)
    }

    fn must_stop(&self) -> bool {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        is_late || self.nodes > self.most_nodes || self.stop.load(Relaxed)
    }

    fn try_cards(
        &mut self,
        layout: &Layout,
        trick: &Trick,
        target: u8,
        hint: Lead,
    ) -> Option<SearchResult> {
        let seat = (layout.leader + trick.count) % 4;
        let hints = [self.killer_leads[usize::from(layout.tricks)], hint];
        let (is_maximising, mut moves) =
            (seat.is_multiple_of(2), ordering::moves(layout, trick, hints));
        let (mut all_winning_ranks, mut pruned) = (0, 0);
        while let Some(card) = ordering::next(&mut moves) {
            if card.bit & pruned != 0 {
                continue;
            }
            let (reaches, winning_ranks) = self.search(layout, &trick.with(card), target)?;
            if reaches == is_maximising {
                if trick.count == 0 {
                    self.killer_leads[usize::from(layout.tricks)] = ordering::as_lead(layout, card);
                }
                return Some((reaches, winning_ranks));
            }
            all_winning_ranks |= winning_ranks;
            // If this card's rank played no part, neither would that of another as low.
            let small = layout.suits[card.suit]
                & lowest(winning_ranks & layout.suits[card.suit]).wrapping_sub(1);
            pruned |= if card.bit & small != 0 { small } else { 0 };
        }
        // One card was searched for its whole sequence, so the result depends on all of the
        // sequence.
        let equivalents = layout.equivalents(layout.hand(seat));
        while all_winning_ranks >> 1 & equivalents & !all_winning_ranks != 0 {
            all_winning_ranks |= all_winning_ranks >> 1 & equivalents;
        }
        Some((!is_maximising, all_winning_ranks))
    }
}

fn opening(hands: Hands, declarer: Direction, strain: Strain) -> Problem {
    let mut deal = Deal { turn: declarer.left(), ..Deal::new(declarer, Cards::NONE) };
    deal.auction.close_with(Call::Bid(Bid { level: 1, strain }));
    Problem::new(&deal, hands)
}

/// Plays on until so many tricks are left, and counts those that North and South take meanwhile.
fn play_heuristically(mut layout: Layout, mut trick: Trick, left: usize) -> (u8, Layout, Trick) {
    let mut taken = 0;
    while usize::from(layout.tricks) > left {
        if trick.count == 4 {
            let outcome = layout.judge(&trick);
            taken += outcome.taker.filter(|seat| seat % 2 == 0).map_or(0, |_| layout.lying + 1);
            (layout, trick) = (layout.after(&trick, &outcome), Trick::EMPTY);
        } else {
            trick = trick.with(
                ordering::next(&mut ordering::moves(&layout, &trick, Default::default()))
                    .unwrap_or_default(),
            );
        }
    }
    (taken, layout, trick)
}
