//! Maps each square to its features, which depend on the variant's direction of play.

use super::terms::{FIRST_OF_TABLES, Tally, Term};
use crate::engine::chess::{BitBoard, Movement, Piece, Role, Ruleset, Side, Square};

pub struct PieceSquareTables {
    /// How far on a square is for a side's pawn, from 0 to 6, which is one step from promotion.
    pawn_ranks: [[u8; Square::NUM]; Side::NUM],
    /// The same for its other pieces, from 0 to 7.
    ranks: [[u8; Square::NUM]; Side::NUM],
    /// From 0 at the edge to 3 in the middle.
    files: [u8; Square::NUM],
    /// White's square that is like each of a side's.
    mirrored: [[Square; Square::NUM]; Side::NUM],
    /// Turns Black's squares into White's that are like them.
    pub black_view: fn(BitBoard) -> BitBoard,
    /// Whether pawns keep to their files, so that their structure means something.
    pub has_pawn_files: bool,
}

impl PieceSquareTables {
    pub fn new(rules: &Ruleset) -> Self {
        let (movement, is_diagonal) = (&rules.setup.movement, rules.setup.is_diagonal);
        let are_abreast = rules.eval_hints().ignores_squares;
        let black_view: fn(BitBoard) -> BitBoard = match () {
            _ if are_abreast => BitBoard::flip_files,
            _ if is_diagonal => |squares| squares.flip_files().flip_ranks(),
            _ => BitBoard::flip_ranks,
        };
        let mirror = |side: Side, square: Square| match side {
            Side::White => square,
            Side::Black => black_view(square.bitboard()).next_square().unwrap_or(square),
        };
        let rank = |side: Side, square: Square| {
            let square = mirror(side, square);
            let (rank, file) = (square.rank() as u8, square.file() as u8);
            if is_diagonal { (rank + 7 - file) / 2 } else { rank }
        };
        let file = |square: Square| match (square.file() as u8, square.rank() as u8) {
            (file, rank) if is_diagonal => 3 - (file + rank).abs_diff(7) / 2,
            (file, _) => file.min(7 - file),
        };
        let pawn = &movement.move_pattern(Side::White, Role::Pawn).quiet;
        Self {
            pawn_ranks: Side::ALL.map(|side| pawn_ranks(movement, side)),
            ranks: Side::ALL.map(|side| Square::ALL.map(|square| rank(side, square))),
            files: Square::ALL.map(file),
            mirrored: Side::ALL.map(|side| Square::ALL.map(|square| mirror(side, square))),
            black_view,
            has_pawn_files: !are_abreast
                && pawn.from(Square::E4, BitBoard::EMPTY) == Square::E5.bitboard(),
        }
    }

    pub fn pawn_rank(&self, side: Side, square: Square) -> usize {
        self.pawn_ranks[side as usize][square as usize].into()
    }

    /// The features of one healthy piece on one square: its kind, rank, file and square.
    pub fn place(&self, side: Side, role: Role, square: Square) -> [usize; 4] {
        use Term::*;
        let rank = match role {
            Role::Pawn => self.pawn_rank(side, square),
            _ => self.ranks[side as usize][square as usize].into(),
        };
        let ranks =
            [PawnRank, KnightRank, BishopRank, RookRank, QueenRank, KingRank][role as usize];
        let files = [PawnAndKnightFile, BishopAndRookFile, QueenAndKingFile][role as usize / 2];
        let file = role as usize % 2 * 4 + usize::from(self.files[square as usize]);
        let table = FIRST_OF_TABLES + role as usize * Square::NUM;
        let square = self.mirrored[side as usize][square as usize];
        [Material.at(role as usize), ranks.at(rank), files.at(file), table + square as usize]
    }

    pub fn count(&self, piece: Piece, square: Square, tally: &mut impl Tally) {
        for feature in self.place(piece.side, piece.role, square) {
            tally.add(piece.side, feature, 1);
        }
    }
}

fn pawn_ranks(movement: &Movement, side: Side) -> [u8; Square::NUM] {
    let (mut ranks, mut reached) = ([0; Square::NUM], movement.promotion_squares[side as usize]);
    let step = &movement.move_pattern(side, Role::Pawn).quiet;
    for rank in (1..=6).rev() {
        let nearer = (!reached).into_iter().filter(|&from| !step.leaps(from).is_disjoint(reached));
        let nearer: BitBoard = nearer.collect();
        nearer.into_iter().for_each(|square| ranks[square as usize] = rank);
        reached |= nearer;
    }
    ranks
}
