//! What the players have secretly decided for their pieces, to be carried out together.

use super::{BitBoard, Piece, PieceId, Role, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plan {
    /// From where it stands, or from the rack.
    Go {
        to: Square,
        promotion: Option<Role>,
        spends_token: bool,
    },
    Support(Square),
}

impl Plan {
    pub fn square(self) -> Square {
        match self {
            Self::Go { to, .. } | Self::Support(to) => to,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plans {
    /// The homes of each side's pieces that have a plan.
    planned: [BitBoard; Side::NUM],
    by_piece: [Option<Plan>; Square::NUM],
}

impl Plans {
    pub const NONE: Self =
        Self { planned: [BitBoard::EMPTY; Side::NUM], by_piece: [None; Square::NUM] };

    pub fn is_empty(&self) -> bool {
        self.planned == Self::NONE.planned
    }

    pub fn of(&self, id: PieceId) -> Option<Plan> {
        self.by_piece[id.index()]
    }

    pub fn of_side(&self, side: Side) -> impl Iterator<Item = (PieceId, Plan)> {
        let ids = self.planned[side as usize].into_iter().map(PieceId);
        ids.filter_map(|id| Some((id, self.of(id)?)))
    }

    /// The squares to which a side is sending a piece.
    pub fn goals(&self, side: Side) -> BitBoard {
        let plans = self.of_side(side).filter(|(_, plan)| matches!(plan, Plan::Go { .. }));
        plans.map(|(_, plan)| plan.square()).collect()
    }

    pub fn make(&mut self, piece: Piece, plan: Plan) {
        self.planned[piece.side as usize] |= piece.id.home().bitboard();
        self.by_piece[piece.id.index()] = Some(plan);
    }

    pub fn forget(&mut self, side: Side) {
        for home in std::mem::take(&mut self.planned[side as usize]) {
            self.by_piece[home as usize] = None;
        }
    }
}
