//! How each kind of piece moves, as tables that rules may alter once, before the game.

use cozy_chess::{get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves};

use super::{Action, BitBoard, Board, Move, Rank, Role, Side, Square};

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

    pub fn leaping(leaps: impl Fn(Square) -> BitBoard) -> Self {
        let mut reach = Self::sliding(false, false);
        reach.add_leaps(leaps);
        reach
    }

    pub fn add_leaps(&mut self, leaps: impl Fn(Square) -> BitBoard) {
        for from in Square::ALL {
            self.leaps[from as usize] |= leaps(from);
            for to in leaps(from) {
                self.sources[to as usize] |= from.bitboard();
            }
        }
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
    /// How far a pawn may run straight ahead in one go, by its side and its rank from that side.
    pub pawn_runs: [[i8; Rank::NUM]; Side::NUM],
    /// Whether a pawn can get back to where it was, so that its moves are no progress.
    pub pawns_retreat: bool,
    pub promotion_squares: [BitBoard; Side::NUM],
    pub promotions: Vec<Role>,
    /// Whether a pawn is promoted also when it reaches the last rank by a capture.
    pub promotes_on_capture: bool,
}

impl Default for Movement {
    fn default() -> Self {
        Self {
            gaits: Box::new(Side::ALL.map(|side| Role::ALL.map(|role| Gait::orthodox(side, role)))),
            pawn_runs: [[0, 2, 0, 0, 0, 0, 0, 0]; Side::NUM],
            pawns_retreat: false,
            promotion_squares: Side::ALL.map(|side| Rank::Eighth.relative_to(side).bitboard()),
            promotions: vec![Role::Queen, Role::Rook, Role::Bishop, Role::Knight],
            promotes_on_capture: true,
        }
    }
}

impl Movement {
    pub fn gait(&self, side: Side, role: Role) -> &Gait {
        &self.gaits[side as usize][role as usize]
    }

    pub fn gait_mut(&mut self, side: Side, role: Role) -> &mut Gait {
        &mut self.gaits[side as usize][role as usize]
    }

    /// A pawn's move, once for each promotion if it reaches such a square.
    pub fn promoting(&self, side: Side, step: Move) -> impl Iterator<Item = Action> {
        let promotes = self.promotion_squares[side as usize].has(step.to);
        let roles = self.promotions.iter().filter(move |_| promotes).map(|&role| Some(role));
        roles
            .chain((!promotes).then_some(None))
            .map(move |promotion| Action::Move(Move { promotion, ..step }))
    }

    /// The squares that such a piece reaches without capturing, the first blocker included.
    pub fn quiet_reach(
        &self,
        side: Side,
        role: Role,
        from: Square,
        blockers: BitBoard,
    ) -> BitBoard {
        let mut reach = self.gait(side, role).quiet.from(from, blockers);
        if role == Role::Pawn {
            let run = self.pawn_runs[side as usize][from.rank().relative_to(side) as usize];
            for square in (1..=run).filter_map(|ranks| ahead(from, side, ranks)) {
                reach |= square.bitboard();
                if blockers.has(square) {
                    break;
                }
            }
        }
        reach
    }

    /// Every square to which the piece on `from` moves or captures.
    pub fn targets(&self, board: &Board, side: Side, role: Role, from: Square) -> BitBoard {
        let captures =
            self.gait(side, role).capture.from(from, board.blockers()) & board.side(!side);
        (self.quiet_reach(side, role, from, board.blockers()) - board.occupied()) | captures
    }

    /// The pieces of one side and kind that could capture on `square`.
    pub fn attackers(&self, board: &Board, square: Square, side: Side, role: Role) -> BitBoard {
        board.squares_of(side, role) & self.gait(side, role).capture.onto(square, board.blockers())
    }

    pub fn is_attacked(&self, board: &Board, square: Square, by: Side) -> bool {
        Role::ALL.into_iter().any(|role| !self.attackers(board, square, by, role).is_empty())
    }
}

/// The square so many ranks toward the side's far edge.
pub fn ahead(square: Square, side: Side, ranks: i8) -> Option<Square> {
    square.try_offset(0, if side == Side::White { ranks } else { -ranks })
}
