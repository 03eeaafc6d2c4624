//! The squares that one kind of piece reaches, as tables.

use cozy_chess::{get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves};

use super::{BitBoard, Role, Side, Square, movement::ahead};

/// Files to the right, and ranks up.
pub type Offset = (i8, i8);

/// The range of an unlimited slide.
pub const FAR: u8 = 7;

const STRAIGHT: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [Offset; 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

/// The target squares of one piece's moves, or of its captures.
#[derive(Clone, PartialEq)]
pub struct MoveTable {
    leaps: [BitBoard; Square::NUM],
    /// `leaps` backwards: from where each square is reached.
    pub(super) sources: [BitBoard; Square::NUM],
    pub(super) straight: bool,
    pub(super) diagonal: bool,
    rides: Vec<Ride>,
}

impl MoveTable {
    fn sliding(straight: bool, diagonal: bool) -> Self {
        let none = [BitBoard::EMPTY; Square::NUM];
        Self { leaps: none, sources: none, straight, diagonal, rides: Vec::new() }
    }

    /// Each entry is a step and its range.
    pub fn of(lines: &[(Offset, u8)]) -> Self {
        let slides = |steps: &[Offset]| steps.iter().all(|&step| lines.contains(&(step, FAR)));
        let (straight, diagonal) = (slides(&STRAIGHT), slides(&DIAGONAL));
        let mut reach = Self::sliding(straight, diagonal);
        let is_covered =
            |step| (straight && STRAIGHT.contains(&step)) || (diagonal && DIAGONAL.contains(&step));
        for &(step @ (files, ranks), most) in lines {
            if most == 1 {
                reach.add_leaps(|from| from.try_offset(files, ranks).into_iter().collect());
            } else if !is_covered(step) {
                reach.rides.push(Ride::new(step, most));
            }
        }
        reach
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::of(&[])
    }

    pub(super) fn has_rides(&self) -> bool {
        !self.rides.is_empty()
    }

    /// For each of `riders` that would ride onto `square`, the squares that it would cross.
    pub(super) fn rider_paths(
        &self,
        riders: BitBoard,
        square: Square,
    ) -> impl Iterator<Item = BitBoard> {
        self.rides.iter().flat_map(move |ride| {
            let backward = ride.backward[square as usize];
            (backward & riders).into_iter().map(move |from| ride.forward[from as usize] & backward)
        })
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

    pub fn add_queens_lines(&mut self) {
        (self.straight, self.diagonal) = (true, true);
    }

    pub fn leaps(&self, square: Square) -> BitBoard {
        self.leaps[square as usize]
    }

    #[inline]
    pub fn from(&self, square: Square, blockers: BitBoard) -> BitBoard {
        self.leaps[square as usize] | self.slides(square, blockers, Ride::from)
    }

    #[inline]
    pub fn onto(&self, square: Square, blockers: BitBoard) -> BitBoard {
        self.sources[square as usize] | self.slides(square, blockers, Ride::onto)
    }

    #[inline]
    fn slides(&self, square: Square, blockers: BitBoard, along: Along) -> BitBoard {
        let mut squares = BitBoard::EMPTY;
        if self.has_rides() {
            squares = self.rider_targets(square, blockers, along);
        }
        if self.straight {
            squares |= get_rook_moves(square, blockers);
        }
        if self.diagonal {
            squares |= get_bishop_moves(square, blockers);
        }
        squares
    }

    #[cold]
    fn rider_targets(&self, square: Square, blockers: BitBoard, along: Along) -> BitBoard {
        self.rides.iter().fold(BitBoard::EMPTY, |all, ride| all | along(ride, square, blockers))
    }
}

/// How one side's pieces of one kind go to empty squares, and how they capture.
#[derive(Clone, PartialEq)]
pub struct MovePattern {
    pub quiet: MoveTable,
    pub capture: MoveTable,
}

impl MovePattern {
    pub fn orthodox(side: Side, role: Role) -> Self {
        let both = |reach: MoveTable| Self { quiet: reach.clone(), capture: reach };
        match role {
            Role::Pawn => Self {
                quiet: MoveTable::leaping(|from| ahead(from, side, 1).into_iter().collect()),
                capture: MoveTable::leaping(|from| cozy_chess::get_pawn_attacks(from, side)),
            },
            Role::Knight => both(MoveTable::leaping(get_knight_moves)),
            Role::Bishop => both(MoveTable::sliding(false, true)),
            Role::Rook => both(MoveTable::sliding(true, false)),
            Role::Queen => both(MoveTable::sliding(true, true)),
            Role::King => both(MoveTable::leaping(get_king_moves)),
        }
    }
}

/// [`Ride::from`] or [`Ride::onto`].
type Along = fn(&Ride, Square, BitBoard) -> BitBoard;

/// A step that is repeated over empty squares, other than along all of a rook's or a bishop's lines.
#[derive(Clone, PartialEq)]
struct Ride {
    forward: [BitBoard; Square::NUM],
    backward: [BitBoard; Square::NUM],
    /// Whether it goes toward squares of a higher index.
    is_ascending: bool,
}

impl Ride {
    fn new((files, ranks): Offset, most: u8) -> Self {
        let rays = |sign: i8| {
            let next = |square: &Square| square.try_offset(sign * files, sign * ranks);
            Square::ALL
                .map(|from| std::iter::successors(next(&from), next).take(most.into()).collect())
        };
        Self { forward: rays(1), backward: rays(-1), is_ascending: (ranks, files) > (0, 0) }
    }

    fn from(&self, square: Square, blockers: BitBoard) -> BitBoard {
        up_to_blocker(self.forward[square as usize], blockers, self.is_ascending)
    }

    fn onto(&self, square: Square, blockers: BitBoard) -> BitBoard {
        up_to_blocker(self.backward[square as usize], blockers, !self.is_ascending)
    }
}

fn up_to_blocker(ray: BitBoard, blockers: BitBoard, is_ascending: bool) -> BitBoard {
    let met = (ray & blockers).0;
    let open = if is_ascending { met ^ met.wrapping_sub(1) } else { u64::MAX << (met | 1).ilog2() };
    ray & BitBoard(open)
}
