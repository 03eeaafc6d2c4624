//! Double-dummy analysis of a finished hand: the tricks that could be taken, and the cards that cost
//! one.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::{
    par::TrickTable,
    solver::{Problem, Solver},
};
use crate::engine::{
    bridge::{Action, Card, Deal, Hands, Position, Rubber, Ruleset, Step, TRICKS},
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

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Just before the card.
    pub moment: Deal,
    pub card: Card,
    pub better: Card,
    pub cost: u8,
    /// Each card that could be played, with the tricks that its side would have ended with.
    pub options: Vec<(Card, u8)>,
}

pub fn hands_as_dealt(deal: &Deal) -> Hands {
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
        other_table: None,
        ..end.deal.clone()
    };
    // The turn does not pass in a game that is over.
    let mut position = Position { deal, rubber: Rubber { end: None, ..end.rubber.clone() } };
    let mut solver = Solver::new(Some(Instant::now() + TIME_LIMIT), stop);
    let possible =
        TRICKS as u8 - solver.tricks(&Problem::new(&position.deal, position.deal.hands))?;
    let (mut declarers, mut mistakes) = (possible, Vec::new());

    for &(seat, card) in end.deal.played.iter().take(4 * (TRICKS - 1)) {
        let of_side = |tricks| if seat.is_with(declarer) { tricks } else { TRICKS as u8 - tricks };
        let deal = &position.deal;
        let problem = Problem::new(deal, deal.hands);
        let tricks = deal.tricks_won(seat) + solver.tricks_after(&problem, &[card], TRICKS)?[0];
        let cost = of_side(declarers).saturating_sub(tricks);
        if cost > 0 {
            let cards: Vec<_> = deal.playable().distinct().iter().collect();
            let results = solver.tricks_after(&problem, &cards, TRICKS)?;
            let totals = results.into_iter().map(|more| deal.tricks_won(seat) + more);
            let options = Vec::from_iter(cards.into_iter().zip(totals));
            let &(better, _) = options.iter().rev().max_by_key(|&(_, tricks)| tricks)?;
            mistakes.push(Mistake { moment: deal.clone(), card, better, cost, options });
        }
        declarers = of_side(tricks);
        position = rules.after(&position, Action::Play(card));
    }
    Some(Play { possible, mistakes })
}

/// `None` if time ran out.
pub fn trick_table(deal: &Deal, stop: &AtomicBool) -> Option<TrickTable> {
    TrickTable::solve(hands_as_dealt(deal), Some(Instant::now() + TIME_LIMIT), stop)
}
