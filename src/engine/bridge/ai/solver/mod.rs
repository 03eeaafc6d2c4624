//! Finds how many tricks a side takes when all cards are open and everyone plays perfectly. The
//! published solvers know one pack only, and nothing of twins that tie.

mod layout;
mod memory;
mod ordering;
mod sure_tricks;
#[cfg(test)]
mod tests;

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

pub use layout::Problem;
use layout::{Layout, Played, Trick, lowest, reopen};
use memory::Memory;

use crate::engine::bridge::{Bid, Call, Card, Cards, Deal, Direction, Hands, Strain, TRICKS};

const TRICKS_BETWEEN_LOOKS: u32 = 1024;

/// Whether North and South reach their target, and the lowest cards whose ranks decided that.
type Finding = (bool, u64);

/// It serves for problems with one trump suit.
pub struct Solver<'a> {
    memory: Memory,
    /// The lead that last did well with so many tricks left, by its suit and place from the top.
    good_leads: [(usize, u32); TRICKS + 1],
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
    tricks_seen: u32,
}

impl<'a> Solver<'a> {
    pub fn new(deadline: Option<Instant>, stop: &'a AtomicBool) -> Self {
        Self { memory: Memory::default(), good_leads: [(4, 0); _], deadline, stop, tricks_seen: 0 }
    }

    /// For each card, the tricks that its player's side goes on to take. All but the last
    /// `exact_tricks` are played by rule of thumb. Nothing, if time ran out.
    pub fn tricks_after(
        &mut self,
        problem: &Problem,
        cards: &[Card],
        exact_tricks: usize,
    ) -> Option<Vec<u8>> {
        let (Problem { layout, trick, .. }, seat) = (problem, problem.turn());
        let (links, all) = (layout.links(layout.hand(seat)), layout.tricks + layout.lying);
        let (mut solved, mut guess) = (Vec::<(u64, u8)>::new(), None);
        let solve = |&card: &Card| {
            let mut card = problem.find(Direction::ALL[seat], card);
            while links & card.bit >> 1 != 0 {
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
        let all = problem.layout.tricks + problem.layout.lying;
        Some(if problem.turn().is_multiple_of(2) { tricks } else { all - tricks })
    }

    /// Before the opening lead.
    pub fn declarers_tricks(
        &mut self,
        hands: Hands,
        declarer: Direction,
        strain: Strain,
    ) -> Option<u8> {
        let mut deal = Deal { turn: declarer.left(), ..Deal::new(declarer, Cards::NONE) };
        for call in [Call::Bid(Bid { level: 1, strain }), Call::Pass, Call::Pass, Call::Pass] {
            deal.auction.push(call);
        }
        Some(TRICKS as u8 - self.tricks(&Problem::new(&deal, hands))?)
    }

    /// The tricks of North and South.
    fn value(
        &mut self,
        layout: Layout,
        trick: Trick,
        exact_tricks: usize,
        guess: Option<u8>,
    ) -> Option<u8> {
        let (taken, rest, its_trick) = by_rule_of_thumb(layout, trick, exact_tricks);
        let (mut least, mut most) = (0, rest.tricks + rest.lying);
        let rough = || Some(by_rule_of_thumb(layout, trick, 0).0);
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

    fn search(&mut self, layout: &Layout, trick: &Trick, target: u8) -> Option<Finding> {
        match trick.count {
            0 => self.begin_trick(layout, target),
            4 => self.end_trick(layout, trick, target),
            _ => self.try_cards(layout, trick, target),
        }
    }

    fn end_trick(&mut self, layout: &Layout, trick: &Trick, target: u8) -> Option<Finding> {
        let verdict = layout.judge(trick);
        let won =
            if verdict.taker.is_some_and(|seat| seat % 2 == 0) { layout.lying + 1 } else { 0 };
        let lost =
            if verdict.taker.is_some_and(|seat| seat % 2 == 1) { layout.lying + 1 } else { 0 };
        if won >= target || layout.tricks + layout.lying - lost < target {
            return Some((won >= target, layout.with_twins(verdict.decisive)));
        }
        let (reaches, decisive) = self.begin_trick(&layout.after(trick, &verdict), target - won)?;
        Some((reaches, layout.with_twins(reopen(decisive, verdict.gone) | verdict.decisive)))
    }

    /// The target is within reach, and not yet reached.
    fn begin_trick(&mut self, layout: &Layout, target: u8) -> Option<Finding> {
        self.tricks_seen += 1;
        if self.tricks_seen.is_multiple_of(TRICKS_BETWEEN_LOOKS)
            && (self.stop.load(Relaxed)
                || self.deadline.is_some_and(|deadline| Instant::now() > deadline))
        {
            return None;
        }
        let needs = |seat: usize| {
            if seat.is_multiple_of(2) { target } else { layout.tricks + layout.lying + 1 - target }
        };
        if let Some((seat, count)) =
            sure_tricks::top_trumps(layout).filter(|(seat, count)| count.tricks >= needs(*seat))
        {
            return Some((seat % 2 == 0, layout.with_twins(count.decisive)));
        }
        let enough = needs(layout.leader).saturating_sub(layout.lying).max(1);
        let quick = sure_tricks::quick(layout, enough);
        if quick.tricks >= enough {
            return Some((layout.leader.is_multiple_of(2), layout.with_twins(quick.decisive)));
        }
        if let Some(finding) = self.memory.recall(layout, target) {
            return Some(finding);
        }
        let finding = self.try_cards(layout, &Trick::EMPTY, target)?;
        self.memory.note(layout, target, finding);
        Some(finding)
    }

    fn try_cards(&mut self, layout: &Layout, trick: &Trick, target: u8) -> Option<Finding> {
        let seat = (layout.leader + trick.count) % 4;
        let (wish, mut moves) = (seat.is_multiple_of(2), ordering::moves(layout, trick));
        let from_top = |card: Played| {
            (card.suit, card.bit.leading_zeros() - layout.suits[card.suit].leading_zeros())
        };
        let good_lead = self.good_leads[usize::from(layout.tricks)];
        for (promise, card) in moves.iter_mut().filter(|_| trick.count == 0) {
            *promise += if from_top(*card) == good_lead { 18 } else { 0 };
        }
        let (mut all_decisive, mut hopeless) = (0, 0);
        while let Some(card) = ordering::next(&mut moves) {
            if card.bit & hopeless != 0 {
                continue;
            }
            let (reaches, decisive) = self.search(layout, &trick.with(card), target)?;
            if reaches == wish {
                if trick.count == 0 {
                    self.good_leads[usize::from(layout.tricks)] = from_top(card);
                }
                return Some((reaches, decisive));
            }
            all_decisive |= decisive;
            // If this card's rank played no part, neither would that of another as low.
            let small = layout.suits[card.suit]
                & lowest(decisive & layout.suits[card.suit]).wrapping_sub(1);
            hopeless |= if card.bit & small != 0 { small } else { 0 };
        }
        // One card stood for its whole run, which holds only where the run is whole.
        let links = layout.links(layout.hand(seat));
        while all_decisive >> 1 & links & !all_decisive != 0 {
            all_decisive |= all_decisive >> 1 & links;
        }
        Some((!wish, all_decisive))
    }
}

/// Plays on until so many tricks are left, and counts those that North and South take meanwhile.
fn by_rule_of_thumb(mut layout: Layout, mut trick: Trick, left: usize) -> (u8, Layout, Trick) {
    let mut taken = 0;
    while usize::from(layout.tricks) > left {
        if trick.count == 4 {
            let verdict = layout.judge(&trick);
            taken += verdict.taker.filter(|seat| seat % 2 == 0).map_or(0, |_| layout.lying + 1);
            (layout, trick) = (layout.after(&trick, &verdict), Trick::EMPTY);
        } else {
            trick = trick
                .with(ordering::next(&mut ordering::moves(&layout, &trick)).unwrap_or_default());
        }
    }
    (taken, layout, trick)
}
