//! Forward pruning of placements, discards and other actions that are not moves. There may be
//! hundreds.

use std::cmp::Reverse;

use super::search::SearchContext;
use crate::engine::chess::{
    Action, BitBoard, Face, Piece, Position, RackPiece, Role, Ruleset, Side, Square,
};

/// How many placements are tried. The root tries three times as many.
const PLACEMENTS: usize = 10;

/// Keeps every move, every `forcing` action, and the best few of each other kind, best first.
/// `bonus` is added to what each seems worth, in centipawns.
pub fn retain_best(
    context: SearchContext,
    position: &Position,
    actions: &mut Vec<Action>,
    forcing: &[Action],
    is_root: bool,
    bonus: impl Fn(Action) -> i32,
) {
    if actions.iter().all(|action| action.endpoints().is_some()) {
        return;
    }
    let has_only_swaps = actions.iter().all(|action| matches!(action, Action::Swap(_)));
    let mut places = if is_root { 3 * PLACEMENTS } else { PLACEMENTS };
    let mut names = if is_root { usize::MAX } else { 1 };
    let (mut discards, mut swaps) = (1, usize::from(is_root || has_only_swaps));
    let mut placer = Placer::new(context, position);
    actions.sort_by_cached_key(|&action| match action.endpoints() {
        Some(_) => Reverse(0),
        None => Reverse(order_score(&mut placer, action) + bonus(action)),
    });
    actions.retain(|action| {
        let left = match action {
            _ if forcing.contains(action) => return true,
            Action::Place(..) => &mut places,
            Action::Name(..) => &mut names,
            Action::Discard(_) => &mut discards,
            Action::Swap(_) => &mut swaps,
            _ => return true,
        };
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    });
}

fn order_score(placer: &mut Placer, action: Action) -> i32 {
    let Placer { context, position, .. } = *placer;
    match action {
        Action::Place(rack_piece, square) => placer.order_score(rack_piece, square),
        Action::Name(_, square) => {
            position.board.piece_at(square).map_or(0, |piece| context.evaluation.piece_value(piece))
        }
        Action::Discard(card) | Action::Swap(card) => {
            let copies = position.cards[card.place(position.turn)].count(card.face);
            -card_worth(context.rules, position, card.face) / i32::from(copies.max(1))
        }
        _ => 0,
    }
}

/// A card is worth more, the stronger the piece that it moves.
fn card_worth(rules: &Ruleset, position: &Position, face: Face) -> i32 {
    if face == Face::Joker {
        return 60;
    }
    let named =
        position.board.pieces_of(position.turn).find(|&(_, it)| rules.setup.names(face, it));
    named.map_or(0, |(_, piece)| [10, 18, 18, 18, 26, 24][piece.role as usize])
}

/// Data shared by all placements in a position.
struct Placer<'a> {
    context: SearchContext<'a>,
    position: &'a Position,
    /// What each side attacks.
    attacks: [BitBoard; Side::NUM],
    /// The last piece that was looked up in the rack.
    last: Option<(RackPiece, Piece)>,
}

impl<'a> Placer<'a> {
    fn new(context: SearchContext<'a>, position: &'a Position) -> Self {
        let (board, movement) = (&position.board, &context.rules.setup.movement);
        let attacks = match position.racked.is_empty() {
            true => [BitBoard::EMPTY; _],
            false => Side::ALL.map(|side| movement.covered(board, side, board.blockers())),
        };
        Self { context, position, attacks, last: None }
    }

    /// Rewards a good square that is safe and defended, and from which the piece attacks an enemy.
    fn order_score(&mut self, rack_piece: RackPiece, square: Square) -> i32 {
        let (SearchContext { rules, evaluation, .. }, board, us) =
            (self.context, &self.position.board, self.position.turn);
        let look_up = || Some((rack_piece, rules.next_from_rack(self.position, rack_piece)?));
        self.last = self.last.filter(|&(last, _)| last == rack_piece).or_else(look_up);
        let Some((_, piece)) = self.last else { return 0 };
        let move_pattern = rules.setup.movement.move_pattern(us, piece.role);
        let reach = move_pattern.capture.from(square, board.blockers());
        let worth = evaluation.piece_value(piece).min(1200);
        let targets = (reach & board.side(!us)).into_iter().filter_map(|at| board.piece_at(at));
        let threat: i32 =
            targets.map(|enemy| (evaluation.piece_value(enemy).min(1000) - worth / 2).max(0)).sum();
        let shelters =
            !cozy_chess::get_king_moves(square).is_disjoint(board.squares_of(us, Role::King));
        // The most valuable pieces are placed last, when the opponent has least left to attack them
        // with.
        evaluation.square_value(us, piece.role, square) + threat / 6
            - worth / 24
            - worth / 2 * i32::from(self.attacks[!us as usize].has(square))
            + 12 * i32::from(self.attacks[us as usize].has(square))
            + 20 * i32::from(shelters)
    }
}
