//! How a piece on a dark square moves as a checker.

use cozy_chess::get_pawn_attacks;

use crate::engine::chess::{movement::diagonal_steps, rules::prelude::*};

/// The squares next to `from` toward which this piece may go.
fn neighbours(piece: Piece, from: Square) -> impl Iterator<Item = Square> {
    if piece.is_crowned { diagonal_steps(from) } else { get_pawn_attacks(from, piece.side) }
        .into_iter()
}

/// A side's checkers among those on `squares`.
fn checkers(board: &Board, side: Side, squares: BitBoard) -> impl Iterator<Item = (Piece, Route)> {
    (board.side(side) & BitBoard::DARK_SQUARES & squares).into_iter().flat_map(move |from| {
        board.movers(from, side).map(move |(piece, nth)| (piece, Route::new(from, nth)))
    })
}

pub fn steps(board: &Board, side: Side) -> impl Iterator<Item = Route> {
    checkers(board, side, BitBoard::FULL).flat_map(|(piece, start)| {
        let empty = neighbours(piece, start.from).filter(|&to| !board.occupied().has(to));
        empty.filter_map(move |to| start.then(to))
    })
}

/// One step by a piece that stands alone and is no king, found without listing them all.
pub fn any_step(board: &Board, side: Side) -> Option<Route> {
    let own = (board.side(side) & BitBoard::DARK_SQUARES) - board.shared() - board.role(Role::King);
    own.into_iter().find_map(|from| {
        Route::new(from, 0).then((get_pawn_attacks(from, side) - board.occupied()).next_square()?)
    })
}

/// Each goes on for as long as it can.
pub fn jumps(board: &Board, side: Side) -> Vec<Route> {
    let mut routes = Vec::new();
    let victims = (board.side(!side) & BitBoard::DARK_SQUARES) - BitBoard::EDGES;
    let near =
        victims.into_iter().fold(BitBoard::EMPTY, |all, victims| all | diagonal_steps(victims));
    for (piece, start) in checkers(board, side, near) {
        let occupied = board.occupied() - (start.from.bitboard() - board.shared());
        extend(piece, start, occupied, victims, &mut routes);
    }
    routes
}

fn extend(
    piece: Piece,
    route: Route,
    occupied: BitBoard,
    victims: BitBoard,
    routes: &mut Vec<Route>,
) {
    let (from, found) = (route.end(), routes.len());
    for over in neighbours(piece, from).filter(|&over| victims.has(over)) {
        let (files, ranks) =
            (over.file() as i8 - from.file() as i8, over.rank() as i8 - from.rank() as i8);
        let beyond = over.try_offset(files, ranks);
        if let Some(longer) = beyond.filter(|&to| !occupied.has(to)).and_then(|to| route.then(to)) {
            extend(piece, longer, occupied, victims - over.bitboard(), routes);
        }
    }
    if routes.len() == found && route.is_jump() {
        routes.push(route);
    }
}

pub fn hop(change: &mut Change, route: Route) {
    let Some(piece) = change.action.endpoints().and_then(|step| change.position.mover(step)) else {
        return;
    };
    for at in route.hops().skip(1).map(|hop| hop.from) {
        change.show(Effect::Alighted { piece, at });
    }
    route.jumped().for_each(|at| change.capture_on(piece, at, false));
    change.move_piece(piece.id, route.end());
    if is_on_far_rank(piece, route.end()) {
        change.alter(piece.id, |piece| piece.is_crowned = true);
    }
}

pub fn is_on_far_rank(piece: Piece, square: Square) -> bool {
    square.rank().relative_to(piece.side) == Rank::Eighth
}

/// A jump by which the other side could take this side's king.
pub fn jump_over_king(board: &Board, side: Side) -> Option<Route> {
    let kings = board.kings(side);
    jumps(board, !side).into_iter().find(|route| route.jumped().any(|over| kings.has(over)))
}
