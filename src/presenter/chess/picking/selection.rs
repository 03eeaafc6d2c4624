use crate::engine::chess::{Action, HeldCard, PieceId, Role, Route, Square};

/// What the player has picked so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub piece: Option<PieceId>,
    pub card: Option<HeldCard>,
    /// The hops that the piece has made of a longer jump.
    pub route: Option<Route>,
    /// Where the piece goes, once the player has said in which way.
    pub choosing_on: Option<Square>,
    /// An action that endangers the king or costs a joker, until the player confirms it.
    pub unconfirmed_move: Option<Action>,
}

/// An action that takes a piece to a square, or by way of it.
#[derive(Clone, Copy, Debug)]
pub struct MoveOption {
    pub action: Action,
    pub piece: PieceId,
    pub to: Square,
}

/// What sets two ways to one square apart, so that the player must choose between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveKind {
    Promotion(Role),
    Move,
    Hop,
    Support,
}

impl MoveOption {
    pub fn kind(self) -> MoveKind {
        match self.action {
            Action::Hop(_) => MoveKind::Hop,
            Action::Support(_) => MoveKind::Support,
            action => action
                .as_move()
                .and_then(|step| step.promotion)
                .map_or(MoveKind::Move, MoveKind::Promotion),
        }
    }
}

impl Selection {
    /// With no piece picked.
    pub fn released(self) -> Self {
        Self { card: self.card, ..Self::default() }
    }

    /// The next square to click for this action, if it goes with what has been picked.
    pub fn next_stop(self, action: Action) -> Option<Square> {
        if self.card.is_some() && action.card() != self.card {
            return None;
        }
        match (action, self.route) {
            (Action::Hop(route), None) => route.stops().next(),
            (Action::Hop(route), Some(so_far)) => {
                let mut stops = route.stops();
                so_far.stops().all(|stop| stops.next() == Some(stop)).then(|| stops.next())?
            }
            (_, Some(_)) => None,
            (Action::Place(_, to), None) => Some(to),
            _ => action.endpoints().map(|step| step.to),
        }
    }
}
