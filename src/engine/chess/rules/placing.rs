//! Shared by the rules in which pieces are placed from a rack.

use super::prelude::*;

pub fn rack_piece_of(rules: &Ruleset, piece: Piece) -> RackPiece {
    RackPiece { role: piece.role, file: rules.setup.is_heraldic().then(|| piece.identity.file()) }
}

/// The player's pieces that have neither a square nor a plan.
pub fn waiting<'a>(rules: &'a Ruleset, position: &'a Position) -> impl Iterator<Item = Piece> {
    rules.rack(position, position.turn).filter(|piece| position.plans.of(piece.id).is_none())
}

/// Offers each of them on each square that is free.
pub fn offer(rules: &Ruleset, position: &Position, choices: &mut Choices) {
    let mut rack_pieces: SmallVec<[_; 16]> =
        waiting(rules, position).map(|piece| rack_piece_of(rules, piece)).collect();
    rack_pieces.sort();
    rack_pieces.dedup();
    let planned = position.plans.of_side(position.turn);
    let planned = planned.filter(|(id, _)| position.racked.has(id.home()));
    let free = !position.board.occupied() - planned.map(|(_, plan)| plan.square()).collect();
    for rack_piece in rack_pieces {
        choices.actions.extend(free.into_iter().map(|square| Action::Place(rack_piece, square)));
    }
}

pub fn own_ranks(side: Side, ranks: usize) -> BitBoard {
    Rank::ALL[..ranks].iter().flat_map(|rank| rank.relative_to(side).bitboard()).collect()
}

/// Each kind in a side's rack that could give a check that nothing can block, and from where.
pub fn checks(
    rules: &Ruleset,
    position: &Position,
    side: Side,
    open_to_pawns: BitBoard,
) -> impl Iterator<Item = (RackPiece, BitBoard)> {
    let (board, mut seen) = (&position.board, [false; Role::NUM]);
    let king = board.kings(!side).next_square();
    let kinds = rules.rack(position, side).filter(move |piece| {
        piece.role != Role::King && !std::mem::replace(&mut seen[piece.role as usize], true)
    });
    kinds.filter_map(move |piece| {
        let attacking = rules.setup.movement.captures(side, piece.role).onto(king?, BitBoard::FULL);
        let allowed = if piece.role == Role::Pawn { open_to_pawns } else { BitBoard::FULL };
        let squares = (attacking & allowed) - board.occupied();
        (!squares.is_empty()).then(|| (rack_piece_of(rules, piece), squares))
    })
}
