//! Tricks that can be counted without a search.

use super::layout::{Layout, above, highest, lowest};

/// A number of tricks, and the lowest cards whose ranks they depend on.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub tricks: u8,
    pub winning_ranks: u64,
}

/// Those of `cards`, which are of one suit, that no other in `rivals` can beat or tie.
fn above_all(layout: &Layout, cards: u64, rivals: u64) -> u64 {
    let rival = highest(rivals & !cards);
    cards & if rival == 0 { u64::MAX } else { above(rival) } & !(rival << 1 & layout.twins)
}

fn masters(layout: &Layout, hand: u64, suit: usize) -> u64 {
    above_all(layout, hand & layout.suits[suit], layout.suits[suit])
}

/// The lowest of the top `count` cards.
fn last_needed(cards: u64, count: u8) -> u64 {
    (highest(cards) >> count.saturating_sub(1)).max(lowest(cards)) * u64::from(count > 0)
}

/// The trumps of one hand that the other side cannot beat, and which so win a trick each whenever they
/// are played. With a seat of that side.
pub fn top_trumps(layout: &Layout) -> Option<(usize, Count)> {
    let trumps = layout.trumps();
    let seat = layout.owner(Some(highest(trumps)).filter(|&top| top != 0)?);
    let [own, partners] = [seat, seat ^ 2].map(|seat| layout.hand(seat) & trumps);
    // Partners' twins tie with each other.
    let rivals = if layout.twins & trumps == 0 { trumps & !own & !partners } else { trumps };
    let [own, partners] = [own, partners].map(|hand| above_all(layout, hand, rivals));
    let run = if own.count_ones() >= partners.count_ones() { own } else { partners };
    let winning_ranks = if rivals & !run == 0 { 0 } else { lowest(run) };
    Some((seat, Count { tricks: run.count_ones() as u8, winning_ranks }))
}

/// Quick tricks: what the leader's side can cash at once, counting no further than `enough`.
pub fn quick(layout: &Layout, enough: u8) -> Count {
    let (us, partner) = (layout.leader, (layout.leader + 2) % 4);
    let own = cashed(layout, us, enough);
    if own.tricks >= enough {
        return own;
    }
    let is_safe = |suit| {
        let follows =
            |seat| layout.length(seat, suit) > 0 || layout.hand(seat % 4) & layout.trumps() == 0;
        layout.length(us, suit) > 0 && follows(us + 1) && follows(us + 3)
    };
    let run = |suit| masters(layout, layout.hand(partner), suit);
    let Some(entry) = (0..4).filter(|&suit| is_safe(suit)).map(run).find(|&run| run != 0) else {
        return own;
    };
    let theirs = cashed(layout, partner, enough);
    Count { winning_ranks: theirs.winning_ranks | highest(entry), ..theirs }
}

/// What one hand can cash, trumps first, and then its partner after one crossing.
fn cashed(layout: &Layout, seat: usize, enough: u8) -> Count {
    let (hand, mut count, mut taken) = (layout.hand(seat), Count::default(), [0; 4]);
    let length = |place: usize, suit| layout.length(seat + place, suit);
    let mut cash = |suit: usize, most: u8| {
        let run = masters(layout, hand, suit);
        let rounds = length(1, suit).max(length(2, suit)).max(length(3, suit));
        let high = length_of(run);
        let winners = if high >= rounds { length(0, suit) } else { high };
        taken[suit] = winners.min(most).min(enough - count.tricks);
        count.tricks += taken[suit];
        count.winning_ranks |= last_needed(run, taken[suit].min(rounds));
        taken[suit]
    };
    let drawn = if layout.trumps() == 0 { 0 } else { cash(layout.trump, u8::MAX) };
    let can_ruff =
        [0, 1, 2, 3].map(|place| layout.trumps() != 0 && length(place, layout.trump) > drawn);
    let before_ruff = |suit| {
        let rounds = |place: usize| if can_ruff[place] { length(place, suit) } else { u8::MAX };
        rounds(1).min(rounds(3))
    };
    // A hand with nothing but trumps would have to ruff, and take the lead.
    let room_in = |place: usize| {
        layout.tricks - if can_ruff[place] { length(place, layout.trump) } else { drawn }
    };
    let mut room = room_in(0).min(room_in(2));
    let side_suits = (0..4).filter(|&suit| suit != layout.trump);
    for suit in side_suits.clone() {
        room -= cash(suit, before_ruff(suit).min(room));
    }
    if count.tricks >= enough || count.tricks + room < enough {
        return count;
    }

    let (partner, mut both, mut has_entry) = (layout.hand(seat ^ 2), count, false);
    for suit in side_suits.filter(|&suit| layout.twins & layout.suits[suit] == 0) {
        // Only the leader's cashed cards are known to be gone.
        let (cards, first) = (layout.suits[suit], taken[suit]);
        let left = cards & cards >> first;
        let run = above_all(layout, partner & left, left);
        let rounds = length(0, suit).max(length(1, suit)).max(length(3, suit));
        let held = length(2, suit).saturating_sub(first);
        let high = length_of(run).min(held);
        let winners = if high > 0 && first + high >= rounds { held } else { high };
        let more = winners.min(before_ruff(suit).saturating_sub(first)).min(enough - both.tricks);
        if more > 0 && length_of(masters(layout, hand, suit)) == first {
            has_entry |= length(0, suit) > first;
            both.tricks += more;
            both.winning_ranks |= last_needed(run, more.min(high));
        }
    }
    if has_entry { both } else { count }
}

/// Of cards that are next to each other.
fn length_of(run: u64) -> u8 {
    run.unbounded_shr(run.trailing_zeros()).trailing_ones() as u8
}
