//! A quick proof for the usual claim: the claimer draws trumps and cashes winners, never losing the
//! lead. It supposes that the other hands keep every card that matters, so it may miss a proof but
//! never finds a false one.

use super::ending::{Ending, Holder, Play};
use crate::engine::bridge::Direction;

/// Orders of cashing that are tried before the full search takes over.
const MOST_STEPS: u32 = 400;

/// `nodes` counts its steps too.
pub fn are_enough(ending: &Ending, target: u8, nodes: &mut u32) -> bool {
    let is_controlled = |seat: Direction| ending.is_controlled[seat as usize];
    let places = |suit: usize, is_wanted: &dyn Fn(Holder) -> bool| {
        let cards = ending.suits[suit].iter().enumerate();
        cards.filter(|(_, card)| is_wanted(card.holder)).fold(0_u32, |all, (at, _)| all | 1 << at)
    };
    let winners = [0, 1, 2, 3].map(|suit| {
        let others =
            places(suit, &|holder| !matches!(holder, Holder::Seat(it) if is_controlled(it)));
        let first = others.trailing_zeros() as usize;
        let is_tied = ending.suits[suit].get(first).is_some_and(|card| card.is_twin);
        (1 << (first.min(ending.suits[suit].len()) - usize::from(is_tied))) - 1
    });
    let hand = |seat| {
        [0, 1, 2, 3].map(|suit| places(suit, &|it| it == Holder::Seat(seat) && is_controlled(seat)))
    };
    let side = [ending.claimer, ending.claimer.partner()];
    let top_trumps = |seat| {
        let trump = ending.trump?;
        let sure = hand(seat)[trump] & winners[trump];
        Some(bits(sure).filter(|&place| !ending.has_twin(trump, place)).count() as u8)
    };
    if side.into_iter().filter_map(top_trumps).any(|tricks| tricks >= target) {
        return true;
    }
    if !is_controlled(ending.leader) {
        return false;
    }
    let most_held = |suit| {
        let others = Direction::ALL.into_iter().filter(|&seat| !is_controlled(seat));
        others.map(|seat| ending.most_held(seat, suit)).max().unwrap_or(0)
    };
    let holding = Holding {
        hands: [hand(ending.leader), hand(ending.leader.partner())],
        leader: ending.leader,
        outstanding: [0, 1, 2, 3].map(most_held),
    };
    let mut cashing = Cashing { ending, winners, steps: 0 };
    let is_enough = cashing.takes(holding, target.saturating_sub(ending.lying).max(1));
    *nodes += cashing.steps;
    is_enough
}

fn bits(mask: u32) -> impl Iterator<Item = usize> {
    (0..u32::BITS as usize).filter(move |place| mask >> place & 1 == 1)
}

/// The highest and the lowest.
fn ends(mask: u32) -> impl DoubleEndedIterator<Item = usize> {
    let (highest, lowest) = (mask.trailing_zeros() as usize, mask.checked_ilog2());
    let lowest = lowest.map(|place| place as usize);
    lowest.filter(|&place| place != highest).map(|_| highest).into_iter().chain(lowest)
}

#[derive(Clone, Copy)]
struct Holding {
    /// The leader's and then the partner's: for each suit, a bit for each place from the top.
    hands: [[u32; 4]; 2],
    leader: Direction,
    /// For each suit, the most cards that any other hand may still have.
    outstanding: [u8; 4],
}

struct Cashing<'a> {
    ending: &'a Ending,
    /// For each suit, the places above every card of the other hands.
    winners: [u32; 4],
    steps: u32,
}

impl Cashing<'_> {
    fn takes(&mut self, holding: Holding, target: u8) -> bool {
        self.steps += 1;
        if target == 0 || self.steps > MOST_STEPS {
            return target == 0;
        }
        let ([own, partners], trump) = (holding.hands, self.ending.trump);
        let mut suits = [0, 1, 2, 3];
        suits.sort_by_key(|&suit| Some(suit) != trump || holding.outstanding[suit] == 0);
        for suit in suits {
            // The short hand's winners go first, or the suit is blocked.
            let mut leads = Vec::from_iter(ends(own[suit]));
            if own[suit].count_ones() > partners[suit].count_ones() {
                leads.reverse();
            }
            for place in leads {
                let lead = Play { seat: holding.leader, suit, place };
                for answer in self.answers(holding, suit) {
                    if self.cash(holding, lead, answer).is_some_and(|it| self.takes(it, target - 1))
                    {
                        return true;
                    }
                }
            }
        }
        false
    }

    /// Those that are worth trying from the partner's hand. A defender has no say there.
    fn answers(&self, holding: Holding, led: usize) -> Vec<Option<Play>> {
        let (seat, hand) = (holding.leader.partner(), holding.hands[1]);
        if !self.ending.is_controlled[seat as usize] {
            return vec![None];
        }
        let mut plays = Vec::new();
        for suit in (0..4).filter(|&suit| suit == led || hand[led] == 0) {
            let may_win = suit == led || Some(suit) == self.ending.trump;
            let places = ends(hand[suit]).rev().take(1 + usize::from(may_win));
            plays.extend(places.map(|place| Play { seat, suit, place }));
        }
        plays.sort_by_key(|&play| self.is_winner(holding, play));
        plays.into_iter().map(Some).collect()
    }

    fn is_winner(&self, holding: Holding, Play { suit, place, .. }: Play) -> bool {
        holding.outstanding[suit] == 0 || self.winners[suit] >> place & 1 == 1
    }

    /// What is left after the trick, if it is sure to be won.
    fn cash(&self, mut holding: Holding, lead: Play, answer: Option<Play>) -> Option<Holding> {
        let ending = self.ending;
        let best = answer.filter(|&answer| ending.beats(answer, lead)).unwrap_or(lead);
        let may_be_ruffed =
            ending.trump.is_some_and(|trump| best.suit != trump && holding.outstanding[trump] > 0);
        let is_tied = answer.is_some_and(|answer| ending.are_twins(answer, lead));
        if may_be_ruffed || is_tied || !self.is_winner(holding, best) {
            return None;
        }
        for (hand, play) in holding.hands.iter_mut().zip([lead].into_iter().chain(answer)) {
            hand[play.suit] &= !(1 << play.place);
        }
        holding.outstanding[lead.suit] = holding.outstanding[lead.suit].saturating_sub(1);
        if best.seat != holding.leader {
            holding.hands.reverse();
            holding.leader = best.seat;
        }
        Some(holding)
    }
}
