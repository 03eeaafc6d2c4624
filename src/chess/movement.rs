//! How each kind of piece moves, as tables that rules may alter once, before the game.

use cozy_chess::{get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves};

use super::{BitBoard, Board, Rank, Role, Side, Square};

/// The squares that a piece reaches in one way of moving.
#[derive(Clone)]
pub struct Reach {
    leaps: [BitBoard; Square::NUM],
    /// `leaps` backwards: from where each square is reached.
    sources: [BitBoard; Square::NUM],
    straight: bool,
    diagonal: bool,
}

impl Reach {
    fn sliding(straight: bool, diagonal: bool) -> Self {
        let none = [BitBoard::EMPTY; Square::NUM];
        Self { leaps: none, sources: none, straight, diagonal }
    }

    fn leaping(leaps: impl Fn(Square) -> BitBoard) -> Self {
        let mut reach = Self::sliding(false, false);
        for from in Square::ALL {
            reach.leaps[from as usize] = leaps(from);
            for to in leaps(from) {
                reach.sources[to as usize] |= from.bitboard();
            }
        }
        reach
    }

    pub fn from(&self, square: Square, blockers: BitBoard) -> BitBoard {
        self.leaps[square as usize] | self.slides(square, blockers)
    }

    fn onto(&self, square: Square, blockers: BitBoard) -> BitBoard {
        self.sources[square as usize] | self.slides(square, blockers)
    }

    fn slides(&self, square: Square, blockers: BitBoard) -> BitBoard {
        let mut squares = BitBoard::EMPTY;
        if self.straight {
            squares |= get_rook_moves(square, blockers);
        }
        if self.diagonal {
            squares |= get_bishop_moves(square, blockers);
        }
        squares
    }
}

/// How one side's pieces of one kind go to empty squares, and how they capture.
#[derive(Clone)]
pub struct Gait {
    pub quiet: Reach,
    pub capture: Reach,
}

impl Gait {
    fn orthodox(side: Side, role: Role) -> Self {
        let both = |reach: Reach| Self { quiet: reach.clone(), capture: reach };
        match role {
            Role::Pawn => Self {
                quiet: Reach::leaping(|from| ahead(from, side, 1).into_iter().collect()),
                capture: Reach::leaping(|from| cozy_chess::get_pawn_attacks(from, side)),
            },
            Role::Knight => both(Reach::leaping(get_knight_moves)),
            Role::Bishop => both(Reach::sliding(false, true)),
            Role::Rook => both(Reach::sliding(true, false)),
            Role::Queen => both(Reach::sliding(true, true)),
            Role::King => both(Reach::leaping(get_king_moves)),
        }
    }
}

pub struct Movement {
    gaits: Box<[[Gait; Role::NUM]; Side::NUM]>,
    /// Whether a pawn is promoted also when it reaches the last rank by a capture.
    pub promotes_on_capture: bool,
}

impl Default for Movement {
    fn default() -> Self {
        let gaits = Side::ALL.map(|side| Role::ALL.map(|role| Gait::orthodox(side, role)));
        Self { gaits: Box::new(gaits), promotes_on_capture: true }
    }
}

impl Movement {
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    pub fn gait(&self, side: Side, role: Role) -> &Gait {
        &self.gaits[side as usize][role as usize]
    }

    pub fn promotion_squares(&self, side: Side) -> BitBoard {
        Rank::Eighth.relative_to(side).bitboard()
    }

    /// The empty squares to which such a piece goes among these `blockers`.
    pub fn quiet_targets(
        &self,
        side: Side,
        role: Role,
        from: Square,
        blockers: BitBoard,
    ) -> BitBoard {
        let mut targets = self.gait(side, role).quiet.from(from, blockers);
        if role == Role::Pawn
            && from.rank() == Rank::Second.relative_to(side)
            && ahead(from, side, 1).is_some_and(|crossed| !blockers.has(crossed))
        {
            targets |= ahead(from, side, 2).into_iter().collect::<BitBoard>();
        }
        targets - blockers
    }

    /// Every square to which the piece on `from` moves or captures.
    pub fn targets(&self, board: &Board, side: Side, role: Role, from: Square) -> BitBoard {
        let captures = self.gait(side, role).capture.from(from, board.occupied());
        self.quiet_targets(side, role, from, board.occupied()) | (captures & board.side(!side))
    }

    /// The pieces of one side and kind that could capture on `square`.
    pub fn attackers(&self, board: &Board, square: Square, side: Side, role: Role) -> BitBoard {
        board.squares_of(side, role) & self.gait(side, role).capture.onto(square, board.occupied())
    }

    pub fn is_attacked(&self, board: &Board, square: Square, by: Side) -> bool {
        Role::ALL.into_iter().any(|role| !self.attackers(board, square, by, role).is_empty())
    }
}

/// The square so many ranks toward the side's far edge.
pub fn ahead(square: Square, side: Side, ranks: i8) -> Option<Square> {
    square.try_offset(0, if side == Side::White { ranks } else { -ranks })
}
