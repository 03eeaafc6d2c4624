//! What the rules have in common in which pieces come from a rack.

use super::prelude::*;

pub fn recruit_of(rules: &Ruleset, piece: Piece) -> RackPiece {
    RackPiece { role: piece.role, file: rules.setup.is_heraldic().then(|| piece.identity.file()) }
}

/// The player's pieces that have neither a square nor a plan.
pub fn waiting<'a>(rules: &'a Ruleset, position: &'a Position) -> impl Iterator<Item = Piece> {
    rules.rack(position, position.turn).filter(|piece| position.plans.of(piece.id).is_none())
}

/// Offers each of them on each square that is free.
pub fn offer(rules: &Ruleset, position: &Position, choices: &mut Choices) {
    let mut recruits: SmallVec<[_; 16]> =
        waiting(rules, position).map(|piece| recruit_of(rules, piece)).collect();
    recruits.sort();
    recruits.dedup();
    let planned = position.plans.of_side(position.turn);
    let planned = planned.filter(|(id, _)| position.racked.has(id.home()));
    let free = !position.board.occupied() - planned.map(|(_, plan)| plan.square()).collect();
    for recruit in recruits {
        choices.actions.extend(free.into_iter().map(|square| Action::Place(recruit, square)));
    }
}

pub fn own_ranks(side: Side, ranks: usize) -> BitBoard {
    Rank::ALL[..ranks].iter().flat_map(|rank| rank.relative_to(side).bitboard()).collect()
}

/// For each kind in a side's rack, the squares where it would give a check that nothing can block.
pub fn checks(
    rules: &Ruleset,
    position: &Position,
    side: Side,
    open_to_pawns: BitBoard,
) -> impl Iterator<Item = (Piece, BitBoard)> {
    let (board, mut seen) = (&position.board, [false; Role::NUM]);
    let king = board.squares_of(!side, Role::King).next_square();
    let kinds = rules.rack(position, side).filter(move |piece| {
        piece.role != Role::King && !std::mem::replace(&mut seen[piece.role as usize], true)
    });
    kinds.filter_map(move |piece| {
        let posts = rules.setup.movement.gait(side, piece.role).capture.onto(king?, BitBoard::FULL);
        let allowed = if piece.role == Role::Pawn { open_to_pawns } else { BitBoard::FULL };
        Some((piece, (posts & allowed) - board.occupied()))
    })
}
