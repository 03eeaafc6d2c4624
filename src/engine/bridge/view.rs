use super::{
    Cards, Position, Setup,
    direction::{ByDirection, Direction},
};

/// A position as one seat knows it. The cards that it cannot see have been taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub position: Position,
    /// An onlooker has none.
    pub seat: Option<Direction>,
    /// How many cards each hand holds, which everyone can see.
    pub sizes: ByDirection<usize>,
}

impl View {
    pub fn new(position: &Position, seat: Option<Direction>) -> Self {
        let sizes = ByDirection::from_fn(|seat| position.deal.hands[seat].len());
        let mut position = position.clone();
        let deal = &mut position.deal;
        deal.stock = Cards::NONE;
        for other in Direction::ALL {
            let is_own = seat == Some(other);
            if !is_own && deal.dummy() != Some(other) {
                deal.hands[other] = Cards::NONE;
            }
            if !is_own || !deal.has_chosen_pile(other) {
                deal.spares[other] = Cards::NONE;
            }
            if !is_own {
                deal.earlier[other] = Cards::NONE;
            }
        }
        let are_delivered = deal.are_gifts_delivered;
        deal.gifts.retain(|gift| {
            seat.is_some_and(|seat| gift.from == seat || (are_delivered && gift.to == Some(seat)))
        });
        Self { position, seat, sizes }
    }

    /// The cards that the hidden hands may hold.
    pub fn unseen(&self, setup: &Setup) -> Cards {
        let deal = &self.position.deal;
        let waiting = deal.gifts.iter().filter(|_| !deal.are_gifts_delivered).map(|gift| gift.card);
        let seen = |seat| deal.held_by(seat) + deal.spares[seat] + deal.earlier[seat];
        Direction::ALL
            .into_iter()
            .fold(setup.pack() - waiting.collect(), |left, seat| left - seen(seat))
    }
}
