//! Double-dummy analysis of a finished hand: the makeable contracts, and the cards that cost
//! tricks.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::solver::{Problem, Solver};
use crate::engine::{
    bridge::{
        Action, Bid, Card, Contract, Deal, Direction, Doubling, GAME, Hands, Position, Ruleset,
        Step, Strain, TRICKS,
    },
    game::Game,
};

/// A few deals with two packs take the solver far longer than anybody waits.
const TIME_LIMIT: Duration = Duration::from_secs(30);

/// The actual play, compared with double-dummy play.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// The declarer's tricks, had nobody erred.
    pub possible: u8,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// From 1.
    pub trick: usize,
    pub seat: Direction,
    pub card: Card,
    pub better: Card,
    pub cost: u8,
}

fn hands_as_dealt(deal: &Deal) -> Hands {
    Hands::from_fn(|seat| deal.held_by(seat))
}

/// `None` if the hand was passed out, or time ran out.
pub fn go_over_play(rules: &Ruleset, end: &Position, stop: &AtomicBool) -> Option<Play> {
    let declarer = end.deal.contract()?.declarer;
    let (played, takers) = Default::default();
    let deal = Deal {
        step: Step::Play,
        turn: declarer.left(),
        hands: hands_as_dealt(&end.deal),
        played,
        takers,
        claim: None,
        ..end.deal.clone()
    };
    let mut position = Position { deal, rubber: end.rubber.clone() };
    let mut solver = Solver::new(Some(Instant::now() + TIME_LIMIT), stop);
    let possible =
        TRICKS as u8 - solver.tricks(&Problem::new(&position.deal, position.deal.hands))?;
    let (mut declarers, mut mistakes) = (possible, Vec::new());

    for (index, &(seat, card)) in end.deal.played.iter().enumerate().take(4 * (TRICKS - 1)) {
        let of_side = |tricks| if seat.is_with(declarer) { tricks } else { TRICKS as u8 - tricks };
        let deal = &position.deal;
        let problem = Problem::new(deal, deal.hands);
        let tricks = deal.tricks_won(seat) + solver.tricks_after(&problem, &[card], TRICKS)?[0];
        let cost = of_side(declarers).saturating_sub(tricks);
        if cost > 0 {
            let cards: Vec<_> = deal.playable().distinct().iter().collect();
            let results = solver.tricks_after(&problem, &cards, TRICKS)?;
            let (_, &better) =
                results.into_iter().zip(&cards).rev().max_by_key(|&(tricks, _)| tricks)?;
            mistakes.push(Mistake { trick: index / 4 + 1, seat, card, better, cost });
        }
        declarers = of_side(tricks);
        position = rules.after(&position, Action::Play(card));
    }
    Some(Play { possible, mistakes })
}

/// For North and South, and for East and West: the contract that scores most against any defence.
pub fn best_contracts(deal: &Deal, stop: &AtomicBool) -> Option<[Option<Contract>; 2]> {
    let (hands, deadline, mut best) =
        (hands_as_dealt(deal), Some(Instant::now() + TIME_LIMIT), [None::<Contract>; 2]);
    let worth =
        |Contract { bid, .. }: &Contract| (bid.level.max(5), bid.value() >= GAME, bid.value());
    for strain in Strain::all() {
        let mut solver = Solver::new(deadline, stop);
        for declarer in Direction::ALL {
            let level = solver.declarers_tricks(hands, declarer, strain)?.saturating_sub(6);
            let contract =
                Contract { bid: Bid { level, strain }, doubling: Doubling::Undoubled, declarer };
            let side = &mut best[declarer as usize % 2];
            *side = (level > 0).then_some(contract).into_iter().chain(*side).max_by_key(worth);
        }
    }
    Some(best)
}
