use serde::Serialize;

use super::{ByDirection, Cards, Direction, Position, Setup, Step};

/// A position as one seat knows it. The cards that it cannot see have been taken out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub position: Position,
    /// An onlooker has none.
    pub seat: Option<Direction>,
    /// Which hands are known.
    pub shown: ByDirection<bool>,
    // How many cards lie where, which everyone can see.
    pub sizes: ByDirection<usize>,
    pub spare_sizes: ByDirection<usize>,
    pub stock_size: usize,
    pub gifts_given: ByDirection<usize>,
    /// From whom each passed card comes, and to whom it goes.
    pub gift_routes: Vec<(Direction, Option<Direction>)>,
}

impl View {
    pub fn new(position: &Position, seat: Option<Direction>) -> Self {
        let known = ByDirection::from_fn(|other| seat == Some(other));
        Self::with_hands(position, seat, known, ByDirection::default())
    }

    /// Of a `known` hand, the cards that it passed and was passed are known too. Of one that is
    /// `faced`, as dummy's always is, they are not.
    pub fn with_hands(
        position: &Position,
        seat: Option<Direction>,
        known: ByDirection<bool>,
        faced: ByDirection<bool>,
    ) -> Self {
        let whole = &position.deal;
        let shown = ByDirection::from_fn(|it| known[it] || faced[it] || whole.dummy() == Some(it));
        let mut position = position.clone();
        let deal = &mut position.deal;
        deal.stock = Cards::NONE;
        deal.board.take_if(|_| whole.step != Step::OtherTable);
        for other in Direction::ALL {
            let is_own = seat == Some(other);
            if !shown[other] {
                deal.hands[other] = Cards::NONE;
            }
            if !is_own || !deal.has_chosen_pile(other) {
                deal.spares[other] = Cards::NONE;
            }
            if !is_own {
                deal.earlier[other] = Cards::NONE;
            }
        }
        deal.gifts.retain(|gift| {
            known[gift.from] || (whole.are_gifts_delivered && gift.to.is_some_and(|to| known[to]))
        });

        Self {
            position,
            seat,
            shown,
            sizes: ByDirection::from_fn(|it| whole.hands[it].len()),
            spare_sizes: ByDirection::from_fn(|it| whole.spares[it].len()),
            stock_size: whole.stock.len(),
            gifts_given: ByDirection::from_fn(|it| whole.gifts_from(it).count()),
            gift_routes: whole.gifts.iter().map(|gift| (gift.from, gift.to)).collect(),
        }
    }

    /// The cards that the hidden hands may hold.
    pub fn unseen(&self, setup: &Setup) -> Cards {
        let deal = &self.position.deal;
        let waiting = deal.gifts.iter().filter(|_| !deal.are_gifts_delivered).map(|gift| gift.card);
        let seen = |seat| deal.held_by(seat) + deal.spares[seat] + deal.earlier[seat];
        let left = setup.pack() - waiting.collect();
        Direction::ALL.into_iter().fold(left, |left, seat| left - seen(seat))
    }
}
