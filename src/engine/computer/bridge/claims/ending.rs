//! The cards that are left, as the claimer knows them. Only their order within each suit is kept, so
//! endings that differ in cards that are gone are the same.

use arrayvec::ArrayVec;

use crate::engine::bridge::{Card, Cards, Direction, Setup, Suit, TRICKS, View};

/// Of one suit, in two packs.
const LONGEST_SUIT: usize = 2 * TRICKS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    Seat(Direction),
    /// Any hidden hand, or with two packs perhaps none.
    Unknown,
    /// It is in the trick.
    Played,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub holder: Holder,
    /// Whether it is the twin of the card before it.
    pub is_twin: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub seat: Direction,
    pub suit: usize,
    /// From the top of its suit.
    pub place: usize,
}

pub type Trick = ArrayVec<Play, 4>;

/// Arrays of four are by seat, unless they are `suits`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    /// Each from its highest card down.
    pub suits: [ArrayVec<Slot, LONGEST_SUIT>; 4],
    /// The hands that the claimer plays. A defender's partner may play anything.
    pub is_controlled: [bool; 4],
    /// How many unknown cards a hand has.
    hidden: [u8; 4],
    /// A bit for each suit in which it has none of them.
    voids: [u8; 4],
    pub claimer: Direction,
    pub trump: Option<usize>,
    pub leader: Direction,
    pub tricks_left: u8,
    /// Tied tricks that go with the next one.
    pub lying: u8,
}

impl Ending {
    /// With the trick that is under way. Of the answerer's own secrets in `view`, none is used.
    pub fn known_to_claimer(setup: &Setup, view: &View) -> (Self, Trick) {
        let deal = &view.position.deal;
        let claimer = deal.actor();
        let known = |seat| match seat == claimer || deal.dummy() == Some(seat) {
            true => deal.hands[seat],
            false => {
                let passed = deal.gifts_from(claimer).filter(|gift| gift.to == Some(seat));
                Cards::from_iter(passed.map(|gift| gift.card)) - deal.played_by(seat)
            }
        };
        let hands = Direction::ALL.map(known);
        let unseen = (Direction::ALL.into_iter().zip(hands))
            .fold(setup.pack(), |left, (seat, hand)| left - hand - deal.played_by(seat));

        let held = |cards: Cards, holder| cards.iter().map(move |card| (card, holder, None));
        let in_trick = deal.trick().iter().enumerate();
        let mut cards: Vec<(Card, Holder, Option<usize>)> = (Direction::ALL.into_iter().zip(hands))
            .flat_map(|(seat, hand)| held(hand, Holder::Seat(seat)))
            .chain(held(unseen, Holder::Unknown))
            .chain(in_trick.map(|(nth, &(_, card))| (card, Holder::Played, Some(nth))))
            .collect();
        cards.sort_by_key(|&(card, ..)| std::cmp::Reverse(card));

        let void_bits = |seat| deal.shown_voids(seat).fold(0, |bits, suit| bits | 1 << suit as u8);
        let mut ending = Self {
            suits: Default::default(),
            is_controlled: Direction::ALL
                .map(|seat| seat == claimer || deal.dummy() == Some(seat) && seat.is_with(claimer)),
            hidden: Direction::ALL
                .map(|seat| (view.sizes[seat] - hands[seat as usize].len()) as u8),
            voids: Direction::ALL.map(void_bits),
            claimer,
            trump: deal.trump().map(|suit| suit as usize),
            leader: deal.trick().first().map_or(deal.turn, |&(seat, _)| seat),
            tricks_left: (TRICKS - deal.takers.len()) as u8,
            lying: deal.tricks_lying() as u8,
        };
        let mut trick = Vec::new();
        for (index, &(card, holder, nth)) in cards.iter().enumerate() {
            let suit = card.suit() as usize;
            let place = ending.suits[suit].len();
            trick.extend(nth.map(|nth| (nth, Play { seat: deal.trick()[nth].0, suit, place })));
            let is_twin = index > 0 && cards[index - 1].0 == card;
            ending.suits[suit].push(Slot { holder, is_twin });
        }
        trick.sort_by_key(|&(nth, _)| nth);
        (ending, trick.into_iter().map(|(_, play)| play).collect())
    }

    fn count(&self, suit: usize, holder: Holder) -> u8 {
        self.suits[suit].iter().filter(|card| card.holder == holder).count() as u8
    }

    fn may_hide(&self, seat: Direction, suit: usize) -> bool {
        self.hidden[seat as usize] > 0 && self.voids[seat as usize] >> suit & 1 == 0
    }

    pub fn most_held(&self, seat: Direction, suit: usize) -> u8 {
        let unknown = self.count(suit, Holder::Unknown).min(self.hidden[seat as usize]);
        self.count(suit, Holder::Seat(seat)) + if self.may_hide(seat, suit) { unknown } else { 0 }
    }

    pub fn has_twin(&self, suit: usize, place: usize) -> bool {
        self.suits[suit][place..].iter().take(2).any(|card| card.is_twin)
    }

    /// One of each run of equal cards. [`Self::with`] says which of them the seat can really hold.
    pub fn plays(&self, seat: Direction, trick: &Trick) -> Vec<Play> {
        let led = trick.first().map(|led| led.suit);
        let must_follow = led.filter(|&led| self.count(led, Holder::Seat(seat)) > 0);
        let mut plays = Vec::new();
        for suit in (0..Suit::ALL.len()).filter(|&suit| must_follow.is_none_or(|led| led == suit)) {
            let cards = &self.suits[suit];
            for (place, card) in cards.iter().enumerate() {
                let may_hold = card.holder == Holder::Seat(seat)
                    || (card.holder == Holder::Unknown && self.may_hide(seat, suit));
                let is_like_the_last = place > 0
                    && cards[place - 1].holder == card.holder
                    && (card.is_twin
                        || !(self.has_twin(suit, place - 1) || self.has_twin(suit, place)));
                let play = Play { seat, suit, place };
                // The other hidden hand may overtake it from the same run, and so get the lead.
                let is_lowest_of_run = card.holder == Holder::Unknown
                    && cards.get(place + 1).is_none_or(|next| next.holder != Holder::Unknown)
                    && trick.len() < 3
                    && self.best_of(trick).is_none_or(|best| self.beats(play, best));
                plays.extend((may_hold && (!is_like_the_last || is_lowest_of_run)).then_some(play));
            }
        }
        plays
    }

    pub fn is_hidden_discard(&self, Play { suit, place, .. }: Play, trick: &Trick) -> bool {
        self.suits[suit][place].holder == Holder::Unknown
            && Some(suit) != self.trump
            && trick.first().is_some_and(|led| led.suit != suit)
    }

    /// The ending after this play, or `None` if no layout of the hidden cards allows it. A card that
    /// `is_kept` may be played again.
    pub fn with(&self, play: Play, trick: &Trick, is_kept: bool) -> Option<Self> {
        let Play { seat, suit, place } = play;
        let (mut next, holder) = (self.clone(), self.suits[suit][place].holder);
        if !is_kept {
            next.suits[suit][place].holder = Holder::Played;
        }
        next.hidden[seat as usize] -= u8::from(holder == Holder::Unknown);
        if let Some(led) = trick.first().filter(|led| led.suit != suit) {
            next.voids[seat as usize] |= 1 << led.suit;
        }
        (self.is_controlled[seat as usize] || next.has_a_layout()).then_some(next)
    }

    /// By Hall's theorem: every group of hands has enough cards in the suits that it may hold.
    fn has_a_layout(&self) -> bool {
        let unknown = [0, 1, 2, 3].map(|suit| self.count(suit, Holder::Unknown));
        (1..16_usize).all(|group| {
            let seats = (0..4).filter(|seat| group >> seat & 1 == 1);
            let (places, voids) = seats.fold((0, u8::MAX), |(places, voids), seat| {
                (places + self.hidden[seat], voids & self.voids[seat])
            });
            places <= (0..4).filter(|suit| voids >> suit & 1 == 0).map(|suit| unknown[suit]).sum()
        })
    }

    pub fn are_twins(&self, one: Play, other: Play) -> bool {
        one.suit == other.suit
            && one.place.abs_diff(other.place) == 1
            && self.suits[one.suit][one.place.max(other.place)].is_twin
    }

    pub fn beats(&self, play: Play, best: Play) -> bool {
        match play.suit == best.suit {
            true => play.place < best.place && !self.are_twins(play, best),
            false => Some(play.suit) == self.trump,
        }
    }

    pub fn best_of(&self, trick: &Trick) -> Option<Play> {
        trick.iter().copied().reduce(|best, next| if self.beats(next, best) { next } else { best })
    }

    /// With the tricks that the claimer's side gains by a full trick.
    pub fn after(&self, trick: &Trick) -> (Self, u8) {
        // Twins tie, except in the last trick, where the first of them wins.
        let is_tied = |best: &Play| trick.iter().any(|&play| self.are_twins(play, *best));
        let taker = self.best_of(trick).filter(|best| self.tricks_left == 1 || !is_tied(best));
        let mut next = Self {
            leader: taker.map_or(self.leader, |best| best.seat),
            tricks_left: self.tricks_left - 1,
            lying: if taker.is_some() { 0 } else { self.lying + 1 },
            ..self.clone()
        };
        for suit in 0..Suit::ALL.len() {
            let mut follows_played = false;
            next.suits[suit].retain(|card| {
                card.is_twin &= !follows_played;
                follows_played = card.holder == Holder::Played;
                !follows_played
            });
            if next.count(suit, Holder::Unknown) == 0 {
                next.voids.iter_mut().for_each(|voids| *voids |= 1 << suit);
            }
        }
        for seat in (0..4).filter(|&seat| self.hidden[seat] == 0) {
            next.voids[seat] = u8::MAX;
        }
        let is_won = taker.is_some_and(|best| best.seat.is_with(self.claimer));
        (next, if is_won { self.lying + 1 } else { 0 })
    }
}
