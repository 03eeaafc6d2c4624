//! Samples deals that are consistent with the auction and the play so far.

use rand::{RngExt, seq::SliceRandom};

use super::{bidding::Inferences, carding::Signal};
use crate::engine::{
    bridge::{ByDirection, Card, Cards, Direction, Hands, Setup, Suit, View},
    game::GameRng,
};

/// Swaps between one sample and the next.
const SWAPS: usize = 200;
const FIRST_SWAPS: usize = 1500;
/// Some deal always fits the facts, and this is far more than it takes to find one.
const MOST_SWAPS: usize = 50_000;
/// The penalty for contradicting a known fact, far above any for contradicting the auction.
const IMPOSSIBLE: f32 = 1000.0;

/// What is known of one hidden hand.
struct Clues {
    voids: Vec<Suit>,
    /// Cards that were passed to it.
    certain: Cards,
    /// Cards that it held during the auction and holds no more, or the other way round.
    parted_with: Cards,
    received: Cards,
    played: Cards,
    signals: Vec<Signal>,
}

pub struct Sampler {
    known: Hands,
    clues: ByDirection<Clues>,
    auction: Inferences,
    /// Two packs have more unseen cards than places in the hands.
    places: Vec<Option<Direction>>,
    unseen: Vec<Card>,
    /// How far the auction can be believed.
    trust: f32,
    is_warm: bool,
}

impl Sampler {
    pub fn new(setup: &Setup, view: &View) -> Self {
        let (deal, auction) = (&view.position.deal, Inferences::new(setup, &view.position));
        let clues = ByDirection::from_fn(|seat| {
            let played = deal.played_by(seat);
            let received = deal.gifts.iter().filter(|gift| gift.to == Some(seat));
            let received: Cards = received.map(|gift| gift.card).collect();
            Clues {
                voids: deal.shown_voids(seat).collect(),
                certain: received - played,
                parted_with: played + deal.gifts_from(seat).map(|gift| gift.card).collect(),
                received,
                played,
                signals: Signal::all_of(deal, seat, deal.actor()),
            }
        });
        let unseen: Vec<_> = view.unseen(setup).iter().collect();
        let gaps =
            |seat| std::iter::repeat_n(Some(seat), view.sizes[seat] - deal.hands[seat].len());
        let mut places: Vec<_> = Direction::ALL.into_iter().flat_map(gaps).collect();
        places.resize(unseen.len(), None);
        let trust = if deal.are_gifts_delivered { 0.5 } else { 1.0 };
        Self { known: deal.hands, clues, auction, places, unseen, trust, is_warm: false }
    }

    /// Metropolis sampling, in which each step swaps two unseen cards.
    pub fn sample(&mut self, rng: &mut GameRng) -> Hands {
        // A chain that goes on from the last sample has already found the likely deals.
        let swaps = if std::mem::replace(&mut self.is_warm, true) {
            SWAPS
        } else {
            self.unseen.shuffle(rng);
            FIRST_SWAPS
        };
        let mut hands = self.known;
        for (place, &card) in self.places.iter().zip(&self.unseen) {
            place.iter().for_each(|&seat| hands[seat].add_card(card));
        }
        let hidden = self.places.iter().flatten().count();
        let is_hidden = |seat| self.places.contains(&Some(seat));
        let misfit = |seat| if is_hidden(seat) { self.misfit(seat, hands[seat]) } else { 0.0 };
        let mut misfits = ByDirection::from_fn(misfit);
        for swap in 0..if hidden == 0 { 0 } else { MOST_SWAPS } {
            if swap >= swaps && misfits.0.iter().all(|&misfit| misfit < IMPOSSIBLE) {
                break;
            }
            let pair = [rng.random_range(0..hidden), rng.random_range(0..self.unseen.len())];
            let (mut swapped, mut theirs) = (hands, misfits);
            if self.places[pair[0]] == self.places[pair[1]] {
                continue;
            }
            for [own, other] in [pair, [pair[1], pair[0]]] {
                let Some(seat) = self.places[own] else { continue };
                swapped[seat].remove_card(self.unseen[own]);
                swapped[seat].add_card(self.unseen[other]);
                theirs[seat] = self.misfit(seat, swapped[seat]);
            }
            let gain = misfits.0.iter().sum::<f32>() - theirs.0.iter().sum::<f32>();
            if gain >= 0.0 || rng.random::<f32>() < gain.exp() {
                (hands, misfits) = (swapped, theirs);
                self.unseen.swap(pair[0], pair[1]);
            }
        }
        hands
    }

    fn misfit(&self, seat: Direction, hand: Cards) -> f32 {
        let Clues { voids, certain, parted_with, received, played, signals } = &self.clues[seat];
        let faults = voids.iter().map(|&suit| hand.of_suit(suit).len()).sum::<usize>()
            + (*certain - hand).len();
        IMPOSSIBLE * faults as f32
            + signals.iter().map(|signal| signal.misfit(hand + *played)).sum::<f32>()
            + self.trust * self.auction.misfit(seat, hand + *parted_with - *received)
    }
}
