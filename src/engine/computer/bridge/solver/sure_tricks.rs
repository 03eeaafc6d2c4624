//! Tricks that can be counted without a search.

use super::layout::{Layout, above, highest, lowest};

/// A number of tricks, and the lowest cards whose ranks they depend on.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub tricks: u8,
    pub winning_ranks: u64,
}

/// The cards of a hand that nothing in their suit can beat or tie.
fn masters(layout: &Layout, hand: u64, suit: usize) -> u64 {
    let rival = highest(layout.suits[suit] & !hand);
    let run = layout.suits[suit] & if rival == 0 { u64::MAX } else { above(rival) };
    run & !(rival << 1 & layout.twins)
}

/// The lowest of the top `count` cards.
fn last_needed(cards: u64, count: u8) -> u64 {
    (highest(cards) >> count.saturating_sub(1)).max(lowest(cards)) * u64::from(count > 0)
}

/// The top trumps of one hand, which win whenever they are played. With the seat that has them.
pub fn top_trumps(layout: &Layout) -> Option<(usize, Count)> {
    let top = Some(highest(layout.trumps())).filter(|&top| top != 0)?;
    let seat = layout.owner(top);
    let run = masters(layout, layout.hand(seat), layout.trump);
    let winning_ranks = if run == layout.trumps() { 0 } else { lowest(run) };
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

/// What one hand can cash by itself, trumps first.
fn cashed(layout: &Layout, seat: usize, enough: u8) -> Count {
    let (hand, mut count) = (layout.hand(seat), Count::default());
    let mut cash = |suit: usize, most: u8| {
        let run = masters(layout, hand, suit);
        let rounds = (1..4).map(|place| layout.length(seat + place, suit)).max().unwrap_or(0);
        let high = run.count_ones() as u8;
        let winners = if high >= rounds { layout.length(seat, suit) } else { high };
        let taken = winners.min(most).min(enough - count.tricks);
        count.tricks += taken;
        count.winning_ranks |= last_needed(run, taken.min(rounds));
        taken
    };
    let drawn = if layout.trumps() == 0 { 0 } else { cash(layout.trump, u8::MAX) };
    let can_ruff =
        |place| layout.trumps() != 0 && layout.length(seat + place, layout.trump) > drawn;
    // A partner with nothing but trumps would have to ruff, and take the lead.
    let mut room =
        if can_ruff(2) { layout.tricks - layout.length(seat + 2, layout.trump) } else { u8::MAX };
    for suit in (0..4).filter(|&suit| suit != layout.trump) {
        let ruffers = [1, 3].into_iter().filter(|&place| can_ruff(place));
        room -=
            cash(suit, ruffers.map(|place| layout.length(seat + place, suit)).fold(room, u8::min));
    }
    count
}
