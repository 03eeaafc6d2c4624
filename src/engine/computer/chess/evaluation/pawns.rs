//! Pawn structure, for variants whose pawns move along files. Bitboards are flipped so that our
//! pawns move up.

use super::{
    piece_squares::PieceSquareTables,
    pieces::Attacks,
    terms::{Tally, Term::*},
};
use crate::engine::chess::{BitBoard, File, Position, Rank, Role, Side, Square, distance};

fn ahead(squares: BitBoard) -> BitBoard {
    BitBoard(squares.0 << 8)
}

fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::H.bitboard()).0 << 1 | (squares - File::A.bitboard()).0 >> 1)
}

fn all_ahead(squares: BitBoard) -> BitBoard {
    BitBoard([8, 16, 32].iter().fold(squares.0 << 8, |all, ranks| all | all << ranks))
}

fn all_behind(squares: BitBoard) -> BitBoard {
    all_ahead(squares.flip_ranks()).flip_ranks()
}

fn files(squares: BitBoard) -> BitBoard {
    squares | all_ahead(squares) | all_behind(squares)
}

#[inline(always)]
fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

#[inline(always)]
pub fn count_structure(
    piece_squares: &PieceSquareTables,
    position: &Position,
    us: Side,
    theirs: &Attacks,
    tally: &mut impl Tally,
) {
    let board = &position.board;
    let turned = |squares: BitBoard| if us == Side::White { squares } else { squares.flip_ranks() };
    let own = |role| turned(board.squares_of(us, role));
    let (ours, their_pawns) = (own(Role::Pawn), turned(board.squares_of(!us, Role::Pawn)));
    let (our_files, their_files, occupied) =
        (files(ours), files(their_pawns), turned(board.occupied()));
    let (guarded, contested) = (beside(ahead(ours)), beside(all_behind(their_pawns)));
    let rank = |pawn: Square| piece_squares.pawn_rank(us, pawn.relative_to(us));

    let unsupported = ours - beside(ours | all_ahead(ours));
    tally.add(us, Structure.at(0), count(ours & all_ahead(ours)));
    tally.add(us, Structure.at(1), count(ours - beside(our_files)));
    tally.add(us, Structure.at(3), count(ahead(ours) & occupied));
    tally.add(us, Structure.at(5), count(unsupported - their_files));
    for pawn in ours & (guarded | beside(ours)) {
        tally.add(us, Connected.at(rank(pawn)), 1);
        tally.add(us, Structure.at(2), guarded.has(pawn).into());
    }

    let kings = [us, !us].map(|side| turned(board.squares_of(side, Role::King)).next_square());
    let is_bare = (board.side(!us) - board.role(Role::Pawn) - board.role(Role::King)).is_empty();
    for pawn in ours - contested - all_behind(their_pawns | ours) {
        let (rank, step) = (rank(pawn), ahead(pawn.bitboard()));
        tally.add(us, Passed.at(rank), 1);
        tally.add(us, PassedFree.at(rank), step.is_disjoint(occupied | turned(theirs.all)).into());
        for (king, slot) in kings.into_iter().zip(6..) {
            let distance =
                king.zip(step.next_square()).map_or(3, |(king, step)| distance(king, step));
            tally.add(us, Structure.at(slot), (rank as i32 - 2).max(0) * (distance.min(5) - 3));
        }
        let path = all_ahead(pawn.bitboard());
        if let Some(king) = kings[1].filter(|_| is_bare && path.is_disjoint(occupied)) {
            let goal = Square::new(pawn.file(), Rank::Eighth);
            let chase = distance(king, goal) - i32::from(position.turn != us);
            tally.add(us, Structure.at(4), (chase > distance(pawn, goal).min(5)).into());
        }
    }

    if let Some(king) = kings[0] {
        let row = king.bitboard() | beside(king.bitboard());
        let [first, second] = [ahead(row), ahead(ahead(row))];
        tally.add(us, Shelter.at(0), count(first & ours));
        tally.add(us, Shelter.at(1), count(second & ours));
        tally.add(us, Shelter.at(2), count(row - our_files));
        tally.add(us, Shelter.at(3), count(row - our_files - their_files));
        tally.add(us, Shelter.at(4), count((first | second | ahead(second)) & their_pawns));
    }
    tally.add(us, Placement.at(1), count(own(Role::Rook) - our_files - their_files));
    tally.add(us, Placement.at(2), count((own(Role::Rook) & their_files) - our_files));
    tally.add(us, Placement.at(3), count((own(Role::Knight) & guarded) - contested));
    for shade in [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES] {
        if !own(Role::Bishop).is_disjoint(shade) {
            tally.add(us, Placement.at(7), (ours & shade).len() as i32 - 3);
        }
    }
}
