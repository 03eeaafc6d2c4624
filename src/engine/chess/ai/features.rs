//! Counts the features of one side's position. How pieces move comes from the variant's tables.

use cozy_chess::get_king_moves;

use super::weights::Term;
use crate::engine::chess::{
    BitBoard, Board, Movement, Position, Rank, Role, Ruleset, Side, Square,
};

/// The usual number of safe squares of each kind.
const USUAL_MOBILITY: [i32; Role::NUM] = [0, 4, 6, 6, 12, 0];

/// Takes each feature, as its term, its slot and its count.
pub trait Tally: FnMut(Term, usize, i32) {}
impl<F: FnMut(Term, usize, i32)> Tally for F {}

/// What is worked out about the board once for each variant.
pub struct Geography {
    /// How far on a square is for a side's pawn, from 0 to 6, which is one step from promotion.
    pawn_ranks: [[u8; Square::NUM]; Side::NUM],
    /// The same for its other pieces, from 0 to 7.
    ranks: [[u8; Square::NUM]; Side::NUM],
    /// From 0 at the edge to 3 in the middle.
    files: [u8; Square::NUM],
    /// Where an enemy pawn could stop a pawn on this square.
    spans: [[BitBoard; Square::NUM]; Side::NUM],
    /// Whether pawns keep to their files, so that their structure means something.
    has_pawn_files: bool,
}

/// The squares that one side attacks.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    pub by_role: [BitBoard; Role::NUM],
    pub all: BitBoard,
}

impl Geography {
    pub fn new(rules: &Ruleset) -> Self {
        let (movement, is_diagonal) = (&rules.setup.movement, rules.setup.is_diagonal);
        let rank = |side: Side, square: Square| {
            let (rank, file) = (square.rank().relative_to(side) as u8, square.file() as u8);
            let leftward = if side == Side::White { 7 - file } else { file };
            if is_diagonal { (rank + leftward) / 2 } else { rank }
        };
        let file = |square: Square| match (square.file() as u8, square.rank() as u8) {
            (file, rank) if is_diagonal => 3 - (file + rank).abs_diff(7) / 2,
            (file, _) => file.min(7 - file),
        };
        let span = |side, from: Square| {
            let files = from.file().bitboard() | from.file().adjacent();
            files.into_iter().filter(|&square| rank(side, square) > rank(side, from)).collect()
        };
        let pawn = &movement.gait(Side::White, Role::Pawn).quiet;
        Self {
            pawn_ranks: Side::ALL.map(|side| pawn_ranks(movement, side)),
            ranks: Side::ALL.map(|side| Square::ALL.map(|square| rank(side, square))),
            files: Square::ALL.map(file),
            spans: Side::ALL.map(|side| Square::ALL.map(|square| span(side, square))),
            has_pawn_files: pawn.from(Square::E4, BitBoard::EMPTY) == Square::E5.bitboard(),
        }
    }

    pub fn pawn_rank(&self, side: Side, square: Square) -> usize {
        self.pawn_ranks[side as usize][square as usize].into()
    }

    /// The features of one piece on one square.
    pub fn place(&self, side: Side, role: Role, square: Square, tally: &mut impl Tally) {
        use Term::*;
        let rank = match role {
            Role::Pawn => self.pawn_rank(side, square),
            _ => self.ranks[side as usize][square as usize].into(),
        };
        tally(
            [PawnRank, KnightRank, BishopRank, RookRank, QueenRank, KingRank][role as usize],
            rank,
            1,
        );
        let files = [PawnAndKnightFile, BishopAndRookFile, QueenAndKingFile][role as usize / 2];
        tally(files, role as usize % 2 * 4 + usize::from(self.files[square as usize]), 1);
    }

    /// Everything but material, places and threats. Returns what the side attacks.
    pub fn activity(
        &self,
        movement: &Movement,
        position: &Position,
        us: Side,
        pawn_attacks: [BitBoard; Side::NUM],
        tally: &mut impl Tally,
    ) -> Attacks {
        let board = &position.board;
        let mut attacks = Attacks::default();
        attacks.by_role[Role::Pawn as usize] = pawn_attacks[us as usize];
        let their_king = board.squares_of(!us, Role::King).next_square();
        let zone =
            their_king.map_or(BitBoard::EMPTY, |king| get_king_moves(king) | king.bitboard());
        let (safe, mut attackers) = (!board.side(us) - pawn_attacks[!us as usize], 0);

        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King] {
            for from in board.squares_of(us, role) {
                let reach = movement.gait(us, role).capture.from(from, board.blockers());
                attacks.by_role[role as usize] |= reach;
                if role == Role::King {
                    continue;
                }
                let mobility = (reach & safe).len() as i32;
                tally(Term::Mobility, role as usize, mobility - USUAL_MOBILITY[role as usize]);
                tally(Term::Cramped, role as usize, (mobility <= 2).into());
                if !reach.is_disjoint(zone) {
                    attackers += 1;
                    tally(Term::KingAttack, role as usize, (reach & zone).len() as i32);
                }
            }
        }
        tally(Term::KingAttackers, attackers.min(5), 1);
        tally(Term::Placement, 0, (board.squares_of(us, Role::Bishop).len() > 1).into());
        tally(Term::Placement, 4, (position.turn == us).into());
        let home = Rank::First.relative_to(us).bitboard();
        tally(Term::Placement, 5, (!position.castling.is_disjoint(home)).into());
        if self.has_pawn_files {
            self.structure(board, us, pawn_attacks[us as usize], tally);
        }
        attacks.all = attacks.by_role.iter().fold(BitBoard::EMPTY, |all, &more| all | more);
        attacks
    }

    fn structure(&self, board: &Board, us: Side, guarded: BitBoard, tally: &mut impl Tally) {
        let [ours, theirs] = [us, !us].map(|side| board.squares_of(side, Role::Pawn));
        let kings = [us, !us].map(|side| board.squares_of(side, Role::King).next_square());
        tally(Term::Structure, 2, (ours & guarded).len() as i32);
        for pawn in ours {
            let (span, beside) = (self.spans[us as usize][pawn as usize], pawn.file().adjacent());
            let path = span & pawn.file().bitboard();
            tally(Term::Structure, 0, (!path.is_disjoint(ours)).into());
            tally(Term::Structure, 1, beside.is_disjoint(ours).into());
            tally(
                Term::Structure,
                3,
                (!(beside & pawn.rank().bitboard()).is_disjoint(ours)).into(),
            );
            if span.is_disjoint(theirs) && path.is_disjoint(ours) {
                let rank = self.pawn_rank(us, pawn);
                tally(Term::Passed, rank, 1);
                tally(Term::PassedFree, rank, path.is_disjoint(board.occupied()).into());
                for (king, slot) in kings.into_iter().zip(6..) {
                    let distance = king.map_or(4, |king| distance(king, pawn));
                    tally(Term::Structure, slot, (rank as i32 - 2).max(0) * (distance - 3));
                }
            }
        }
        if let Some(king) = kings[0] {
            let before = self.spans[us as usize][king as usize];
            let near = get_king_moves(king)
                .into_iter()
                .fold(BitBoard::EMPTY, |all, at| all | get_king_moves(at));
            tally(Term::Structure, 4, (before & near & ours).len() as i32);
            let files = (get_king_moves(king) & king.rank().bitboard()) | king.bitboard();
            let bare =
                files.into_iter().filter(|square| square.file().bitboard().is_disjoint(ours));
            tally(Term::Structure, 5, bare.count() as i32);
        }
        for rook in board.squares_of(us, Role::Rook) {
            let file = rook.file().bitboard();
            tally(
                Term::Placement,
                if file.is_disjoint(theirs) { 1 } else { 2 },
                file.is_disjoint(ours).into(),
            );
        }
        for knight in board.squares_of(us, Role::Knight) & guarded {
            let chasers = self.spans[us as usize][knight as usize] - knight.file().bitboard();
            tally(Term::Placement, 3, chasers.is_disjoint(theirs).into());
        }
    }
}

pub fn pawn_attacks(movement: &Movement, board: &Board, side: Side) -> BitBoard {
    let reach = &movement.gait(side, Role::Pawn).capture;
    board
        .squares_of(side, Role::Pawn)
        .into_iter()
        .fold(BitBoard::EMPTY, |all, from| all | reach.leaps(from))
}

pub fn threats(board: &Board, us: Side, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    let enemies = |role| board.squares_of(!us, role);
    let (by, pawns) = (|role: Role| ours.by_role[role as usize], enemies(Role::Pawn));
    let (officers, loose) = (board.side(!us) - pawns - enemies(Role::King), ours.all - theirs.all);
    let threats = [
        by(Role::Pawn) & officers,
        (by(Role::Knight) | by(Role::Bishop)) & (enemies(Role::Rook) | enemies(Role::Queen)),
        by(Role::Rook) & enemies(Role::Queen),
        loose & officers,
        loose & pawns,
    ];
    threats
        .into_iter()
        .enumerate()
        .for_each(|(slot, squares)| tally(Term::Threat, slot, squares.len() as i32));
}

/// In moves of a king.
pub fn distance(from: Square, to: Square) -> i32 {
    (from.file() as i32 - to.file() as i32).abs().max((from.rank() as i32 - to.rank() as i32).abs())
}

fn pawn_ranks(movement: &Movement, side: Side) -> [u8; Square::NUM] {
    let (mut ranks, mut reached) = ([0; Square::NUM], movement.promotion_squares[side as usize]);
    let step = &movement.gait(side, Role::Pawn).quiet;
    for rank in (1..=6).rev() {
        let nearer = (!reached).into_iter().filter(|&from| !step.leaps(from).is_disjoint(reached));
        let nearer: BitBoard = nearer.collect();
        nearer.into_iter().for_each(|square| ranks[square as usize] = rank);
        reached |= nearer;
    }
    ranks
}
