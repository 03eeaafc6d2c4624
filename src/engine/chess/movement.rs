//! How each kind of piece moves, as tables that rules may alter once, before the game.

use cozy_chess::{get_between_rays, get_bishop_rays, get_king_moves, get_rook_rays};

use super::{
    Action, BitBoard, Board, File, Move, MovePattern, MoveTable, Piece, Position, Rank, Role, Side,
    Square,
};

pub struct Movement {
    patterns: Box<[[MovePattern; Role::NUM]; Side::NUM]>,
    /// The kinds whose move has been altered since this was last cleared.
    pub(super) altered: [bool; Role::NUM],
    /// Whether any piece captures as a rider, such as a nightrider, which is slower to test.
    has_rides: bool,
    /// Unless they are, all pawns' attacks are found at once.
    has_altered_pawns: bool,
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
        let orthodox = |side| Role::ALL.map(|role| MovePattern::orthodox(side, role));
        Self {
            patterns: Box::new(Side::ALL.map(orthodox)),
            altered: [false; _],
            has_rides: false,
            has_altered_pawns: false,
            pawn_runs: [[0, 2, 0, 0, 0, 0, 0, 0]; Side::NUM],
            pawns_retreat: false,
            promotion_squares: Side::ALL.map(|side| Rank::Eighth.relative_to(side).bitboard()),
            promotions: vec![Role::Queen, Role::Rook, Role::Bishop, Role::Knight],
            promotes_on_capture: true,
        }
    }
}

impl Movement {
    pub fn move_pattern(&self, side: Side, role: Role) -> &MovePattern {
        &self.patterns[side as usize][role as usize]
    }

    #[inline]
    pub fn captures(&self, side: Side, role: Role) -> &MoveTable {
        &self.move_pattern(side, role).capture
    }

    /// Changes a kind's move alike for both sides.
    pub fn alter(&mut self, role: Role, edit: impl Fn(&mut MovePattern)) {
        self.altered[role as usize] = true;
        self.has_altered_pawns |= role == Role::Pawn;
        self.patterns.iter_mut().for_each(|patterns| edit(&mut patterns[role as usize]));
    }

    pub fn set_move_pattern(&mut self, side: Side, role: Role, move_pattern: MovePattern) {
        self.has_rides |= move_pattern.capture.has_rides();
        self.altered[role as usize] = true;
        self.has_altered_pawns |= role == Role::Pawn;
        self.patterns[side as usize][role as usize] = move_pattern;
    }

    /// Its non-capturing moves stay.
    pub fn remove_captures(&mut self, role: Role) {
        self.has_altered_pawns |= role == Role::Pawn;
        self.patterns
            .iter_mut()
            .for_each(|patterns| patterns[role as usize].capture = MoveTable::of(&[]));
    }

    pub fn is_orthodox(&self, role: Role) -> bool {
        let is_usual = |side| *self.move_pattern(side, role) == MovePattern::orthodox(side, role);
        Side::ALL.into_iter().all(is_usual)
    }

    /// Whether all but the pawns move as in chess.
    pub fn has_orthodox_officers(&self) -> bool {
        Role::ALL[1..].iter().all(|&role| self.is_orthodox(role))
    }

    pub fn has_double_step(&self) -> bool {
        self.pawn_runs.as_flattened().iter().any(|&run| run > 1)
    }

    pub fn has_promotion(&self) -> bool {
        self.promotion_squares.iter().any(|squares| !squares.is_empty())
    }

    /// The squares on which a pawn that went there now would be promoted.
    pub fn promotions_on(&self, board: &Board, side: Side) -> BitBoard {
        let unpromoted = if self.promotes_on_capture { BitBoard::EMPTY } else { board.side(!side) };
        self.promotion_squares[side as usize] - unpromoted
    }

    /// A pawn's move, once for each promotion if it reaches such a square.
    pub fn promoting(&self, side: Side, step: Move) -> impl Iterator<Item = Action> {
        let promotes = self.promotion_squares[side as usize].has(step.to);
        let roles = self.promotions.iter().filter(move |_| promotes).map(|&role| Some(role));
        let promotions = roles.chain((!promotes).then_some(None));
        promotions.map(move |promotion| Action::Move(Move { promotion, ..step }))
    }

    /// The squares that such a piece reaches without capturing, the first blocker included.
    #[inline]
    pub fn quiet_reach(
        &self,
        side: Side,
        role: Role,
        from: Square,
        blockers: BitBoard,
    ) -> BitBoard {
        let mut reach = self.move_pattern(side, role).quiet.from(from, blockers);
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
    #[inline]
    pub fn targets(&self, board: &Board, side: Side, role: Role, from: Square) -> BitBoard {
        let captures = self.captures(side, role).from(from, board.blockers()) & board.side(!side);
        (self.quiet_reach(side, role, from, board.blockers()) - board.occupied()) | captures
    }

    /// The pieces of one side and kind whose capturing move reaches `square`.
    #[inline]
    pub fn attackers(&self, board: &Board, square: Square, side: Side, role: Role) -> BitBoard {
        board.squares_of(side, role) & self.captures(side, role).onto(square, board.blockers())
    }

    /// The moves of those pieces to `to`, whatever stands there.
    pub fn steps_onto(
        &self,
        board: &Board,
        to: Square,
        side: Side,
        role: Role,
    ) -> impl Iterator<Item = Move> {
        let attackers = self.attackers(board, to, side, role).into_iter();
        attackers.flat_map(move |from| board.steps(side, role, Move::new(from, to)))
    }

    /// The attackers that give check, which a sick piece does not.
    pub fn checkers(&self, board: &Board, square: Square, side: Side, role: Role) -> BitBoard {
        let attackers = self.attackers(board, square, side, role);
        let mut checkers = attackers - board.sick();
        for (from, piece) in board.pieces_on(attackers & board.sick()) {
            if (piece.side, piece.role) == (side, role) && !piece.is_sick() {
                checkers |= from.bitboard();
            }
        }
        checkers
    }

    /// The squares that these pawns attack by leaps.
    #[inline]
    pub fn pawn_attacks(&self, side: Side, pawns: BitBoard) -> BitBoard {
        if self.has_altered_pawns {
            let reach = self.captures(side, Role::Pawn);
            return pawns.into_iter().fold(BitBoard::EMPTY, |all, from| all | reach.leaps(from));
        }
        BitBoard(if side == Side::White { beside(pawns) << 8 } else { beside(pawns) >> 8 })
    }

    /// Every square that a side attacks, given these blockers.
    pub fn covered(&self, board: &Board, side: Side, blockers: BitBoard) -> BitBoard {
        let mut covered = BitBoard::EMPTY;
        for role in Role::ALL {
            for from in board.squares_of(side, role) {
                covered |= self.captures(side, role).from(from, blockers);
            }
        }
        covered
    }

    pub fn is_attacked(&self, board: &Board, square: Square, by: Side) -> bool {
        let leapers =
            |role| board.squares_of(by, role) & self.captures(by, role).sources[square as usize];
        let is_clear = |way: BitBoard| way.is_disjoint(board.blockers());
        let is_reached = Role::ALL.into_iter().any(|role| !leapers(role).is_empty())
            || self.slider_paths(board, square, by).any(is_clear)
            || (self.has_rides && self.rider_paths(board, square, by).any(is_clear));
        let has_healthy_attacker =
            || Role::ALL.into_iter().any(|role| !self.checkers(board, square, by, role).is_empty());
        is_reached && (board.sick().is_empty() || has_healthy_attacker())
    }

    /// The squares that each slider of `by` would cross on its way to `square`.
    #[inline]
    fn slider_paths(
        &self,
        board: &Board,
        square: Square,
        by: Side,
    ) -> impl Iterator<Item = BitBoard> {
        let [mut straight, mut diagonal] = [BitBoard::EMPTY; 2];
        for role in Role::ALL {
            let (reach, pieces) = (self.captures(by, role), board.squares_of(by, role));
            straight |= if reach.straight { pieces } else { BitBoard::EMPTY };
            diagonal |= if reach.diagonal { pieces } else { BitBoard::EMPTY };
        }
        let sliders = (straight & get_rook_rays(square)) | (diagonal & get_bishop_rays(square));
        sliders.into_iter().map(move |from| get_between_rays(from, square))
    }

    /// The same for each rider.
    fn rider_paths(
        &self,
        board: &Board,
        square: Square,
        by: Side,
    ) -> impl Iterator<Item = BitBoard> {
        let of_kind =
            move |role| self.captures(by, role).rider_paths(board.squares_of(by, role), square);
        Role::ALL.into_iter().flat_map(of_kind)
    }

    /// The pieces of either side between `square` and a slider or rider of `by`, where one move
    /// could clear the line.
    pub fn pin_blockers(&self, board: &Board, square: Square, by: Side) -> BitBoard {
        let add = |all: BitBoard, way: BitBoard| {
            let between = way & board.blockers();
            if (between - board.sick()).len() <= 2 { all | between } else { all }
        };
        let pinned = self.slider_paths(board, square, by).fold(BitBoard::EMPTY, add);
        if self.has_rides { self.rider_paths(board, square, by).fold(pinned, add) } else { pinned }
    }

    /// The pieces of `by` that attack `square`, and the squares on which they could be blocked.
    pub fn attack_lines(&self, board: &Board, square: Square, by: Side) -> BitBoard {
        let attackers = Role::ALL.map(|role| self.attackers(board, square, by, role));
        let ways = self.slider_paths(board, square, by).chain(self.rider_paths(board, square, by));
        let clear = ways.filter(|way| way.is_disjoint(board.blockers()));
        clear.chain(attackers).fold(BitBoard::EMPTY, |all, more| all | more)
    }

    /// Where the pawn stands that this move captures en passant.
    #[inline]
    pub fn passed_pawn(&self, position: &Position, step: Move) -> Option<Square> {
        position.en_passant.has(step.to).then_some(())?;
        self.passed_by(position.mover(step)?, step, position.en_passant)
    }

    /// The same for a given piece, when pawns have just crossed these squares.
    pub fn passed_by(&self, piece: Piece, step: Move, crossed: BitBoard) -> Option<Square> {
        let crossed = Some(step.to).filter(|&to| crossed.has(to) && piece.role == Role::Pawn)?;
        let is_diagonal_step = diagonal_steps(step.from).has(crossed)
            && self.captures(piece.side, Role::Pawn).leaps(step.from).has(crossed);
        // A player who moves twice running must not take their own pawn.
        let is_theirs = crossed.rank().relative_to(piece.side) >= Rank::Fifth;
        ahead(crossed, !piece.side, 1).filter(|_| is_diagonal_step && is_theirs)
    }
}

/// Every square that is a king's step from any of these.
pub fn around(squares: BitBoard) -> BitBoard {
    let beside = beside(squares);
    let rows = beside | squares.0;
    BitBoard(beside | rows << 8 | rows >> 8)
}

fn beside(squares: BitBoard) -> u64 {
    (squares - File::H.bitboard()).0 << 1 | (squares - File::A.bitboard()).0 >> 1
}

pub fn diagonal_steps(square: Square) -> BitBoard {
    get_king_moves(square) & get_bishop_rays(square)
}

pub fn straight_steps(square: Square) -> BitBoard {
    get_king_moves(square) & get_rook_rays(square)
}

#[inline]
pub fn back_rank(side: Side) -> BitBoard {
    Rank::First.relative_to(side).bitboard()
}

/// The square so many ranks toward the side's far edge.
pub fn ahead(square: Square, side: Side, ranks: i8) -> Option<Square> {
    square.try_offset(0, if side == Side::White { ranks } else { -ranks })
}

/// Chebyshev distance: the number of king moves.
#[inline]
pub fn distance(from: Square, to: Square) -> i32 {
    static DISTANCES: [[u8; Square::NUM]; Square::NUM] = {
        let (mut distances, mut index) = ([[0; _]; _], 0);
        while index < Square::NUM * Square::NUM {
            let (from, to) = (index / Square::NUM, index % Square::NUM);
            let (files, ranks) = ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8));
            distances[from][to] = if files > ranks { files } else { ranks } as u8;
            index += 1;
        }
        distances
    };
    DISTANCES[from as usize][to as usize].into()
}
